"""Ready-made plans without repeats, for full tables. They seat places from 0; `casting` fills them."""

from collections import defaultdict
from itertools import combinations, product

from tournaments.seating.base_series import BASE_SERIES
from tournaments.seating.field import Seating, cut

Design = list[Seating]


def designs(size: int, tables: int) -> list[Design]:
    """Those known for so many tables, the longest first.

    >>> [len(design) for design in designs(4, 8)]
    [10, 9]
    """
    if size == 2:
        return [_round_robin(2 * tables)]
    found = [
        symmetry.develop(base)
        for symmetry, base in BASE_SERIES.items()
        if (symmetry.size, len(base)) == (size, tables)
    ]
    if (size, tables) == (4, 8):
        found.append(_twins())
    if tables > 1 and min(_prime_powers(tables).values()) >= size:
        found.append(_across_rows(size, tables) + _within_rows(size, tables))
    return found


def _round_robin(players: int) -> Design:
    ring = players - 1
    return [
        ((turn, ring), *(((turn + step) % ring, (turn - step) % ring) for step in range(1, players // 2)))
        for turn in range(ring)
    ]


def _across_rows(size: int, tables: int) -> Design:
    """Players stand in `size` rows, and each table takes one from each. A row moves at its own pace."""
    design: Design = [((0,) * size,)]
    for prime, order in _prime_powers(tables).items():
        design = [
            tuple(
                tuple(coarse * order + fine for coarse, fine in zip(table, line, strict=True))
                for table, line in product(seating, lines)
            )
            for seating, lines in product(design, _parallel_lines(size, prime, order))
        ]
    return [
        tuple(tuple(row * tables + place for row, place in enumerate(table)) for table in seating)
        for seating in design
    ]


def _within_rows(size: int, tables: int) -> Design:
    """Those of one row have not met yet, so where a row fills whole tables it has a plan of its own."""
    if tables % size:
        return []
    single = [tuple(map(tuple, cut(range(tables), [size] * (tables // size))))]
    return [
        tuple(tuple(row * tables + place for place in table) for row in range(size) for table in seating)
        for seating in max([single, *designs(size, tables // size)], key=len)
    ]


def _prime_powers(number: int) -> dict[int, int]:
    """
    >>> _prime_powers(40)
    {2: 8, 5: 5}
    """
    powers: dict[int, int] = {}
    for prime in range(2, number + 1):
        while number % prime == 0:
            powers[prime] = powers.get(prime, 1) * prime
            number //= prime
    return powers


def _parallel_lines(size: int, prime: int, order: int) -> Design:
    """Over the finite field of this order: for each slope, the values of its lines at `size` points."""
    powers = _powers(prime, order)
    zero = (0,) * len(powers[0])
    numbers = {element: number for number, element in enumerate([zero, *powers])}
    slopes = [[zero] * size]
    slopes += [[zero, *(powers * 2)[first : first + size - 1]] for first in range(order - 1)]
    return [
        tuple(
            tuple(numbers[tuple((x + y) % prime for x, y in zip(start, rise, strict=True))] for rise in rises)
            for start in numbers
        )
        for rises in slopes
    ]


def _powers(prime: int, order: int) -> list[tuple[int, ...]]:
    """The field's elements but zero, as the powers of a generator: the states of a full shift register."""
    degree = next(degree for degree in range(1, order) if prime**degree == order)
    for taps in product(range(1, prime), *[range(prime)] * (degree - 1)):
        states = [(1,) + (0,) * (degree - 1)]
        for _power in range(order - 2):
            *lower, top = states[-1]
            states.append(tuple((x + top * tap) % prime for x, tap in zip((0, *lower), taps, strict=True)))
        if len(set(states)) == order - 1:
            return states
    raise AssertionError("every finite field has a generator")


# Ten lines of the projective space PG(3, 2) that cover each of its 15 points twice.
_LINES = ((1, 6), (1, 10), (2, 4), (2, 8), (3, 12), (3, 13), (4, 9), (5, 9), (5, 11), (7, 8))


def _twins() -> Design:
    """Ten series for 32 players, as 16 pairs of twins.

    The cosets of `_LINES` bring any two pairs together twice, in groups of four pairs. Each group splits
    into two tables with one twin of each pair. Nobody meets twice if two pairs split like with like at one
    meeting and crosswise at the other: one equation modulo 2, with an unknown for each seat.
    """
    groups = [
        (first, first ^ one, first ^ other, first ^ one ^ other)
        for one, other in _LINES
        for first in range(16)
        if first < min(first ^ one, first ^ other, first ^ one ^ other)
    ]
    unknowns = [
        {pair: 2 << (4 * at + seat) for seat, pair in enumerate(group)} for at, group in enumerate(groups)
    ]
    equations: dict[tuple[int, int], int] = defaultdict(lambda: 1)
    for group in unknowns:
        for one, other in combinations(sorted(group), 2):
            equations[one, other] ^= group[one] ^ group[other]
    solution = _solve(list(equations.values()))
    tables = [
        tuple(2 * pair + (bool(solution & unknown) ^ twin) for pair, unknown in group.items())
        for group in unknowns
        for twin in (0, 1)
    ]
    return [tuple(tables[first : first + 8]) for first in range(0, len(tables), 8)]


def _solve(equations: list[int]) -> int:
    """Gaussian elimination modulo 2. Bit 0 is an equation's right side, and the others are its unknowns."""
    pivots: dict[int, int] = {}
    for equation in equations:
        reduced = equation
        while reduced.bit_length() in pivots:
            reduced ^= pivots[reduced.bit_length()]
        if reduced:
            pivots[reduced.bit_length()] = reduced
    solution = 1
    for length, equation in sorted(pivots.items()):
        solution |= (equation & solution).bit_count() % 2 << length - 1
    return solution
