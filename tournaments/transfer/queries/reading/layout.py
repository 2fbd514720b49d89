"""Finding the headings of a list, and what each column holds."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest

from scorekeeper.base.names import fold
from scorekeeper.base.numbers import read_whole_cell
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import read_choice
from scorekeeper.engines.phrases import gettext as _
from tournaments.transfer.queries.reading.evenings import evening_number, names_a_day
from tournaments.transfer.queries.reading.grids import HEAD_ROWS, Row, check_row_count, read_grids
from tournaments.transfer.queries.reading.headings import (
    NAME_ROLES,
    Meaning,
    Role,
    bare,
    meaning_of,
    roles_named,
)
from tournaments.transfer.queries.reading.values import (
    is_blank,
    is_formula_error,
    looks_like_date,
    read_categories,
)

_SUM_WORDS = {
    "total",
    "totals",
    "sum",
    "average",
    "summe",
    "gesamt",
    "durchschnitt",
    "schnitt",
    "合計",
    "計",
    "平均",
}
# “Stand: 01.01.2026”, “Page 1 of 2” or “2026年1月1日現在”. Cells are parted by tabs, for Page may be a name.
_REMARK = re.compile(
    r"\W*(stand|as of|as at|(last )?updated|printed|created|exported|erstellt|gedruckt|aktualisiert"
    r"|datum|date|seite|page|anzahl|summe|total|gesamt|更新日|作成日)"
    r"( (am|vom|on))?( ?:| \d|\t\d+[-./]\d+[-./]\d+$)"
    r"|[\d\W年月日]+(現在|時点)\W*$"
)
_ROWS_TO_GUESS_FROM = 50


@dataclass(frozen=True)
class Hints:
    """What the user has said about a file. `columns` gives roles by the column's letter.

    `name` and `date`, in ISO form, are for a tournament that has none in the list; `year` for evenings.
    """

    sheet: str = ""
    columns: Mapping[str, str] = field(default_factory=dict)
    dates: str = ""
    name: str = ""
    date: str = ""
    year: int | None = None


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

    @property
    def is_evening(self) -> bool:
        return self.role == Role.SERIES_POINTS and self.series is None

    def text(self, row: Row) -> str:
        return row.cells[self.index] if self.index < len(row.cells) else ""


@dataclass(frozen=True)
class Layout:
    """`heading_row` is None for a list without headings. `titles` stand above it.

    Rows such as “Total” are `sums`, and are left out, as `remarks` are.
    """

    sheets: list[str]
    sheet: str
    heading_row: Row | None
    columns: list[Column]
    rows: list[Row]
    titles: list[Row]
    sums: list[Row]
    remarks: list[Row]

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
    head, titles, below = (None, [], grid) if at is None else (grid[at], grid[:at], grid[at + 1 :])
    rows: list[Row] = []
    remarks: list[Row] = []
    for row in below:
        if head is None or row.cells != head.cells:
            (remarks if is_remark(row) else rows).append(row)
    check_row_count(len(rows))
    if head is None:
        columns = _guessed(rows or grid)
    else:
        columns = _with_players(_headed(head.cells, titles[-1].cells if titles else []), rows)
    columns = _reassigned(columns, hints, roles)
    sums = {row.number: row for row in rows if _is_sum(row, columns)}
    rows = [row for row in rows if row.number not in sums]
    return Layout(list(grids), sheet, head, columns, rows, titles, list(sums.values()), remarks)


def is_remark(row: Row) -> bool:
    filled = list(filter(None, row.cells))
    return len(filled) <= 2 and _REMARK.match("\t".join(fold(cell[:60]) for cell in filled)) is not None


def _fitness(grid: Sequence[Row], roles: Collection[Role]) -> tuple[bool, bool]:
    at = _heading_index(grid)
    named = set() if at is None else roles_named(grid[at].cells) & set(roles)
    return not named.isdisjoint(NAME_ROLES), not named.isdisjoint((Role.TOTAL, Role.SERIES_POINTS))


def _heading_index(grid: Sequence[Row]) -> int | None:
    """The row that names most kinds of column. One word is enough at the top, or if it says “name”.

    So is “date” above a date, as in a list with a column for each player.
    """
    merits = {}
    for index, row in enumerate(grid[:HEAD_ROWS]):
        named = roles_named(row.cells)
        if is_remark(row):
            continue
        over_dates = Role.DATE in named and any(
            names_a_day(cell) for each in grid[index + 1 : index + 2] for cell in each.cells
        )
        if len(named) > 1 or not named.isdisjoint(NAME_ROLES) or (named and index == 0) or over_dates:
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
            meaning = Meaning(Role.SERIES_POINTS if _is_evening(whole) else Role.IGNORE)
        columns.append(Column(index, whole, *meaning))
    return columns


def _is_evening(heading: str) -> bool:
    return names_a_day(heading) or bool(evening_number(heading))


def _with_players(columns: list[Column], rows: Sequence[Row]) -> list[Column]:
    """A list with a row for each evening and no column of names has its players in the headings."""
    roles = {column.role for column in columns}
    if roles.isdisjoint((Role.DATE, Role.EVENT, Role.SERIES)) or not roles.isdisjoint(NAME_ROLES):
        return columns
    players = []
    for column in columns:
        if column.heading and meaning_of(column.heading) is None:
            texts = [text for row in rows if not is_blank(text := column.text(row))]
            if not texts or any(
                read_whole_cell(text) is not None or is_formula_error(text) for text in texts
            ):
                players.append(column)
            elif len(texts) == len(rows) and not players:
                # These may be the names, under a heading that is not known.
                return columns
    if len(players) < 2:
        return columns
    return [replace(each, role=Role.PLAYER_POINTS) if each in players else each for each in columns]


def _guessed(grid: Sequence[Row]) -> list[Column]:
    """Without headings: the first column of words is the name, the next the club, and dates are births."""
    columns = [Column(index, "", Role.IGNORE) for index in range(max(len(row.cells) for row in grid))]
    worded = [Role.NAME, Role.CLUB]
    for column in columns:
        texts = [text for row in grid[:_ROWS_TO_GUESS_FROM] if (text := column.text(row))]
        if all(read_whole_cell(text.rstrip(".)")) is not None for text in texts):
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
        if role == Role.SERIES_POINTS and not _is_evening(column.heading):
            series = last_series = last_series + 1 if series is None else series
        assigned.append(replace(column, role=role, series=series))
    return assigned


def _is_sum(row: Row, columns: Sequence[Column]) -> bool:
    names = [text for column in columns if column.role in NAME_ROLES and (text := column.text(row))]
    days = [column.text(row) for column in columns if column.role == Role.DATE]
    label = "".join(names or days) or next(filter(None, row.cells), "")
    return bare(label) in _SUM_WORDS
