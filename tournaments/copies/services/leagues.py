"""A league's copy: its teams and fixtures. Each match's tournament travels as a copy of its own."""

from typing import Any
from uuid import UUID

from scorekeeper.clubs.models import Club
from scorekeeper.engines.fields import Fields
from tournaments.copies.models import Copy
from tournaments.copies.services import parts as public
from tournaments.copies.services.reading import check_format
from tournaments.events.models import Team, Tournament
from tournaments.leagues.models import Deduction, League, Match, MatchDay, Side, Squad
from tournaments.leagues.queries.matches import matches_of
from tournaments.leagues.queries.public import public_reason
from tournaments.seating.fixtures.shapes import MAX_TEAMS
from tournaments.transfer.services.exports import parts
from tournaments.transfer.services.exports.checks import at, check_storable, read_value, wrong
from tournaments.transfer.services.exports.rows import RowReader, check_game, fields_of, items_of
from tournaments.transfer.services.exports.writing import Json, written

_MOST_DAYS = 100
_MOST_DEDUCTIONS = 1000
_MATCH_KEYS = ["day", "tournament", "host", "sides", *public.MATCH.fields]
_SIDE_KEYS = ["squad", "team_lot", *public.SIDE.fields]


def league_export(league: League) -> Json:
    """A squad goes by its place in `squads`, and a tournament's team by its lot."""
    squads = list(league.squads.all())
    places: dict[int | None, int] = {squad.pk: place for place, squad in enumerate(squads, 1)}
    matches = matches_of(league).filter(tournament__public=True).prefetch_related("sides__team")
    return {
        "format": parts.FORMAT,
        "league": written(public.LEAGUE, league),
        "squads": [written(public.SQUAD, each) for each in squads],
        "deductions": [
            written(public.DEDUCTION, each)
            | {"squad": places[each.squad_id], "reason": public_reason(league, each.reason)}
            for each in Deduction.objects.filter(squad__league=league)
        ],
        "days": [written(public.MATCH_DAY, each) for each in league.days.all()],
        "matches": [
            written(public.MATCH, match)
            | {
                "day": match.day.number,
                "tournament": str(match.tournament.uuid),
                "host": places.get(match.host_id),
                "sides": [
                    written(public.SIDE, side) | {"squad": places[side.squad_id], "team_lot": side.team.lot}
                    for side in match.sides.all()
                ],
            }
            for match in matches
        ],
    }


class LeagueCopy(RowReader):
    """Unsaved. `matches` are by their tournament's uuid, as `Copy.lists` keeps them for `matches_link`."""

    def __init__(self, holder: Club, export: Json) -> None:
        check_format(export)
        check_storable(export)
        keys = ["format", "league", "squads", "deductions", "days", "matches"]
        super().__init__(fields_of(export, keys), club=holder)
        given = self.whole.required("league")
        with at("league"):
            self.league: League = self._row(public.LEAGUE, fields_of(given, public.LEAGUE.fields))
            check_game(self.league)
        self.owners["league"] = self.league
        self.squads: list[Squad] = self._rows("squads", public.SQUAD, MAX_TEAMS)
        self.numbered[Squad] = dict(enumerate(self.squads, 1))
        self.deductions: list[Deduction] = self._rows("deductions", public.DEDUCTION, _MOST_DEDUCTIONS)
        self.days: list[MatchDay] = self._rows("days", public.MATCH_DAY, _MOST_DAYS)
        self.numbered[MatchDay] = {day.number: day for day in self.days}
        self.matches: dict[str, Json] = {}
        for place, item in items_of(self.whole, "matches", _MATCH_KEYS, _MOST_DAYS * MAX_TEAMS):
            with at(*place):
                self._match(item)

    def _match(self, item: Fields) -> None:
        match = self._row(public.MATCH, item)
        day, uuid = self._find(MatchDay, item.required("day")), _value(Tournament, "uuid", item, "tournament")
        self._once(Match, day.number, match.number)
        self._once(Tournament, uuid := UUID(str(uuid)))
        sides = []
        for place, side in items_of(item, "sides", _SIDE_KEYS, MAX_TEAMS):
            with at(*place):
                squad, lot = self._find(Squad, side.required("squad")), _value(Team, "lot", side, "team_lot")
                self._once(Squad, uuid, squad.name)
                self._once(Team, uuid, lot)
                sides.append([squad.name, lot, written(public.SIDE, self._row(public.SIDE, side))])
        if not sides:
            raise wrong(sides)
        host = self._find(Squad, item.values["host"]).name if "host" in item else None
        row = written(public.MATCH, match)
        self.matches[str(uuid)] = {"day": day.number, "host": host, "sides": sides, "row": row}


def _value(model: Any, field: str, item: Fields, key: str) -> object:
    given = item.required(key)
    with at(key):
        return read_value(model._meta.get_field(field), given)


def matches_link(copy: Copy, uuids: list[str]) -> None:
    """A match and its league may arrive in either order. A match whose teams are not here waits."""
    assert copy.league
    squads = {squad.name: squad for squad in copy.league.squads.all()}
    days = {day.number: day for day in copy.league.days.all()}
    tournaments = Tournament.objects.filter(club=copy.league.club_id, uuid__in=uuids)
    Match.objects.filter(tournament__in=tournaments).delete()
    for tournament in tournaments.prefetch_related("teams"):
        listed = copy.lists[str(tournament.uuid)]
        teams = {team.lot: team for team in tournament.teams.all()}
        if all(lot in teams for _name, lot, _row in listed["sides"]):
            match = Match.objects.create(
                tournament=tournament,
                day=days[listed["day"]],
                host=squads.get(listed["host"]),
                **listed["row"],
            )
            Side.objects.bulk_create(
                Side(match=match, squad=squads[name], team=teams[lot], **row)
                for name, lot, row in listed["sides"]
            )
