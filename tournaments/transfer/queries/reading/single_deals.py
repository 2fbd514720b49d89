"""Telling a list of single deals from a list of totals."""

from collections import Counter

from scorekeeper.base.names import fold
from scorekeeper.base.numbers import read_whole_cell
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from tournaments.transfer.queries.reading.headings import NAME_ROLES, Role, is_about_deals
from tournaments.transfer.queries.reading.layout import Layout
from tournaments.transfer.queries.reading.player_columns import LABEL_ROLES

_CONTRACTS = set(
    "grand null ramsch kreuz pik herz karo eichel grün rot schellen clubs spades hearts diamonds".split()
)
# Few deals are worth more, and most series are.
_USUAL_DEAL = 200
# No evening has so many series, and any list has so many deals.
_MANY = 6


def single_deals() -> RuleError:
    text = _(
        "This is a list of single deals, and only totals can be imported."
        " Choose the sheet with each player's points for a series or an evening."
    )
    return RuleError("single-deals", text, "file")


def holds_single_deals(layout: Layout) -> bool:
    """A player comes again in one series, and the headings, the contracts or the small figures say why."""
    rows, players = layout.rows, layout.having(Role.PLAYER_POINTS)
    points = players or layout.having(Role.TOTAL, Role.SERIES_POINTS)
    keys = layout.having(*LABEL_ROLES, *NAME_ROLES, Role.CLUB, Role.PASS_NUMBER, Role.BORN)
    repeats = max(Counter(tuple(each.text(row) for each in keys) for row in rows).values(), default=0)
    if repeats < 2 and (points or layout.having(Role.CLUB, Role.BORN, Role.PASS_NUMBER)):
        return False
    if headed := sum(is_about_deals(column.heading) for column in layout.columns):
        # “Spiel” may also head the name of the game, beside the two or three series of an evening.
        return not players or headed > 1 or repeats >= _MANY or _one_scores(layout)
    for column in layout.having(Role.IGNORE):
        if 2 * sum(fold(column.text(row)).partition(" ")[0] in _CONTRACTS for row in rows) > len(rows) > 0:
            return True
    if players:
        return repeats >= _MANY and _one_scores(layout)
    figures = [read_whole_cell(column.text(row)) or 0 for row in rows for column in points]
    return repeats >= _MANY and 2 * sum(0 < abs(each) <= _USUAL_DEAL for each in figures) > len(figures)


def _one_scores(layout: Layout) -> bool:
    """In most rows, as the declarer does."""
    players = layout.having(Role.PLAYER_POINTS)
    alone = [
        row for row in layout.rows if sum(bool(read_whole_cell(each.text(row))) for each in players) == 1
    ]
    return 3 * len(alone) > 2 * len(layout.rows)
