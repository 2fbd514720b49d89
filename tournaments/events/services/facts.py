"""The facts of a tournament that work can rest on. Each kind is read when it is first asked for."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Mapping
from functools import cache, cached_property
from typing import Any, NamedTuple

from django.db.models import Model

from scorekeeper.engines.records import score_record
from scorekeeper.sheets.models import Acceptance, Seat, Sheet
from tournaments.events.models import Attendance, Bye, Membership, Series, Table, Tournament
from tournaments.events.queries.standings import Standings


class Fact(NamedTuple):
    """`kind` names a property of `Facts` or one of `DEPENDENT_ROWS`, and `key` one of its entries.

    No key stands for all of them.
    """

    kind: str
    key: Hashable = None


class DependentRows(NamedTuple):
    """Rows that a later feature hangs on a tournament. Each rests on the entry of `facts` at its `key`."""

    model: type[Model]
    facts: Callable[[Tournament], Mapping[Any, object]]
    key: Callable[[Mapping[str, Any]], Hashable]


# By the model's label, as the log stores it.
DEPENDENT_ROWS: dict[str, DependentRows] = {}


def register_dependent_rows(rows: DependentRows) -> None:
    DEPENDENT_ROWS[rows.model._meta.label_lower] = rows


class Facts:
    """Of the lists, only `sheet_ids` are read in full: an undo leaves the others as they are."""

    def __init__(self, tournament_id: int, sheet_ids: Collection[int]) -> None:
        self.tournament = Tournament.with_deleted.get(pk=tournament_id)
        self.sheet_ids = sheet_ids
        self._registered = cache(lambda kind: DEPENDENT_ROWS[kind].facts(self.tournament))

    def __getitem__(self, fact: Fact) -> object:
        entries = self._registered(fact.kind) if fact.kind in DEPENDENT_ROWS else getattr(self, fact.kind)
        return entries if fact.key is None else entries.get(fact.key)

    @cached_property
    def attendance(self) -> dict[int, str]:
        """By player."""
        return dict(self.tournament.entrants.values_list("player", "attendance"))

    @cached_property
    def field(self) -> set[int]:
        return {player for player, here in self.attendance.items() if here == Attendance.PRESENT}

    @cached_property
    def place(self) -> dict[tuple[int, int], int | str]:
        """By player and series: their list, or a bye."""
        seats = Seat.objects.filter(sheet__event=self.tournament).values_list("player", "sitting", "sheet")
        byes = Bye.objects.filter(series__tournament=self.tournament).values_list("entrant__player", "series")
        places = {(player, series or 0): sheet for player, series, sheet in seats}
        return {**places, **dict.fromkeys(byes, "bye")}

    @cached_property
    def in_play(self) -> dict[int, set[int]]:
        """By player: their lists that are open and count."""
        sheets = defaultdict(set)
        for (player, series), sheet in self.place.items():
            if series in self.counting and sheet in self.lists_out.get(series, ()):
                sheets[player].add(int(sheet))
        return sheets

    @cached_property
    def teams(self) -> dict[int, set[tuple[int, int, int]]]:
        """By entrant: each team, with the first and last series that they play for it."""
        teams = defaultdict(set)
        for each in Membership.objects.filter(team__tournament=self.tournament):
            teams[each.entrant_id].add((each.team_id, each.first_series, each.last_series))
        return teams

    @cached_property
    def all_series(self) -> dict[int, Series]:
        return self.tournament.series.defer("draft").in_bulk()

    @cached_property
    def numbering(self) -> dict[int, int]:
        return {each.number: pk for pk, each in self.all_series.items()}

    @cached_property
    def counting(self) -> set[int]:
        return {pk for pk, each in self.all_series.items() if not each.dropped}

    @cached_property
    def seated(self) -> dict[int, bool]:
        """By series."""
        return {pk: True for pk, each in self.all_series.items() if each.seating}

    @cached_property
    def game(self) -> dict[int, object]:
        """By series."""
        return {pk: (each.game, each.rules) for pk, each in self.all_series.items()}

    @cached_property
    def tables(self) -> dict[int, set[int]]:
        """By series."""
        return self._sheets_by_series()

    @cached_property
    def lists_out(self) -> dict[int, set[int]]:
        """By series."""
        return self._sheets_by_series(sheet__finished=False)

    def _sheets_by_series(self, **conditions: bool) -> dict[int, set[int]]:
        sheets = defaultdict(set)
        tables = Table.objects.filter(series__tournament=self.tournament, **conditions)
        for series, sheet in tables.values_list("series", "sheet"):
            sheets[series].add(sheet)
        return sheets

    @cached_property
    def sheets(self) -> dict[int, Sheet]:
        return Sheet.objects.filter(event=self.tournament).in_bulk(self.sheet_ids)

    @cached_property
    def frame(self) -> dict[int, object]:
        """By list: all of it but its deals. Who sits where and when, its rules, its totals and its end."""
        return {
            pk: (
                [seat.player_id for seat in sheet.seat_list],
                (sheet.game, sheet.rules),
                {name: value for name, value in sheet.contents.items() if name != "deals"},
                (sheet.finished, sheet.confirmed, sheet.acceptance == Acceptance.ACCEPTED),
            )
            for pk, sheet in self.sheets.items()
        }

    @cached_property
    def contents(self) -> dict[int, dict[str, Any]]:
        """By list."""
        return {pk: sheet.contents for pk, sheet in self.sheets.items()}

    @cached_property
    def deal(self) -> dict[tuple[int, int], object]:
        """By list and by the deal's index from the end, which stays when an earlier deal comes or goes."""
        return {
            (pk, index): (row.position.dealer, row.position.playing, row.scored.points)
            for pk, sheet in self.sheets.items()
            for index, row in enumerate(score_record(sheet.record).rows, -sheet.deals_played)
        }

    @cached_property
    def standing(self) -> dict[int, object]:
        """By entrant."""
        lines = Standings(self.tournament, internal=True).players.lines
        return {line.entrant.pk: line.score for line in lines if line.entrant and line.rank}
