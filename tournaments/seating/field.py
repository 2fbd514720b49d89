"""The players to be seated, and the organiser's wishes."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

TablePlayers = tuple[int, ...]
"""Player ids in seat order. A table of one is a bye."""
Seating = tuple[TablePlayers, ...]
"""One series, table 1 first."""

Tables = list[list[int]]
"""A series in the making. It holds positions in `Field.players`, not ids, and its order is not final."""


@dataclass(frozen=True, kw_only=True)
class Field:
    players: Sequence[int]
    """Ids. To seat by standing, best first."""
    sizes: Sequence[int]
    """From `table_sizes`. A draw keeps this order, unless a tie gives a small table an earlier number."""
    past: Sequence[Seating] = ()
    """The series played. They may hold players who have left."""
    teams: Sequence[Collection[int]] = ()
    """Kept apart, even at the price of repeats. A player can be in several."""
    clubs: Sequence[Collection[int]] = ()
    """Kept apart where that costs no repeat."""
    tied: Mapping[int, int] = field(default_factory=dict)
    """A player's table number in every series."""


def cut(players: Sequence[int], sizes: Sequence[int]) -> Tables:
    """
    >>> cut(range(7), (4, 3))
    [[0, 1, 2, 3], [4, 5, 6]]
    """
    queue = iter(players)
    return [[next(queue) for _seat in range(size)] for size in sizes]
