"""The bottom lines of a paper list: game points, won and lost, from which the bonuses follow."""

from collections.abc import Mapping, Sequence

from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import Fields
from scorekeeper.engines.paper import MAX_TOTAL, TOTAL_LABELS, Mismatch, PaperList, Tally
from scorekeeper.engines.phrases import Seat, Text
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.rotation import MAX_DEALS
from scorekeeper.engines.skat.bonus import bonus_points
from scorekeeper.engines.skat.contracts import BASES, BIDS
from scorekeeper.engines.skat.rules import SkatRules
from scorekeeper.engines.skat.slips import likely_slip

LINE_LABELS: Mapping[str, Text] = {
    "game_points": _("Game points"),
    "won": _("Won"),
    "lost": _("Lost"),
    **TOTAL_LABELS,
}

_CHEAPEST, _DEAREST = BIDS[0], BIDS[-1]
# An overbid game is rounded up to its base, which can pass the highest bid.
_DEAREST_LOST = max(-(-_DEAREST // base) * base for base in BASES.values())


def read_paper(fields: Fields, paper: PaperList, rules: SkatRules) -> list[Tally]:
    lines = paper.lines(fields, LINE_LABELS)
    if not any("game_points" in line for line in lines):
        tallies = [_final_total(line) for line in lines]
        counted = all("won" in line and "lost" in line for line in lines)
        _check_counts(tallies, fields, paper, rules, complete=counted)
        return tallies
    if rules.bonus and not paper.steady:
        text = _("The table changed size, so the bonuses cannot be worked out. Give won, lost and the total.")
        raise RuleError("needs-final-totals", text, "totals.1.game_points")
    figures = [
        Tally(
            game_points=line.number("game_points", -MAX_TOTAL, MAX_TOTAL),
            won=line.number("won", 0, MAX_DEALS),
            lost=line.number("lost", 0, MAX_DEALS),
        )
        for line in lines
    ]
    _check_counts(figures, fields, paper, rules, complete=True)
    all_lost = sum(each.lost for each in figures)
    return [
        _complete(seat, each, line, all_lost - each.lost, paper.seats, rules)
        for seat, (each, line) in enumerate(zip(figures, lines, strict=True), 1)
    ]


def _final_total(line: Fields) -> Tally:
    if "total" not in line:
        text = _("Give the game points with won and lost, or at least the final total.")
        raise RuleError("missing", text, line.path("total"))
    return Tally(
        total=line.number("total", -MAX_TOTAL, MAX_TOTAL),
        won=line.optional_number("won", 0, MAX_DEALS) or 0,
        lost=line.optional_number("lost", 0, MAX_DEALS) or 0,
        checked=False,
    )


def _check_counts(
    tallies: Sequence[Tally], fields: Fields, paper: PaperList, rules: SkatRules, *, complete: bool
) -> None:
    passed = fields.optional_number("passed", 0, MAX_DEALS)
    if paper.length is None:
        return
    won, lost = sum(each.won for each in tallies), sum(each.lost for each in tallies)
    deals = won + lost + (passed or 0)
    may_fall_short = passed is None or paper.closed_early or rules.pub or rules.target or not complete
    if deals > paper.length or (deals < paper.length and not may_fall_short):
        if passed is None:
            count = _("%(won)s won + %(lost)s lost", won=won, lost=lost)
        else:
            count = _("%(won)s won + %(lost)s lost + %(passed)s passed", won=won, lost=lost, passed=passed)
        text = _(
            "%(count)s makes %(deals)s deals; the list has %(length)s.",
            count=count,
            deals=deals,
            length=paper.length,
        )
        raise RuleError("deal-count", text, "totals" if passed is None else "passed")
    most = paper.length * 3 // paper.seats if paper.steady else paper.length
    for seat, each in enumerate(tallies, 1):
        if each.won + each.lost > most:
            text = _(
                "%(player)s had cards in %(most)s deals, so cannot have declared %(games)s.",
                player=Seat(seat),
                most=most,
                games=each.won + each.lost,
            )
            raise RuleError("deal-count", text, f"totals.{seat}.won")


def _complete(
    seat: int, figures: Tally, line: Fields, lost_by_others: int, table_size: int, rules: SkatRules
) -> Tally:
    game_points, won, lost = figures.game_points or 0, figures.won, figures.lost
    lowest = won * _CHEAPEST - lost * 2 * _DEAREST_LOST
    highest = won * _DEAREST - lost * 2 * _CHEAPEST
    if not rules.pub and not lowest <= game_points <= highest:
        text = _(
            "%(won)s won and %(lost)s lost make %(lowest)s to %(highest)s game points, not %(points)s.",
            won=won,
            lost=lost,
            lowest=lowest,
            highest=highest,
            points=game_points,
        )
        raise RuleError("impossible-game-points", text, f"totals.{seat}.game_points")
    total = game_points + (bonus_points(won, lost, lost_by_others, table_size) if rules.bonus else 0)
    written = line.optional_number("total", -MAX_TOTAL, MAX_TOTAL)
    mismatch = None
    if written is not None and written != total:
        slip = likely_slip(written, total, figures, lost_by_others, table_size if rules.bonus else None)
        mismatch = Mismatch(written, slip)
    return Tally(total, won, lost, game_points, mismatch=mismatch)
