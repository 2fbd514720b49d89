"""Plans with a symmetry: one base series, moved by a group, gives all the others.

`base_series.py` stores what `find_base` found; this search is too slow to run at the desk.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, product
from math import prod
from random import Random

from scorekeeper.engines.cards import shuffled
from tournaments.seating.field import Seating, TablePlayers

STEPS_A_TRY = 2_000


@dataclass(frozen=True)
class Symmetry:
    """Players stand in `rings` copies of a group, and `fixed` more stand still.

    Each element of the group turns all rings at once, and so makes one series from the base series.
    To shorten the search, the base series must look the same after a twist: places in the rings are
    multiplied by `multiplier`, and with `rotate` each ring becomes the next. So does each fixed player,
    if there is one for each ring.
    """

    size: int
    moduli: tuple[int, ...]
    rings: int
    fixed: int
    multiplier: int = 1
    rotate: bool = False

    @property
    def players(self) -> int:
        return prod(self.moduli) * self.rings + self.fixed

    def develop(self, base: Seating) -> list[Seating]:
        """
        >>> Symmetry(2, (3,), rings=1, fixed=1).develop(((0, 3), (1, 2)))
        [((0, 3), (1, 2)), ((1, 3), (2, 0)), ((2, 3), (0, 1))]
        """
        return [tuple(tuple(turn[player] for player in table) for table in base) for turn in self.turns]

    @cached_property
    def turns(self) -> list[list[int]]:
        return [self._moved(1, shift, 0) for shift in self._elements]

    @cached_property
    def twist(self) -> list[int]:
        return self._moved(self.multiplier, self._elements[0], self.rotate)

    @cached_property
    def _elements(self) -> list[tuple[int, ...]]:
        return list(product(*map(range, self.moduli)))

    def _moved(self, factor: int, shift: Sequence[int], step: int) -> list[int]:
        order = len(self._elements)
        places = [
            self._elements.index(
                tuple(
                    (factor * x + by) % modulus
                    for x, by, modulus in zip(element, shift, self.moduli, strict=True)
                )
            )
            for element in self._elements
        ]
        in_rings = [
            (ring + step) % self.rings * order + place for ring in range(self.rings) for place in places
        ]
        step *= self.fixed == self.rings
        return in_rings + [len(in_rings) + (still + step) % self.fixed for still in range(self.fixed)]


Piece = tuple[int, tuple[TablePlayers, ...]]
"""A table with its twisted images. The bits stand for their players and the kinds of pair they use."""


def find_base(symmetry: Symmetry, seed: int, tries: int) -> Seating | None:
    """A base series whose turns bring no two players together twice."""
    random = Random(seed)
    pieces = list(_pieces(symmetry))
    everyone = (1 << symmetry.players) - 1
    for _try in range(tries):
        if base := _cover(everyone, shuffled(pieces, random), iter(range(STEPS_A_TRY))):
            return tuple(sorted(base))
    return None


def _pieces(symmetry: Symmetry) -> Iterator[Piece]:
    kinds = _kinds_of_pair(symmetry)
    for table in combinations(range(symmetry.players), symmetry.size):
        images = [table]
        while (image := tuple(sorted(symmetry.twist[player] for player in images[-1]))) > table:
            images.append(image)
        if image == table:
            bits = [1 << player for image in images for player in image]
            bits += [kinds[pair] for image in images for pair in combinations(image, 2)]
            if sum(bits).bit_count() == len(bits):
                yield sum(bits), tuple(images)


def _kinds_of_pair(symmetry: Symmetry) -> dict[tuple[int, int], int]:
    """One bit for all pairs that turn into each other; none for a pair that would come round twice."""
    kinds: dict[tuple[int, int], int] = {}
    bit = 1 << symmetry.players
    for one, other in combinations(range(symmetry.players), 2):
        if (one, other) not in kinds:
            pairs = {(min(turn[one], turn[other]), max(turn[one], turn[other])) for turn in symmetry.turns}
            kinds |= dict.fromkeys(pairs, bit if len(pairs) == len(symmetry.turns) else 0)
            bit <<= 1
    return kinds


def _cover(unseated: int, pieces: list[Piece], steps: Iterator[int]) -> list[TablePlayers] | None:
    """Backtrack, always seating the last player who is left: the fixed ones have the least choice."""
    if not unseated:
        return []
    player = 1 << unseated.bit_length() - 1
    for bits, tables in pieces:
        if bits & player:
            if next(steps, None) is None:
                return None
            rest = _cover(unseated & ~bits, [piece for piece in pieces if not piece[0] & bits], steps)
            if rest is not None:
                return [*tables, *rest]
    return None
