"""The list that Skat players know: the game on the left, then each player's running score."""

from collections.abc import Mapping, Sequence

from scorekeeper.engines.columns import TOTAL_LINE, BottomLine, Cell, Column, Columns, Written
from scorekeeper.engines.deals import ScoredDeal
from scorekeeper.engines.paper import Tally
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.phrases import joined, pgettext
from scorekeeper.engines.skat.bonus import DEFENCE_BONUS, defence_bonus, own_bonus
from scorekeeper.engines.skat.contracts import Level
from scorekeeper.engines.skat.rules import SkatRules
from scorekeeper.engines.skat.scoring import SkatDeal

_TICK = "×"


class SkatColumns(Columns):
    # The desk checks the games won and lost against them.
    counts_passed = True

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
        bottom = [
            BottomLine(_("Game points"), lambda tally: tally.game_points),
            BottomLine(joined([_("Won"), _("Lost")], " : "), _won_and_lost),
        ]
        if rules.bonus:
            # Where somebody came or went, the bonus was not the same all through.
            others = _("Games lost by the others × %(bonus)s", bonus=DEFENCE_BONUS.get(seats, "…"))
            bottom += [
                BottomLine(_("(won − lost) × 50"), own_bonus),
                BottomLine(others, defence_bonus),
            ]
        self.bottom = [*bottom, TOTAL_LINE]

    def written(
        self, deal: ScoredDeal, outcome: Mapping[str, object], cells: Sequence[Cell]
    ) -> list[Written]:
        assert isinstance(deal, SkatDeal)
        written = _game_cells(deal, is_ramsch=outcome.get("contract") == "ramsch")
        if self.pub:
            called = {"K": outcome.get("kontra"), "R": outcome.get("re"), "B": deal.bock}
            written.append("".join(letter for letter, applies in called.items() if applies))
        written += [deal.value if deal.value > 0 else None, -deal.value if deal.value < 0 else None]
        for seat, cell in enumerate(cells, 1):
            written += [
                cell.running if cell.points else None,
                cell.won if seat in deal.won else None,
                cell.lost if seat in deal.lost else None,
            ]
        return [*written, _TICK if outcome.get("passed") else None]


def _won_and_lost(tally: Tally) -> Written:
    return None if tally.game_points is None else f"{tally.won} : {tally.lost}"


def _game_cells(deal: SkatDeal, *, is_ramsch: bool) -> list[Written]:
    contract = deal.contract
    if contract is None or deal.outcome is None:
        return ["R" if is_ramsch else None, *[None] * 8]
    level = Level.SIMPLE if contract.is_null else deal.outcome.counted_level(contract)
    matadors = [max(contract.matadors, 0) or None, max(-contract.matadors, 0) or None]
    return [contract.base, *matadors, *(_TICK if ticked else None for ticked in contract.extras(level))]
