"""A league's teams, and who may play for them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from scorekeeper.audit.journal import Journal
from scorekeeper.base.errors import Conflict
from scorekeeper.base.names import fold
from scorekeeper.clubs.models import Player
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.people.queries.matching import Person, Register
from scorekeeper.people.services import players_store
from tournaments.leagues.models import MAX_SQUAD, League, Squad, SquadMember
from tournaments.seating.fixtures.shapes import MAX_TEAMS


@dataclass(frozen=True)
class NewSquad:
    name: str
    players: Sequence[Person] = ()
    home_club: str = ""
    venue: str = ""


def squads_store(log: Journal, league: League, teams: Sequence[NewSquad]) -> Sequence[Squad]:
    names = list(league.squads.values_list("name", flat=True))
    if len(names) + len(teams) > MAX_TEAMS:
        raise RuleError("too-many-teams", _("A league can have %(limit)s teams.", limit=MAX_TEAMS), "teams")
    for team in teams:
        _refuse_namesake(names, team.name, "teams")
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


def _refuse_namesake(names: Sequence[str], name: str, field: str) -> None:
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
