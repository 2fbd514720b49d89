"""Reading past results: a row for each player and series, or a column for each series, evening or player."""

import datetime
import re
from collections import Counter
from dataclasses import dataclass

from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.paper import MAX_TOTAL
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.rotation import MAX_DEALS
from scorekeeper.people.queries.matching import Person
from tournaments.transfer.queries.reading import evenings, values
from tournaments.transfer.queries.reading.columns import Column
from tournaments.transfer.queries.reading.grids import MAX_ROWS, Row
from tournaments.transfer.queries.reading.headings import SIGN_UP_ROLES, Role
from tournaments.transfer.queries.reading.layout import Hints, is_remark
from tournaments.transfer.queries.reading.people import (
    PlayerList,
    placed,
    read_name,
    read_words,
    refuse_formula_error,
)
from tournaments.transfer.queries.reading.player_columns import series_named
from tournaments.transfer.queries.reading.single_deals import holds_single_deals, single_deals

MAX_TABLE = 10_000
# A row can hold many series, so the rows alone would set no bound.
MAX_RESULTS = 2 * MAX_ROWS
_RANGES = {
    Role.SERIES: (1, MAX_ROWS),
    Role.TABLE: (1, MAX_TABLE),
    Role.WON: (0, MAX_DEALS),
    Role.LOST: (0, MAX_DEALS),
    Role.TOTAL: (-MAX_TOTAL, MAX_TOTAL),
    Role.SERIES_POINTS: (-MAX_TOTAL, MAX_TOTAL),
    Role.PLAYER_POINTS: (-MAX_TOTAL, MAX_TOTAL),
}


@dataclass(frozen=True, slots=True)
class PastResult:
    """One player's series. `event` and `date` tell the tournaments of one file apart.

    `who` is a key of the list's `people`: the row, or the column's number where players have a column each.
    """

    row: int
    column: Column
    who: int
    person: Person
    event: str
    date: datetime.date | None
    series: int
    total: int
    table: int | None
    won: int | None
    lost: int | None


def _read_evening(text: str) -> str:
    """“3. Abend” and “3.” are the third of the list."""
    return evenings.evening_number(text) or re.sub(r"^(\d+)\.$", r"\1", read_words(text))


def _read_series(text: str) -> int:
    return series_named(text) or values.read_number(text.removesuffix("."), *_RANGES[Role.SERIES])


