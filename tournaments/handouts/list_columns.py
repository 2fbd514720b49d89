"""The columns of a printed score list, and what a played deal writes into them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from scorekeeper.engines.game import Game
from scorekeeper.engines.options import Rules
from scorekeeper.engines.skat.bonus import DEFENCE_BONUS
from scorekeeper.engines.skat.contracts import Level
from scorekeeper.engines.skat.rules import SkatRules
from scorekeeper.engines.skat.scoring import SkatDeal
from scorekeeper.sheets.listing import Line, Listing

Written = int | str | None

_TICK = "×"
# At a larger table there is room for points and totals alone.
_MOST_SEATS_WITH_COUNT = 6


@dataclass(frozen=True)
class Column:
    """`width` is a share of the page. An `upright` heading is not turned on its side."""

    heading: str
    width: float
    upright: bool = False


@dataclass(frozen=True)
class BottomLine:
    label: str
    figure: Callable[[dict[str, Any]], Written]


class PointsColumns:
    """Each player's points and running total, beside the count that the points come from."""

    def __init__(self, game: Game[Any], seats: int) -> None:
        counts = {"left": _("Cards left"), "order": _("Place"), "piles": _("Sweeps")}
        fitting = [name for name in counts if name in game.deal_fields and seats <= _MOST_SEATS_WITH_COUNT]
        self.counted = next(iter(fitting), None)
        self.before = [Column(_("Deal"), 5)]
        self.each = [Column(counts[name], 7, upright=True) for name in fitting[:1]]
        self.each += [Column(_("Points"), 8, upright=True), Column(_("Total"), 9, upright=True)]
        self.after: list[Column] = []
        self.bottom = [BottomLine(_("Total"), lambda column: column["tally"].total)]

    def written(self, line: Line) -> list[Written]:
        cells: list[Written] = []
        for seat, cell in enumerate(line.cells, 1):
            if self.counted:
                cells.append(self._count(line.row.outcome.get(self.counted), seat))
            cells += [cell.points, cell.running] if cell.plays else [None, None]
        return cells

    def _count(self, given: Any, seat: int) -> Written:
        if not given:
            return None
        if self.counted == "order":
            return given.index(seat) + 1 if seat in given else None
        own = given[seat - 1]
        count: Written = own.get("sweeps") if isinstance(own, dict) else own
        return count


class SkatColumns:
    """The list that Skat players know: the game on the left, then each player's running score."""

    def __init__(self, rules: SkatRules, seats: int) -> None:
        self.pub = rules.pub
        levels = [_("Hand"), _("Schneider"), _("Announced"), _("Schwarz"), _("Announced"), _("Ouvert")]
        self.before = [
            Column(_("Deal"), 6),
            Column(_("Base value"), 6.5),
            Column(pgettext("matadors", "With"), 5),
            Column(pgettext("matadors", "Without"), 5),
            *(Column(level, 3.6) for level in levels),
            *([Column(_("Kontra, re, bock"), 8.5)] if self.pub else []),
            Column(_("Value won"), 10),
            Column(_("Value lost"), 10),
        ]
        games = [pgettext("narrow column", "won"), pgettext("narrow column", "lost")]
        self.each = [
            Column(_("Points"), 16, upright=True),
            *(Column(each, 6.5, upright=True) for each in games),
        ]
        self.after = [Column(_("Passed"), 5)]
        self.bottom = [
            BottomLine(_("Game points"), lambda column: column["tally"].game_points),
            BottomLine(f"{_('Won')} : {_('Lost')}", _won_and_lost),
        ]
        if rules.bonus:
            # Where somebody came or went, the bonus was not the same all through.
            others = _("Games lost by the others × %(bonus)s") % {"bonus": DEFENCE_BONUS.get(seats, "…")}
            self.bottom += [
                BottomLine(_("(won − lost) × 50"), lambda column: column["own_bonus"]),
                BottomLine(others, lambda column: column["defence_bonus"]),
            ]
        self.bottom.append(BottomLine(_("Total"), lambda column: column["tally"].total))

    def written(self, line: Line) -> list[Written]:
        deal, outcome = line.row.scored, line.row.outcome
        assert isinstance(deal, SkatDeal)
        cells = _game_cells(deal, is_ramsch=outcome.get("contract") == "ramsch")
        if self.pub:
            called = {"K": outcome.get("kontra"), "R": outcome.get("re"), "B": deal.bock}
            cells.append("".join(letter for letter, applies in called.items() if applies))
        cells += [deal.value if deal.value > 0 else None, -deal.value if deal.value < 0 else None]
        for seat, cell in enumerate(line.cells, 1):
            cells += [
                cell.running if cell.points else None,
                cell.won if seat in deal.won else None,
                cell.lost if seat in deal.lost else None,
            ]
        return [*cells, _TICK if outcome.get("passed") else None]


def _won_and_lost(column: dict[str, Any]) -> Written:
    tally = column["tally"]
    return None if tally.game_points is None else f"{tally.won} : {tally.lost}"


def _game_cells(deal: SkatDeal, *, is_ramsch: bool) -> list[Written]:
    contract = deal.contract
    if contract is None or deal.outcome is None:
        return ["R" if is_ramsch else None, *[None] * 8]
    level = Level.SIMPLE if contract.is_null else deal.outcome.counted_level(contract)
    matadors = [max(contract.matadors, 0) or None, max(-contract.matadors, 0) or None]
    return [contract.base, *matadors, *(_TICK if ticked else None for ticked in contract.extras(level))]


Columns = PointsColumns | SkatColumns


def columns_for(game: Game[Any], rules: Rules, seats: int) -> Columns:
    return SkatColumns(rules, seats) if isinstance(rules, SkatRules) else PointsColumns(game, seats)


def bottom_lines(columns: Columns, seats: int, listing: Listing | None) -> list[dict[str, object]]:
    """Empty ones without a listing."""
    figures = listing.columns() if listing else []
    return [
        {"label": line.label, "figures": list(map(line.figure, figures)) or [None] * seats}
        for line in columns.bottom
    ]


def passed_box(columns: Columns, listing: Listing | None) -> dict[str, object] | None:
    """The foot of a Skat list's last column. The desk checks the games won and lost against it."""
    if not isinstance(columns, SkatColumns):
        return None
    count = None
    if listing and listing.sheet.from_paper:
        count = listing.sheet.contents.get("passed")
    elif listing:
        count = sum(bool(row.outcome.get("passed")) for row in listing.result.rows)
    return {"label": _("Passed deals"), "count": count}
