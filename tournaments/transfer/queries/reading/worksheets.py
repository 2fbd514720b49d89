"""Which worksheets of a workbook hold a list."""

from collections.abc import Collection, Mapping

from scorekeeper.engines.fields import read_choice
from scorekeeper.engines.phrases import gettext as _
from tournaments.transfer.queries.reading.grids import HEAD_ROWS, Row
from tournaments.transfer.queries.reading.headings import NAME_ROLES, Role
from tournaments.transfer.queries.reading.layout import Hints, layout_of
from tournaments.transfer.queries.reading.single_deals import holds_single_deals

_ROWS_TO_JUDGE_BY = HEAD_ROWS + 50
_FEWEST_NAMES = 3
_WORDS_IN_A_NAME = 5


def choose_sheet(
    grids: Mapping[str, list[Row]], asked: str, roles: Collection[Role]
) -> tuple[str, list[str]]:
    """The one to read, and those to offer: all that hold a list, or every one if none seems to."""
    if asked:
        read_choice(asked, grids, _("Worksheet"), "sheet")
    if len(grids) == 1:
        return next(iter(grids)), list(grids)
    fitness = {name: _fitness(grid[:_ROWS_TO_JUDGE_BY], roles) for name, grid in grids.items()}
    sheet = asked or max(grids, key=fitness.__getitem__)
    offered = [name for name in grids if fitness[name][0] or name == sheet]
    return sheet, offered if any(holds for holds, _headed in fitness.values()) else list(grids)


def _fitness(grid: list[Row], roles: Collection[Role]) -> tuple[bool, bool]:
    """Whether it holds a list of the kind that is wanted, and whether headings say where the names are."""
    layout = layout_of(grid, "", Hints(), roles)
    names = layout.having(*NAME_ROLES, Role.PLAYER_POINTS)
    headed = bool(names and layout.heading_row and layout.rows)
    if holds_single_deals(layout_of(grid, "", Hints(), tuple(Role))):
        return False, False
    if Role.TOTAL in roles:
        points = layout.having(Role.TOTAL, Role.SERIES_POINTS, Role.PLAYER_POINTS)
        return headed and bool(points), headed
    texts = [column.text(row) for column in names[:1] for row in layout.rows]
    return headed or (len(texts) >= _FEWEST_NAMES and all(map(_could_be_a_name, texts))), headed


def _could_be_a_name(text: str) -> bool:
    return (
        len(text.split()) <= _WORDS_IN_A_NAME
        and not text.endswith((":", "!", "?", "。"))
        and not text[-2:].isdigit()
    )