class ResultList(PlayerList):
    roles = tuple(role for role in Role if role not in SIGN_UP_ROLES)

    def __init__(self, data: bytes, hints: Hints) -> None:
        self.results: list[PastResult] = []
        self._first_rows: dict[object, int] = {}
        self._rows_of_evening: Counter[object] = Counter()
        self.lacks_year = False
        self.first_year: int | None = None
        super().__init__(data, hints)

    def as_json(self) -> list[dict[str, object]]:
        return [
            {
                "name": each.person.name,
                "series": each.series,
                "table": each.table,
                "total": each.total,
                "won": each.won,
                "lost": each.lost,
                **({"event": each.event} if each.event else {}),
                "date": each.date and each.date.isoformat(),
            }
            for each in self.results
        ]

    @property
    def has_dates(self) -> bool:
        return bool(self.by_role[Role.DATE] or self._day_columns())

    def _day_columns(self) -> list[Column]:
        return [each for each in self.used if each.is_evening and evenings.names_a_day(each.heading)]

    def _day_cells(self) -> list[tuple[Row, Column]]:
        """The cells that name an evening each: headings, or dates down the side of the players' columns."""
        if self.by_role[Role.PLAYER_POINTS]:
            return [
                (row, column)
                for column in self.by_role[Role.DATE]
                for row in self.layout.rows
                if evenings.names_a_day(column.text(row))
            ]
        head = self.layout.heading_row
        return [(head, column) for column in self._day_columns()] if head else []

    def _day_texts(self) -> list[str]:
        head = self.layout.heading_row
        return evenings.whole_dates(
            [column.heading if row is head else column.text(row) for row, column in self._day_cells()]
        )

    def written_dates(self) -> list[str]:
        return [*super().written_dates(), *self._day_texts()]

    def name_cell(self, who: int) -> tuple[int, Column]:
        if self.by_role[Role.PLAYER_POINTS] and self.layout.heading_row:
            return self.layout.heading_row.number, self.layout.columns[who - 1]
        return super().name_cell(who)

    def check_columns(self) -> None:
        if holds_single_deals(self.layout):
            raise single_deals()
        super().check_columns()
        self._wide = self.by_role[Role.PLAYER_POINTS] or self.by_role[Role.SERIES_POINTS]
        if not (self._wide or self.by_role[Role.TOTAL]):
            raise RuleError("no-total-column", _("Say which column holds the points."), "columns")
        self._columns = {(column.role, column.series): column for column in self.used}
        self._read_headings()
        self._days = self._read_days()
        self._series_of = self._series_of_evenings()
        if len(self._wide) > 1:
            of_one_series = [] if self.by_role[Role.PLAYER_POINTS] else [Role.SERIES]
            for role in (*of_one_series, Role.TABLE, Role.WON, Role.LOST):
                if column := self._columns.pop((role, None), None):
                    text = _(
                        "Column %(column)s belongs to no one series, and is left out.", column=column.letter
                    )
                    self.notes.append(text)

    def check_rows(self) -> None:
        if not self.results:
            raise RuleError("no-rows", _("The list has no results below its headings."), "file")

    def _read_headings(self) -> None:
        players = self.by_role[Role.PLAYER_POINTS]
        if (head := self.layout.heading_row) is None:
            if players:
                raise RuleError("no-name-column", _("Say which column holds the names."), "columns")
            return
        for column in [*players, *(each for each in self.unused if each.letter not in self.hints.columns)]:
            refuse_formula_error(head, column)
        for column in players:
            self.people[column.index + 1] = Person(self.cell(head, column, read_name))

    def _read_days(self) -> dict[tuple[int, Column], datetime.date]:
        """By the row and column of the cell that names it."""
        days = {}
        for (row, column), text in zip(self._day_cells(), self._day_texts(), strict=True):
            try:
                days[row.number, column] = evenings.read_day(text, self.date_order)
            except RuleError as error:
                raise placed(error.code, row.number, column, error.text) from None
        if short := {cell: day for cell, day in days.items() if evenings.lacks_year(day)}:
            self.lacks_year = True
            titles = [" ".join(row.cells) for row in self.layout.titles if not is_remark(row)]
            titles += [self.layout.sheet, self.hints.name, self.hints.date[:4]]
            dated = evenings.with_years(list(short.values()), self.hints.year, titles)
            days.update(zip(short, dated, strict=True))
            self.first_year = min(dated).year
            if not self.hints.year:
                year = str(self.first_year)
                self.notes.append(
                    _("The evenings have no year. The first is taken to be in %(year)s.", year=year)
                )
        return days

    def _series_of_evenings(self) -> dict[Column, int]:
        """Several columns of one evening are its series."""
        so_far: Counter[object] = Counter()
        numbers = {}
        for column in self._wide:
            if column.is_evening:
                evening = self._heading_day(column) or evenings.evening_number(column.heading)
                so_far[evening] += 1
                numbers[column] = so_far[evening]
        return numbers if len(numbers) > 1 else {}

    def _heading_day(self, column: Column) -> datetime.date | None:
        head = self.layout.heading_row
        return self._days.get((head.number, column)) if head else None

    def _read_date(self, text: str) -> datetime.date:
        return values.read_date(text, self.date_order)

    def read_row(self, row: Row) -> None:
        in_headings = bool(self.by_role[Role.PLAYER_POINTS])
        if not in_headings:
            super().read_row(row)
        played = [column for column in self._wide if not values.is_absent(column.text(row))]
        if in_headings and not played:
            return
        event = "".join(self.cells(row, Role.EVENT, _read_evening if in_headings else read_words))
        dates = [
            self._days.get((row.number, column)) or self.cell(row, column, self._read_date)
            for column in self.by_role[Role.DATE]
        ]
        # With no column for the series, the rows of one evening are its series.
        self._rows_of_evening[event, *dates] += 1
        unnumbered = self._rows_of_evening[event, *dates] if in_headings else 1
        results = [
            PastResult(
                row.number,
                column,
                who := column.index + 1 if in_headings else row.number,
                self.people[who],
                (column.is_evening and evenings.evening_number(column.heading)) or event,
                self._heading_day(column) or (dates[0] if dates else None),
                self._series(row, column) or unnumbered,
                self._number(row, column),
                *(self._detail(row, role, column.series) for role in (Role.TABLE, Role.WON, Role.LOST)),
            )
            for column in (played if self._wide else self.by_role[Role.TOTAL])
        ]
        self._check_sum(row, results)
        for result in results:
            self._add(result)

    def _number(self, row: Row, column: Column) -> int:
        return self.cell(row, column, lambda text: values.read_number(text, *_RANGES[column.role]))

    def _series(self, row: Row, points: Column) -> int | None:
        if number := points.series or self._series_of.get(points):
            return number
        column = self._columns.get((Role.SERIES, None))
        return self.cell(row, column, _read_series) if column else None

    def _detail(self, row: Row, role: Role, series: int | None) -> int | None:
        column = self._columns.get((role, series)) or self._columns.get((role, None))
        return None if column is None or values.is_blank(column.text(row)) else self._number(row, column)

    def _check_sum(self, row: Row, results: list[PastResult]) -> None:
        written = self._detail(row, Role.TOTAL, None) if self._wide else None
        if written is not None and written != (added := sum(result.total for result in results)):
            text = _(
                "The total is %(written)s, but the series add up to %(added)s."
                " Correct it, or leave this column out.",
                written=written,
                added=added,
            )
            raise placed("total-differs", row.number, self.by_role[Role.TOTAL][0], text)

    def _add(self, result: PastResult) -> None:
        person = result.person
        key = (person.key, result.event, result.date, result.series)
        if key in self._first_rows:
            text = _(
                "%(name)s has a result for series %(series)s in row %(row)s already."
                " If they are two people, give each a club.",
                name=person.name,
                series=result.series,
                row=self._first_rows[key],
            )
            raise placed("result-twice", result.row, self.name_cell(result.who)[1], text)
        if len(self.results) == MAX_RESULTS:
            text = _("A list can have %(limit)s results.", limit=MAX_RESULTS)
            raise placed("too-many-results", result.row, result.column, text)
        self._first_rows[key] = result.row
        self.results.append(result)
