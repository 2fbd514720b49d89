"""Reading past results: a row for each player and series, or a column for each series."""

import datetime
from dataclasses import dataclass

from scorekeeper.clubs.names import fold, name_key
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.paper import MAX_TOTAL
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.rotation import MAX_DEALS
from tournaments.transfer.reading import values
from tournaments.transfer.reading.grids import MAX_ROWS, Row
from tournaments.transfer.reading.headings import Role
from tournaments.transfer.reading.layout import Column, Hints
from tournaments.transfer.reading.people import Person, PlayerList, placed, read_words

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
}


@dataclass(frozen=True, slots=True)
class PastResult:
    """One player's series. `event` and `date` tell the tournaments of one file apart."""

    row: int
    column: Column
    person: Person
    event: str
    date: datetime.date | None
    series: int
    total: int
    table: int | None
    won: int | None
    lost: int | None


class ResultList(PlayerList):
    roles = tuple(Role)

    def __init__(self, data: bytes, hints: Hints) -> None:
        self.results: list[PastResult] = []
        self._first_rows: dict[object, int] = {}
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
                **({"date": each.date.isoformat()} if each.date else {}),
            }
            for each in self.results
        ]

    def check_columns(self) -> None:
        super().check_columns()
        self._wide = self.by_role[Role.SERIES_POINTS]
        if not (self._wide or self.by_role[Role.TOTAL]):
            raise RuleError("no-total-column", _("Say which column holds the points."), "columns")
        self._columns = {(column.role, column.series): column for column in self.used}
        self._dates = {column: self._heading_date(column) for column in self._wide if column.series is None}
        if len(self._wide) > 1:
            for role in (Role.SERIES, Role.TABLE, Role.WON, Role.LOST):
                if column := self._columns.pop((role, None), None):
                    text = _(
                        "Column %(column)s belongs to no one series, and is left out.", column=column.letter
                    )
                    self.notes.append(text)

    def _heading_date(self, column: Column) -> datetime.date:
        assert self.layout.heading_row
        return self.cell(self.layout.heading_row, column, self._read_date)

    def _read_date(self, text: str) -> datetime.date:
        return values.read_date(text, self.date_order)

    def read_row(self, row: Row) -> None:
        super().read_row(row)
        event = "".join(self.cells(row, Role.EVENT, read_words))
        dates = [self.cell(row, column, self._read_date) for column in self.by_role[Role.DATE]]
        played = [column for column in self._wide if not values.is_blank(column.text(row))]
        results = [
            PastResult(
                row.number,
                column,
                self.people[row.number],
                event,
                self._dates.get(column) or (dates[0] if dates else None),
                self._series(row, column),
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

    def _series(self, row: Row, points: Column) -> int:
        column = self._columns.get((Role.SERIES, None))
        return points.series or (self._number(row, column) if column else 1)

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
        who = (name_key(person.name), fold(person.club), person.born)
        key = (*who, result.event, result.date, result.series)
        if key in self._first_rows:
            text = _(
                "%(name)s has a result for series %(series)s in row %(row)s already."
                " If they are two people, give each a club.",
                name=person.name,
                series=result.series,
                row=self._first_rows[key],
            )
            raise placed("result-twice", result.row, self.name_column, text)
        if len(self.results) == MAX_RESULTS:
            text = _("A list can have %(limit)s results.", limit=MAX_RESULTS)
            raise placed("too-many-results", result.row, result.column, text)
        self._first_rows[key] = result.row
        self.results.append(result)
