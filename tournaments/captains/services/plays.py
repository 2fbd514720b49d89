"""A match's play: line-ups, seating, lists and penalties, as an export has them, with no private detail."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from django.db.models import RestrictedError

from scorekeeper.audit.journal import Journal
from scorekeeper.clubs.models import Player
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import Fields
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.sheets.models import Sheet
from tournaments.captains.queries.verdicts import digest_of
from tournaments.events.models import MAX_SERIES, Attendance, Bye, Entrant, Membership, Series, Table
from tournaments.events.services.entrants import entrants_lacking
from tournaments.leagues.models import Match, Side
from tournaments.transfer.services.building import BuiltTable
from tournaments.transfer.services.exports import parts
from tournaments.transfer.services.exports.checks import at, fault, wrong
from tournaments.transfer.services.exports.reading import TournamentReader
from tournaments.transfer.services.exports.rows import check_game, fields_of, items_of
from tournaments.transfer.services.exports.writing import Json, tournament_json

PERSON = replace(parts.PLAYER, fields=("uuid", "name", "pass_number"))
_ENTRANT = replace(parts.ENTRANT, fields=("start_number", "attendance"))
_SIDE = parts.Part(Side, ("absent", "lined_up"))
_LISTS = ("byes", "adjustments")
_MOST_PLAYERS = 100
_MOST_ROWS = 300

# Gets a file's unsaved player, the side that they play for, and the records that are given to others.
FindPlayer = Callable[[Player, Side, list[Player]], Player]


def play_of(match: Match, *, pass_numbers: bool = False) -> Json:
    """A team is known by its lot, which outlasts a new name."""
    whole = tournament_json(match.tournament)
    sides = {side.team.lot: side for side in match.sides.select_related("team")}
    kept = [*_ENTRANT.fields, "uuid", "name", *["pass_number"] * pass_numbers]
    return {
        **{key: whole[key] for key in ("format", "series", "sheets", *_LISTS)},
        "players": [{name: player[name] for name in kept} for player in whole["players"]],
        "teams": [
            {"lot": team["lot"], "members": team["members"], "absent": side.absent, "lined_up": side.lined_up}
            for team in whole["teams"]
            if (side := sides.get(team["lot"]))
        ],
    }


def whole_play(raw: object) -> Json:
    """An export may leave out what has a default. A play is compared and stored as it is, so it may not."""
    needed = {
        "players": ("start_number", "uuid", "name"),
        "series": ("game", "rules", "dropped"),
        "sheets": ("series", "table", "start_numbers", "record"),
        "teams": ("lot", "absent", "members"),
        **dict.fromkeys(_LISTS, ("entrant",)),
    }
    play = fields_of(raw, ["format", *needed])
    for key, names in needed.items():
        for number, row in enumerate(play.items(key), 1):
            with at(key, number):
                item = fields_of(row, [*names, *(row if isinstance(row, dict) else ())])
                for name in names:
                    item.required(name)
    return {"format": parts.FORMAT} | {key: list(play.items(key)) for key in needed}


def _by_uuid(play: Json, rows: list[Json]) -> list[str]:
    """Start numbers may differ from one computer to the other."""
    uuids = {player["start_number"]: player["uuid"] for player in play["players"]}
    return sorted(digest_of(row | {"entrant": uuids[row["entrant"]]}) for row in rows)


def rulings_in(play: Json) -> object:
    """What is the manager's to say: the series with their rules, and the penalties."""
    series = [[each[name] for name in ("game", "rules", "dropped")] for each in play["series"]]
    return [series, _by_uuid(play, play["adjustments"])]


def lists_in(play: Json) -> dict[str, Json]:
    uuids = {player["start_number"]: player["uuid"] for player in play["players"]}
    return {
        f"{each['series']}/{each['table']}": each["record"]
        | {"players": [uuids[number] for number in each["start_numbers"]], "until": each.get("closes_after")}
        for each in play["sheets"]
    }


def play_digest(play: Json) -> str:
    """Of all that counts. Names do not, so mending a spelling is no change."""
    teams = {str(team["lot"]): [team["absent"], _by_uuid(play, team["members"])] for team in play["teams"]}
    return digest_of([rulings_in(play), lists_in(play), teams, _by_uuid(play, play["byes"])])


def play_replace(log: Journal, match: Match, play: Json, find_player: FindPlayer) -> None:
    """Writes past the journal, so the event's earlier steps can no longer be undone."""
    _PlayReader(match, play, find_player).read()
    match.tournament.steps.filter(can_undo=True).update(can_undo=False)
    log.changes.clear()


