"""Finding the headings of a list, and what each column holds."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest

from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import read_choice
from scorekeeper.engines.phrases import gettext as _
from tournaments.transfer.reading.grids import HEAD_ROWS, Row, check_row_count, read_grids
from tournaments.transfer.reading.headings import NAME_ROLES, Meaning, Role, bare, meaning_of, roles_named
from tournaments.transfer.reading.values import looks_like_date, read_categories, whole_number

_SUM_WORDS = {"total", "totals", "sum", "average", "summe", "gesamt", "durchschnitt", "合計", "計", "平均"}
_ROWS_TO_GUESS_FROM = 50


@dataclass(frozen=True)
class Hints:
    """What the user has said about a file. `columns` gives roles by the column's letter."""

    sheet: str = ""
    columns: Mapping[str, str] = field(default_factory=dict)
    dates: str = ""


@dataclass(frozen=True)
class Column:
    index: int
    heading: str
    role: Role
    series: int | None = None

    @property
    def letter(self) -> str:
        high, low = divmod(self.index, 26)
        return (chr(64 + high) if high else "") + chr(65 + low)

    def text(self, row: Row) -> str:
        return row.cells[self.index] if self.index < len(row.cells) else ""


@dataclass(frozen=True)
class Layout:
    """`heading_row` is None for a list without headings. `sums` are left out: rows such as “Total”."""

    sheets: list[str]
    sheet: str
    heading_row: Row | None
    columns: list[Column]
    rows: list[Row]
    sums: list[Row]

    def having(self, *roles: Role) -> list[Column]:
        return [column for column in self.columns if column.role in roles]


def read_layout(data: bytes, hints: Hints, roles: Collection[Role]) -> Layout:
    """Columns of other `roles` than these are left out."""
    grids = read_grids(data)
    if hints.sheet:
        sheet = read_choice(hints.sheet, grids, _("Worksheet"), "sheet")
    else:
        sheet = max(grids, key=lambda name: _fitness(grids[name], roles))
    grid = grids[sheet]
    at = _heading_index(grid)
    if at is None:
        head, rows, columns = None, grid, _guessed(grid)
    else:
        head = grid[at]
        rows = [row for row in grid[at + 1 :] if row.cells != head.cells]
        columns = _headed(head.cells, grid[at - 1].cells if at else [])
    check_row_count(len(rows))
    columns = _reassigned(columns, hints, roles)
    sums = {row.number: row for row in rows if _is_sum(row, columns)}
    rows = [row for row in rows if row.number not in sums]
    return Layout(list(grids), sheet, head, columns, rows, list(sums.values()))


def _fitness(grid: Sequence[Row], roles: Collection[Role]) -> tuple[bool, bool]:
    at = _heading_index(grid)
    named = set() if at is None else roles_named(grid[at].cells) & set(roles)
    return not named.isdisjoint(NAME_ROLES), not named.isdisjoint((Role.TOTAL, Role.SERIES_POINTS))


def _heading_index(grid: Sequence[Row]) -> int | None:
    """The row that names most kinds of column. One word is enough only at the top, or if it says “name”."""
    merits = {}
    for index, row in enumerate(grid[:HEAD_ROWS]):
        named = roles_named(row.cells)
        if len(named) > 1 or not named.isdisjoint(NAME_ROLES) or (named and index == 0):
            merits[index] = (len(named), sum(map(bool, row.cells)))
    return max(merits, key=merits.__getitem__, default=None)


def _headed(headings: Sequence[str], above: Sequence[str]) -> list[Column]:
    """The row above may name a series over several columns, or hold the heading of a tall cell."""
    columns, group = [], ""
    for index, (heading, upper) in enumerate(zip_longest(headings, above[: len(headings)], fillvalue="")):
        if upper:
            upper_meaning = meaning_of(upper)
            group = upper if upper_meaning and upper_meaning.series else ""
        whole = f"{group} {heading}" if group and heading else heading or upper
        meaning = meaning_of(whole) or meaning_of(heading)
        if meaning is None:
            meaning = Meaning(Role.SERIES_POINTS if looks_like_date(heading) else Role.IGNORE)
        columns.append(Column(index, whole, *meaning))
    return columns


def _guessed(grid: Sequence[Row]) -> list[Column]:
    """Without headings: the first column of words is the name, the next the club, and dates are births."""
    columns = [Column(index, "", Role.IGNORE) for index in range(max(len(row.cells) for row in grid))]
    worded = [Role.NAME, Role.CLUB]
    for column in columns:
        texts = [text for row in grid[:_ROWS_TO_GUESS_FROM] if (text := column.text(row))]
        if all(whole_number(text.rstrip(".)")) is not None for text in texts):
            continue
        if any(map(looks_like_date, texts)):
            role = Role.BORN
        elif Role.NAME not in worded and all(read_categories(text) in ([], ["women"]) for text in texts):
            role = Role.CATEGORY
        else:
            role = worded.pop(0) if worded else Role.IGNORE
        columns[column.index] = replace(column, role=role)
    return columns


def _reassigned(columns: Sequence[Column], hints: Hints, roles: Collection[Role]) -> list[Column]:
    for letter in hints.columns.keys() - {column.letter for column in columns}:
        raise RuleError(
            "no-such-column", _("The list has no column %(column)s.", column=letter[:9]), "columns"
        )
    assigned, last_series = [], 0
    for column in columns:
        role = column.role if column.role in roles else Role.IGNORE
        if column.letter in hints.columns:
            role = Role(read_choice(hints.columns[column.letter], roles, _("Column"), "columns"))
        series = column.series if role in (Role.SERIES_POINTS, Role.TABLE, Role.WON, Role.LOST) else None
        if role == Role.SERIES_POINTS and not looks_like_date(column.heading):
            series = last_series = last_series + 1 if series is None else series
        assigned.append(replace(column, role=role, series=series))
    return assigned


def _is_sum(row: Row, columns: Sequence[Column]) -> bool:
    names = [text for column in columns if column.role in NAME_ROLES and (text := column.text(row))]
    label = "".join(names) or next(filter(None, row.cells), "")
    return bare(label) in _SUM_WORDS
