"""How a deal's points depend on the size of the table, so that a ranking can compare tables."""

from fractions import Fraction
from typing import NamedTuple


class Spread(NamedTuple):
    """What one deal gives a player who loses it, the average player, and its winner.

    The unit is the game's own, such as a loser's hand. It must not depend on the number of players.
    """

    worst: Fraction | int
    mean: Fraction | int
    best: Fraction | int
