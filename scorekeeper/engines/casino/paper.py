"""The final totals of a paper list, held against what the rules allow."""

from scorekeeper.engines.casino.rules import CasinoRules, side_name
from scorekeeper.engines.casino.scoring import is_decided
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import Fields
from scorekeeper.engines.paper import PaperList, Tally, read_final_totals
from scorekeeper.engines.phrases import Seat
from scorekeeper.engines.phrases import gettext as _

# All eleven points, and a sweep at each of a side's 24 turns.
_MOST_IN_A_DEAL = 11 + 24


def read_paper(fields: Fields, paper: PaperList, rules: CasinoRules) -> list[Tally]:
    tallies = read_final_totals(fields, paper)
    totals = [tally.total for tally in tallies]
    for seat, total in enumerate(totals, 1):
        if total < 0:
            text = _("%(player)s: Casino has no minus points.", player=Seat(seat))
            raise RuleError("negative-total", text, f"totals.{seat}.total")
    if rules.pairs and paper.steady:
        _check_partners(totals)
    _check_ceiling(totals, paper, rules)
    if rules.target and not paper.closed_early and paper.length is None:
        _check_finish(totals, rules.target, rules)
    return tallies


def _check_partners(totals: list[int]) -> None:
    for seat, partner in ((1, 3), (2, 4)):
        if totals[seat - 1] != totals[partner - 1]:
            text = _(
                "%(side)s are partners and have the same total, not %(one)s and %(other)s.",
                side=side_name((seat, partner)),
                one=totals[seat - 1],
                other=totals[partner - 1],
            )
            raise RuleError("partners-differ", text, f"totals.{partner}.total")


def _check_ceiling(totals: list[int], paper: PaperList, rules: CasinoRules) -> None:
    """Catches a digit too many. Before its last deal the winner was short of the target, or level."""
    ceilings = [] if paper.length is None else [paper.length * _MOST_IN_A_DEAL]
    if rules.target:
        runner_up = sorted(totals)[-3 if rules.pairs else -2]
        ceilings.append(max(rules.target - 1, runner_up) + _MOST_IN_A_DEAL)
    if ceilings and max(totals) > min(ceilings):
        seat = totals.index(max(totals)) + 1
        text = _(
            "%(player)s cannot have %(total)s: the game would have ended by %(most)s at the most.",
            player=Seat(seat),
            total=max(totals),
            most=min(ceilings),
        )
        raise RuleError("impossible-total", text, f"totals.{seat}.total")


def _check_finish(totals: list[int], target: int, rules: CasinoRules) -> None:
    if max(totals) < target:
        text = _("Nobody has reached %(target)s. If play stopped, mark it as closed early.", target=target)
        raise RuleError("target-not-reached", text, "totals")
    if not is_decided(totals, rules):
        text = _(
            "The leaders are level at %(total)s, so they play on. If play stopped, mark it as closed early.",
            total=max(totals),
        )
        raise RuleError("level-finish", text, "totals")
