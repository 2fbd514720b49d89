"""Converting totals from tables of different sizes to one size.

Whoever wins every deal, does as well as the average, or loses every deal gets what that gives at a table of
the one size. Totals between these three are converted in proportion.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import floor
from typing import NamedTuple

from scorekeeper.engines.spread import Spread

# The deals that a player took part in: pairs of a table's size and the number of deals at that size.
Deals = frozenset[tuple[int, int]]


class Played(NamedTuple):
    total: int
    deals: Deals


@dataclass(frozen=True)
class Conversion:
    """`totals` are those that were not played at a table of `size` throughout, as they count."""

    size: int
    totals: dict[int, int]


def convert(
    played: Mapping[int, Played], spread: Callable[[int], Spread], size: int, *, to_target: bool
) -> Conversion:
    """One series. Its lists have the same number of rounds, unless they are played `to_target`.

    >>> def places(players):
    ...     return Spread(0, Fraction(players - 1, 2), players - 1)
    >>> four, three = frozenset({(4, 4)}), frozenset({(3, 3)})
    >>> totals = [(12, four), (8, four), (4, four), (0, four), (6, three), (3, three), (0, three)]
    >>> convert({key: Played(*each) for key, each in enumerate(totals)}, places, 4, to_target=False)
    Conversion(size=4, totals={4: 12, 5: 6, 6: 0})
    """

    def worth(players: int) -> Fraction:
        """How many deals at the one size stand for a deal among so many."""
        return Fraction(spread(players).best, spread(size).best) if to_target else Fraction(size, players)

    @cache
    def spreads(deals: Deals) -> tuple[Spread, Spread]:
        """Of these deals as they were played, and at the one size."""
        own = _sum([(spread(players), count) for players, count in deals])
        return own, _sum([(spread(size), count * worth(players)) for players, count in deals])

    others = {
        key: each
        for key, each in played.items()
        if any(players != size and count for players, count in each.deals)
    }
    # What a spread's unit, such as a loser's hand, came to in points. Taken over all these tables together,
    # so that equal totals at equal tables stay equal.
    units = sum(spreads(each.deals)[0].mean for each in others.values())
    unit = Fraction(sum(each.total for each in others.values()), units) if units else Fraction(0)
    return Conversion(
        size, {key: _stretched(each.total, *spreads(each.deals), unit) for key, each in others.items()}
    )


def _sum(parts: list[tuple[Spread, Fraction | int]]) -> Spread:
    return Spread(*(sum(spread[index] * deals for spread, deals in parts) for index in range(3)))


def _stretched(total: int, own: Spread, wanted: Spread, unit: Fraction) -> int:
    lead = total - unit * own.mean
    own_end, wanted_end = (own.best, wanted.best) if lead > 0 else (own.worst, wanted.worst)
    exact = unit * wanted.mean + lead * (wanted_end - wanted.mean) / (own_end - own.mean)
    return floor(exact + Fraction(1, 2))
