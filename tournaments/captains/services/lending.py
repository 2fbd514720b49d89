"""A match as a file: from its home to a laptop, and back."""

from base64 import b64encode
from dataclasses import replace
from typing import Any

from scorekeeper.audit.journal import Journal, journal
from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Member, Player
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import Fields
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.people.services import players_take_in
from scorekeeper.sheets.models import Entry
from tournaments.captains.models import Loan, Photo
from tournaments.captains.services.plays import play_digest, play_of, play_replace, whole_play
from tournaments.events.models import Team, TeamKind
from tournaments.events.services.tournaments import free_slug
from tournaments.leagues.models import MAX_SQUAD, TEAM_SIZE, League, Match, MatchDay, Side, Squad, SquadMember
from tournaments.seating.fixtures.shapes import FIELD_SIZES
from tournaments.transfer.services.exports import parts
from tournaments.transfer.services.exports.checks import at, check_storable
from tournaments.transfer.services.exports.rows import (
    RowReader,
    check_game,
    fields_of,
    items_of,
    naming_the_place,
)
from tournaments.transfer.services.exports.writing import Json, one_moment, written

_LEAGUE = parts.Part(
    League, ("name", "game", "rules", "series", "level_teams_share", "substitutes_in_mid_list")
)
_TOURNAMENT = replace(parts.TOURNAMENT, fields=("name", "date"))
_TEAM = parts.Part(Team, ("name", "lot"), unique=("name",))
_SQUAD_PLAYER = replace(parts.PLAYER, fields=("uuid", "name"))
_ENTRIES_A_STEP = 10_000
LOAN = parts.Part(Loan, ("uuid", "home", "base"))


def file_for_a_laptop(match: Match) -> Json:
    """Of each player it tells the name and no more, and it holds no link."""
    with one_moment():
        play = play_of(match)
        teams = [
            written(_TEAM, side.team)
            | {"squad": [written(_SQUAD_PLAYER, each.player) for each in side.squad.members.all()]}
            for side in match.sides.select_related("team").prefetch_related("squad__members__player")
        ]
    return {
        "format": parts.FORMAT,
        "league_match": written(_TOURNAMENT, match.tournament),
        "league": written(_LEAGUE, match.day.league),
        "teams": teams,
        "loan": {"home": str(match.tournament.uuid), "base": play_digest(play)},
        "play": play,
    }


def file_for_home(loan: Loan, *, with_photos: bool) -> Json:
    """Its `revision` grows with all that is done on the laptop."""
    tournament = loan.match.tournament
    with one_moment():
        entries = Entry.objects.filter(sheet__event=tournament).count()
        return {
            "format": parts.FORMAT,
            "loan": written(LOAN, loan),
            # Only a step can remove entries.
            "revision": tournament.steps.count() * _ENTRIES_A_STEP + entries,
            "play": play_of(loan.match, pass_numbers=True),
            "photos": [photo_json(each) for each in loan.match.photos.all()] if with_photos else [],
        }


def photo_json(photo: Photo) -> Json:
    return {"series": photo.series, "table": photo.table, "photo": b64encode(photo.content).decode()}


class MatchFile(RowReader):
    def __init__(self, whole: Json, keys: str) -> None:
        check_storable(whole)
        super().__init__(fields_of(whole, keys.split()))

    def one(self, key: str, part: parts.Part) -> Any:
        self.whole.required(key)
        return self._single(key, part)

    def row(self, part: parts.Part, item: Fields) -> Any:
        return self._row(part, item)

    def play(self) -> Json:
        with at("play"):
            return whole_play(self.whole.values.get("play"))


def match_load(*, actor: Member, whole: Json) -> tuple[Step, Match]:
    """As the only match of a private league. A newer file replaces one that has not been played here."""
    if "league_match" not in whole:
        text = _("This is not the file of a league match. Download it with the host's link.")
        raise RuleError("no-match", text, "file")
    with journal(actor.club, actor, register_only=True) as log, naming_the_place():
        file = MatchFile(whole, "format league_match league teams loan play")
        given = file.one("loan", LOAN)
        loans = Loan.objects.filter(match__tournament__club=actor.club, match__tournament__deleted=None)
        if loan := loans.filter(home=given.home).first():
            _refuse_if_played(loan.match)
            match = loan.match
            Loan.objects.filter(pk=loan.pk).update(base=given.base)
        else:
            match = given.match = _match_make(log, file)
            given.save()
        for side, players in zip(match.sides.all(), _squads(log, file), strict=False):
            side.squad.members.all().delete()
            SquadMember.objects.bulk_create(
                SquadMember(squad=side.squad, player=player, position=position)
                for position, player in enumerate(players, 1)
            )
        play = file.play()
        with at("play"):
            play_replace(log, match, play, lambda person, _side, _taken: _taken_in(log, [person])[0])
        log.event = match.tournament
        log.events_reached.add(match.tournament_id)
        return log.step(
            _("“%(name)s” is loaded. It needs no internet from here on.", name=match.tournament.name)
        ), match


def _refuse_if_played(match: Match) -> None:
    if match.tournament.finished or any(sheet.has_results for sheet in match.tournament.sheets.all()):
        text = _("“%(name)s” is on this computer already, and has results.", name=match.tournament.name)
        raise Conflict("loaded", text, "file")


def _teams(file: MatchFile) -> Any:
    return items_of(file.whole, "teams", [*_TEAM.fields, "squad"], max(FIELD_SIZES))


def _match_make(log: Journal, file: MatchFile) -> Match:
    league, tournament = file.one("league", _LEAGUE), file.one("league_match", _TOURNAMENT)
    tournament.game, tournament.rules, tournament.team_size = league.game, league.rules, 2 * TEAM_SIZE
    with at("league"):
        check_game(tournament)
    league.name = tournament.name
    for row in (league, tournament):
        row.club_id, row.public, row.slug = log.club_id, False, free_slug(type(row), row.name, "match")
        row.save()
    day = MatchDay.objects.create(league=league, number=1, date=tournament.date)
    match = Match.objects.create(day=day, number=1, tournament=tournament)
    for place, item in _teams(file):
        with at(*place):
            team = file.row(_TEAM, item)
        team.tournament, team.kind = tournament, TeamKind.TEAM
        team.save()
        Side.objects.create(match=match, squad=Squad.objects.create(league=league, name=team.name), team=team)
    if not match.sides.exists():
        raise file.whole.missing("teams")
    return match


def _squads(log: Journal, file: MatchFile) -> list[list[Player]]:
    squads = []
    for place, team in _teams(file):
        people = []
        with at(*place):
            for inner, item in items_of(team, "squad", _SQUAD_PLAYER.fields, MAX_SQUAD):
                with at(*inner):
                    people.append(file.row(_SQUAD_PLAYER, item))
        squads.append(_taken_in(log, people))
    return squads


def _taken_in(log: Journal, people: list[Player]) -> list[Player]:
    """As guests, so that they count in none of this club's own rankings."""
    for person in people:
        person.guest = True
    return players_take_in(log, people, by_name=False)
