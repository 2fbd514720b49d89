"""A league's teams, and who may play for them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from scorekeeper.audit.journal import Journal, journal
from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.base.names import fold, name_key
from scorekeeper.clubs.models import Member, Player
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.phrases import ngettext
from scorekeeper.people.queries.matching import Person, Register, pass_key
from scorekeeper.people.services import players_store, refuse_anothers_pass_number
from tournaments.events.services.rows import fresh
from tournaments.leagues.models import MAX_SQUAD, League, Squad, SquadMember
from tournaments.leagues.services.fixtures import fixtures_discard, refuse_once_begun
from tournaments.leagues.services.line_ups import line_ups_follow
from tournaments.seating.fixtures.shapes import MAX_TEAMS


@dataclass(frozen=True)
class NewSquad:
    name: str
    players: Sequence[Person] = ()
    home_club: str = ""
    venue: str = ""


def squads_add(*, league: League, actor: Member, teams: Sequence[NewSquad]) -> Step:
    with journal(league.club, actor) as log:
        refuse_once_begun(league)
        squads_store(log, league, teams)
        text = ngettext(
            "%(count)s team is entered in “%(name)s”.",
            "%(count)s teams are entered in “%(name)s”.",
            len(teams),
            name=league.name,
        )
        return log.step(text)


def squad_edit(*, squad: Squad, actor: Member, team: NewSquad) -> Step | None:
    """Matches that are seated keep their players."""
    with journal(squad.league.club, actor) as log:
        squad = fresh(squad)
        others = squad.league.squads.exclude(pk=squad.pk)
        refuse_namesake([each.name for each in others], team.name, "name")
        _refuse_too_many(team, "players")
        if team.name != squad.name:
            for side in squad.sides.select_related("team"):
                # A team that was added at the match's desk may have that name.
                if not side.team.tournament.teams.filter(name=team.name).exists():
                    log.update(side.team, name=team.name)
        log.update(squad, name=team.name, home_club=team.home_club, venue=team.venue)
        _members_set(log, squad, team)
        line_ups_follow(log, squad)
        return log.step_if_changed(_("The team “%(name)s” is changed.", name=squad.name))


def _members_set(log: Journal, squad: Squad, team: NewSquad) -> None:
    """Whoever stands there under the same name is the same player, perhaps with another pass number."""
    members = list(squad.members.select_related("player"))
    staying: dict[int, SquadMember] = {}
    for number_too in (True, False):
        for position, person in enumerate(team.players, 1):
            same = (
                each
                for each in members
                if name_key(each.player.name) == name_key(person.name)
                and (not number_too or pass_key(each.player.pass_number) == pass_key(person.pass_number))
            )
            if position not in staying and (member := next(same, None)):
                members.remove(member)
                staying[position] = member
    for member in members:
        log.delete(member)
    for position, member in staying.items():
        log.update(member, position=position)
        if pass_number := team.players[position - 1].pass_number:
            refuse_anothers_pass_number(member.player, pass_number)
            log.update(member.player, pass_number=pass_number)
    new = {position: person for position, person in enumerate(team.players, 1) if position not in staying}
    taken = list(Player.objects.filter(squad_places__squad__league=squad.league_id))
    players = _players_for(log, [replace(team, players=list(new.values()))], taken, "players")
    log.create_all(
        [SquadMember(squad=squad, player=each, position=at) for at, each in zip(new, players, strict=True)]
    )


def squad_remove(*, squad: Squad, actor: Member) -> Step:
    """Before the season begins. Fixtures that have the team go with it, and that cannot be undone."""
    with journal(squad.league.club, actor) as log:
        squad = fresh(squad)
        was_drawn = squad.sides.exists()
        if was_drawn:
            fixtures_discard(log, squad.league)
        log.delete(squad)
        if was_drawn:
            log.changes.clear()
            log.mention(_("The fixtures must be drawn again."))
        return log.step(_("The team “%(name)s” is removed.", name=squad.name))


def squad_places_give_up(log: Journal, player: Player) -> None:
    """For a person who is erased, and must not be lined up again."""
    for place in player.squad_places.select_related("squad"):
        log.delete(place)
        line_ups_follow(log, place.squad)


def squads_store(log: Journal, league: League, teams: Sequence[NewSquad]) -> Sequence[Squad]:
    names = list(league.squads.values_list("name", flat=True))
    if len(names) + len(teams) > MAX_TEAMS:
        raise RuleError("too-many-teams", _("A league can have %(limit)s teams.", limit=MAX_TEAMS), "teams")
    for team in teams:
        refuse_namesake(names, team.name, "teams")
        _refuse_too_many(team, "teams")
        names.append(team.name)
    squads = log.create_all(
        [Squad(league=league, name=each.name, home_club=each.home_club, venue=each.venue) for each in teams]
    )
    taken = Player.objects.filter(squad_places__squad__league=league)
    players = iter(_players_for(log, teams, list(taken), "teams"))
    log.create_all(
        [
            SquadMember(squad=squad, player=next(players), position=position)
            for squad, team in zip(squads, teams, strict=True)
            for position in range(1, len(team.players) + 1)
        ]
    )
    return squads


def refuse_namesake(names: Sequence[str], name: str, field: str) -> None:
    if fold(name) in map(fold, names):
        raise RuleError("name-taken", _("There is a “%(name)s” already.", name=name), field)


def _refuse_too_many(team: NewSquad, field: str) -> None:
    if len(team.players) > MAX_SQUAD:
        text = _("“%(team)s”: a squad can have %(limit)s players.", team=team.name, limit=MAX_SQUAD)
        raise RuleError("squad-too-large", text, field)


def _players_for(
    log: Journal, teams: Sequence[NewSquad], taken: Sequence[Player], field: str
) -> list[Player]:
    """The organisation's record of each player in turn. Nobody is in two squads, so none of the `taken`."""
    people = [
        replace(person, home_club=person.home_club or team.home_club)
        for team in teams
        for person in team.players
    ]
    matches = Register.of(log.club_id).match_apart(people, but_for=taken)
    for match in matches:
        if match.number_is_taken and match.remark:
            raise Conflict("pass-number-taken", match.remark, field)
        if match.player in taken or match.same_as or match.number_is_taken:
            text = _("%(name)s is in a squad of this league already.", name=match.person.name)
            raise Conflict("in-a-squad", text, field)
    return list(players_store(log, matches).values())
