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
from tournaments.transfer.queries.reading.columns import Column
from tournaments.transfer.queries.reading.evenings import evening_number, names_a_day
from tournaments.transfer.queries.reading.grids import HEAD_ROWS, Row, check_row_count
from tournaments.transfer.queries.reading.headings import (
    NAME_ROLES,
    SUM_WORDS,
    Meaning,
    Role,
    bare,
    meaning_of,
    roles_named,
)
from tournaments.transfer.queries.reading.player_columns import evenings_and_sums, heads_players, with_players
from tournaments.transfer.queries.reading.values import (
    looks_like_date,
    read_categories,
)

# “Stand: 01.01.2026”, “Page 1 of 2” or “2026年1月1日現在”. Cells are parted by tabs, for Page may be a name.
_REMARK = re.compile(
    r"\W*(stand|as of|as at|(last )?updated|printed|created|exported|erstellt|gedruckt|aktualisiert"
    r"|datum|date|seite|page|anzahl|summe|total|gesamt|更新日|作成日)"
    r"( (am|vom|on))?( ?:| \d|\t\d+[-./]\d+[-./]\d+$)"
    r"|[\d\W年月日]+(現在|時点)\W*$"
    # What is left of a chat's frame around the list. Folding makes apostrophes of its backticks.
    r"|'{3}\w*$"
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
    skip_rows: Sequence[int] = ()


@dataclass(frozen=True)
class Layout:
    """`heading_row` is None for a list without headings. `titles` stand above it.

    Rows such as “Total” are `sums`, and are left out, as `remarks` and `unticked` rows are.
    """

    sheet: str
    heading_row: Row | None
    columns: list[Column]
    rows: list[Row]
    titles: list[Row]
    sums: list[Row]
    remarks: list[Row]
    unticked: list[Row]

    def having(self, *roles: Role) -> list[Column]:
        return [column for column in self.columns if column.role in roles]


def layout_of(grid: list[Row], sheet: str, hints: Hints, roles: Collection[Role]) -> Layout:
    """Columns of other `roles` than these are left out."""
    at = _heading_index(grid, Role.PLAYER_POINTS in roles)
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
        columns = _headed(head.cells, titles[-1].cells if titles else [])
        columns = with_players(columns, rows) if Role.PLAYER_POINTS in roles else columns
    columns = _reassigned(columns, hints, roles)
    if any(column.role == Role.PLAYER_POINTS for column in columns):
        rows, sums = evenings_and_sums(columns, rows)
    else:
        sums = [row for row in rows if _is_sum(row, columns)]
    skipped = set(hints.skip_rows)
    unticked = [row for row in rows if row.number in skipped]
    skipped.update(row.number for row in sums)
    rows = [row for row in rows if row.number not in skipped]
    return Layout(sheet, head, columns, rows, titles, sums, remarks, unticked)


def is_remark(row: Row) -> bool:
    filled = list(filter(None, row.cells))
    return len(filled) <= 2 and _REMARK.match("\t".join(fold(cell[:60]) for cell in filled)) is not None


def _heading_index(grid: Sequence[Row], with_results: bool) -> int | None:
    """The row that names most kinds of column. One word is enough at the top, or if it says “name”.

    So is “date” above a date, and so are players' names above their points.
    """
    merits = {}
    for index, row in enumerate(grid[:HEAD_ROWS]):
        named = roles_named(row.cells)
        if is_remark(row):
            continue
        over_dates = Role.DATE in named and any(
            names_a_day(cell) for each in grid[index + 1 : index + 2] for cell in each.cells
        )
        if (
            len(named) > 1
            or not named.isdisjoint(NAME_ROLES)
            or (named and index == 0)
            or over_dates
            or (with_results and heads_players(row, grid[index + 1 : index + 4]))
        ):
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
    return bare(label) in SUM_WORDS
