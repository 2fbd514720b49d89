"""Guessing why a table's total differs from its own figures, so that the desk knows where to look."""

from collections.abc import Iterator

from scorekeeper.engines.paper import Tally
from scorekeeper.engines.phrases import Text, ngettext
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.skat.bonus import DECLARER_BONUS, DEFENCE_BONUS


def likely_slip(
    written: int, total: int, figures: Tally, lost_by_others: int, table_size: int | None
) -> Text:
    """The first common slip that explains the gap. `table_size` is None on a list without the bonus."""
    gap, game_points = written - total, figures.game_points or 0
    if written == -total:
        return _("The total's minus sign may be wrong.")
    if gap == -2 * game_points:
        return _("The game points' minus sign may be wrong.")
    if table_size:
        for explained_gap, slip in _bonus_slips(figures, lost_by_others, table_size):
            if explained_gap == gap:
                return slip
    if _digits_swapped(written, total) or _digits_swapped(game_points + gap, game_points):
        return _("Two digits may be swapped.")
    if abs(gap) in (10, 100, 1000):
        return _("That is off by %(gap)s: a carry may be wrong in the addition.", gap=abs(gap))
    return _("That is off by %(gap)s: check the game points and the addition.", gap=abs(gap))


def _bonus_slips(figures: Tally, lost_by_others: int, table_size: int) -> Iterator[tuple[int, Text]]:
    rate = DEFENCE_BONUS[table_size]
    for size, other_rate in DEFENCE_BONUS.items():
        slip = _(
            "The table may have used %(wrong)s for each game lost by the others; "
            "at a table of %(size)s it is %(right)s.",
            wrong=other_rate,
            size=table_size,
            right=rate,
        )
        if size != table_size:
            yield (other_rate - rate) * lost_by_others, slip
    yield -rate * lost_by_others, _("The points for the others' lost games may be left out.")
    yield rate * figures.lost, _("The player's own lost games may be counted with the others'.")
    yield DECLARER_BONUS * figures.lost, _("The 50 for each lost game may not be taken off.")
    yield -DECLARER_BONUS * (figures.won - figures.lost), _("The 50 for each game may be left out.")
    for sign in (1, -1):
        yield sign * DECLARER_BONUS, _("The games won or lost may be miscounted by one.")
        yield sign * 2 * DECLARER_BONUS, _("A won game may be counted as lost, or a carry may be wrong.")
        for count in (1, 2):
            slip = ngettext(
                "The others' lost games may be miscounted by %(count)s game.",
                "The others' lost games may be miscounted by %(count)s games.",
                count,
            )
            yield sign * count * rate, slip


def _digits_swapped(one: int, other: int) -> bool:
    first, second = str(one), str(other)
    return sorted(first) == sorted(second) and sum(a != b for a, b in zip(first, second, strict=True)) == 2
