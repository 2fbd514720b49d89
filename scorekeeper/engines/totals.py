"""Final totals from paper, held against what the rules allow."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import Fields
from scorekeeper.engines.game import Game
from scorekeeper.engines.options import Rules
from scorekeeper.engines.paper import Mismatch, PaperList, Tally, read_final_totals
from scorekeeper.engines.phrases import Seat, Text, ngettext
from scorekeeper.engines.phrases import gettext as _


def read_checked_totals(
    fields: Fields, paper: PaperList, check: Callable[[Sequence[int]], bool]
) -> list[Tally]:
    """`check` refuses the totals, or says whether it had anything to hold them against.

    A refused list can still be kept with `to_check`. Nothing shows whose figure is wrong,
    so every total then stands as written, and the first line carries the reason.
    """
    tallies = read_final_totals(fields, paper)
    try:
        checked = check([tally.total for tally in tallies])
    except RuleError as error:
        if not fields.flag("to_check"):
            raise
        first, *others = tallies
        return [replace(first, mismatch=Mismatch(first.total, error.text)), *others]
    return [replace(tally, checked=checked) for tally in tallies]


def _differs(text: Text, seat: int | None = None) -> RuleError:
    return RuleError("total-differs", text, f"totals.{seat}.total" if seat else "totals")


def check_zero_sum(totals: Sequence[int]) -> None:
    if sum(totals):
        text = _("What one wins the others pay, so the totals must make 0, not %(sum)s.", sum=sum(totals))
        raise _differs(text)


def check_no_minus(totals: Sequence[int]) -> None:
    for seat, total in enumerate(totals, 1):
        if total < 0:
            text = _(
                "%(player)s has %(total)s, but these rules write no minus points.",
                player=Seat(seat),
                total=total,
            )
            raise _differs(text, seat)


def check_no_plus(totals: Sequence[int]) -> None:
    for seat, total in enumerate(totals, 1):
        if total > 0:
            text = _(
                "%(player)s has %(total)s, but these rules write only minus points.",
                player=Seat(seat),
                total=total,
            )
            raise _differs(text, seat)


def check_target(game: Game[Any], totals: Sequence[int], paper: PaperList, rules: Rules) -> bool:
    """A list that only its target can have ended must reach it. False if it may have ended otherwise."""
    if rules.target is None or paper.length is not None or paper.closed_early:
        return False
    if not game.reached_target(totals, rules):
        text = _(
            "Nobody has reached the target of %(target)s. If play stopped before, mark it as closed early.",
            target=-rules.target if game.counts_down(rules) else rules.target,
        )
        raise _differs(text)
    return True


def check_one_at_target(totals: Sequence[int], rules: Rules) -> None:
    """Where only a deal's winner gains, the list ends before a second player can reach the target."""
    there = [seat for seat, total in enumerate(totals, 1) if rules.target and total >= rules.target]
    if len(there) > 1:
        text = _(
            "%(first)s and %(second)s have both reached %(target)s, but the list ends when one does.",
            first=Seat(there[0]),
            second=Seat(there[1]),
            target=rules.target,
        )
        raise _differs(text)


def check_places(totals: Sequence[int], paper: PaperList, *, at_target: bool) -> bool:
    """Each deal of finishing order gives out the same points. False if that says nothing about the list."""
    if not paper.steady:
        return False
    each_deal = sum(range(paper.seats))
    deals, odd_points = divmod(sum(totals), each_deal)
    full_length = not paper.closed_early and not at_target
    if paper.length is not None and (deals > paper.length or (full_length and deals < paper.length)):
        text = ngettext(
            "%(count)s deal gives out %(expected)s points, but the totals make %(sum)s.",
            "%(count)s deals give out %(expected)s points, but the totals make %(sum)s.",
            paper.length,
            expected=paper.length * each_deal,
            sum=sum(totals),
        )
        raise _differs(text)
    if odd_points:
        text = _(
            "Each deal gives out %(points)s points, so the totals cannot make %(sum)s.",
            points=each_deal,
            sum=sum(totals),
        )
        raise _differs(text)
    _check_best_places(totals, deals)
    return each_deal > 1 or (paper.length is not None and full_length)


def _check_best_places(totals: Sequence[int], deals: int) -> None:
    """The best k totals cannot pass what the first k places of every deal give."""
    scored = most = 0
    for place, total in enumerate(sorted(totals, reverse=True), 1):
        scored += total
        most += deals * (len(totals) - place)
        if scored > most:
            text = ngettext(
                "The best total is %(scored)s, but first place in every deal gives only %(most)s.",
                "The best %(count)s totals make %(scored)s, but the best places give only %(most)s.",
                place,
                scored=scored,
                most=most,
            )
            raise _differs(text)