class _PlayReader(TournamentReader):
    """Reads into a tournament that is there. Its entrants and series stay, since money may hang on them."""

    def __init__(self, match: Match, play: Json, find_player: FindPlayer) -> None:
        super().__init__(match.tournament.club, play)
        self.match, self.find_player = match, find_player
        self.tournament = match.tournament
        self.owners |= {"tournament": self.tournament, "event": self.tournament}
        self.sides = {side.team.lot: side for side in match.sides.select_related("team", "squad")}
        tables = Table.objects.filter(series__tournament=self.tournament).select_related("series", "sheet")
        self.old_sheets = {(table.series.number, table.number): table.sheet for table in tables}

    def read(self) -> Any:
        tournament = self.tournament
        teams = self._sides()
        self._entrants(teams)
        for rows in (
            tournament.sheets.all(),
            tournament.late_deals.all(),
            tournament.adjustments.all(),
            Bye.objects.filter(series__tournament=tournament),
            Membership.objects.filter(team__side__match=self.match),
        ):
            rows.delete()
        self._series()
        if len(self.whole.items("sheets")) > _MOST_ROWS:
            raise RuleError("too-many", _("There can be %(limit)s of these.", limit=_MOST_ROWS), "sheets")
        self._sheets()
        for side, (place, item) in teams.items():
            with at(*place):
                self._members(side, item)
        for key in _LISTS:
            self._store(parts.LISTS[key].model, self._rows(key, parts.LISTS[key], _MOST_ROWS))
        self._others_leave()
        type(tournament).objects.filter(pk=tournament.pk).update(plan=[])
        return tournament

    def _sides(self) -> dict[Side, tuple[tuple[str, int], Fields]]:
        teams = {}
        for place, item in items_of(self.whole, "teams", ["lot", "members", *_SIDE.fields]):
            with at(*place):
                lot = item.required("lot")
                if type(lot) is not int or lot not in self.sides or self.sides[lot] in teams:
                    raise fault(_("These are not the teams of this match."))
                given = self._row(_SIDE, item)
            Side.objects.filter(pk=self.sides[lot].pk).update(absent=given.absent, lined_up=given.lined_up)
            teams[self.sides[lot]] = place, item
        if len(teams) < len(self.sides):
            with at("teams"):
                raise fault(_("These are not the teams of this match."))
        return teams

    def _entrants(self, teams: Mapping[Side, tuple[object, Fields]]) -> None:
        taken: list[Player] = []
        for place, item in items_of(self.whole, "players", [*_ENTRANT.fields, *PERSON.fields], _MOST_PLAYERS):
            with at(*place):
                given, person = self._row(_ENTRANT, item), self._row(PERSON, item)
            number = given.start_number
            own = (side for side, (_place, team) in teams.items() if _has_member(team, number))
            taken.append(player := self.find_player(person, next(own, next(iter(teams))), taken))
            Entrant.objects.bulk_create(entrants_lacking(self.tournament, [player]))
            entrant = self.numbered[Entrant][number] = self.tournament.entrants.get(player=player)
            Entrant.objects.filter(pk=entrant.pk).update(attendance=given.attendance)
            self.names[number] = person.name

    def _series(self) -> None:
        all_series, old = self.numbered[Series], {each.number: each for each in self.tournament.series.all()}
        for place, item in items_of(self.whole, "series", parts.SERIES.fields, MAX_SERIES):
            with at(*place):
                series = self._row(parts.SERIES, item)
                if series.number != len(all_series) + 1:
                    raise wrong(series.number)
                check_game(series)
            if before := old.pop(series.number, None):
                series.pk, series.held_back = before.pk, before.held_back
            series.save()
            all_series[series.number] = series
        if not all_series:
            raise self.whole.missing("series")
        self.tournament.series.filter(number__in=old).delete()

    def _table(self, item: Fields) -> BuiltTable:
        """A list keeps its addresses, for those who follow it."""
        built = super()._table(item)
        old: Sheet | None = self.old_sheets.get((built.table.series.number, built.table.number))
        if old:
            built.sheet.key, built.sheet.link_key = old.key, old.link_key
        return built

    def _members(self, side: Side, team: Fields) -> None:
        for place, member in items_of(team, "members", parts.MEMBERSHIP.fields, _MOST_PLAYERS):
            with at(*place):
                membership = self._row(parts.MEMBERSHIP, member)
                for number in self.numbered[Series]:
                    if membership.covers(number):
                        self._once("membership", membership.entrant.pk, number)
            membership.team = side.team
            membership.save()

    def _others_leave(self) -> None:
        others = self.tournament.entrants.exclude(
            pk__in=[each.pk for each in self.numbered[Entrant].values()]
        )
        others.update(attendance=Attendance.LEFT)
        for entrant in others:
            with suppress(RestrictedError):
                entrant.delete()


def _has_member(team: Fields, start_number: int) -> bool:
    return any(
        isinstance(each, dict) and each.get("entrant") == start_number for each in team.items("members")
    )
