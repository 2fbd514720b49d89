"""Local search over several series: one at a time is lifted out, improved against the rest and put back."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle
from math import comb
from random import Random

from tournaments.seating.costs import CLUB, ODD_TABLE, REPEAT, TEAM, Costs
from tournaments.seating.field import Tables
from tournaments.seating.swaps import Swaps

DARING = 0.04
STEPS = 500_000
STEPS_A_SEAT = 100


class Search:
    def __init__(self, costs: Costs, series: int, random: Random) -> None:
        self.costs = costs
        self._random = random
        self._floors = _floors(costs, series)
        seats = series * costs.count
        # A handful of players have few ways to sit, and many need a look at every seat.
        self._steps = min(STEPS, 200 * seats * costs.count) + STEPS_A_SEAT * seats

    def is_faultless(self, series: Sequence[Tables]) -> bool:
        """Whether no plan could have fewer repeats, or fewer team-mates or club-mates together."""
        total = self.costs.price_of(series)
        return self._at_floor(total, REPEAT) and self._at_floor(total, CLUB)

    def best_from(self, starts: Iterable[list[Tables]]) -> list[Tables]:
        """Improve each start until one is perfect. Of those with repeats, only the best is polished."""
        rivals = []
        for start in starts:
            rival = self._wander(start, REPEAT, self._steps)
            if self._at_floor(self.costs.price_of(rival), REPEAT):
                rival = self._polished(rival)
                if all(self._at_floor(self.costs.price_of(rival), grain) for grain in self._floors):
                    return self.settled(rival)
            rivals.append(rival)
        leader = min(rivals, key=self.costs.price_of)
        polished = self._at_floor(self.costs.price_of(leader), REPEAT)
        return self.settled(leader if polished else self._polished(leader))

    def settled(self, start: Sequence[Tables], grain: int = 1) -> list[Tables]:
        """Take swaps that gain a `grain` or more, until there are none or the steps are spent."""
        current, quiet = list(start), 0
        with self.costs.holding(current):
            for moved in self._sweeps(
                current, Swaps(self.costs, self._random), self._steps // 2, grain, None
            ):
                quiet = 0 if moved else quiet + 1
                if quiet == len(current):
                    break
        return current

    def _polished(self, start: list[Tables]) -> list[Tables]:
        best = self._wander(start, CLUB, self._steps // 2)
        # Where every swap makes a repeat, odd tables only get shared on a walk that takes them as seriously.
        best = self._wander(best, ODD_TABLE, self._steps // 2, as_if=CLUB if self.costs.clubs else REPEAT)
        return self._wander(best, ODD_TABLE, self._steps // 6)

    def _wander(self, start: list[Tables], grain: int, steps: int, as_if: int | None = None) -> list[Tables]:
        """The best plan met on a walk that overlooks costs below `grain`; at worst, the start."""
        costs = self.costs

        def raised(player: int, table: int) -> int:
            return costs.at_table(player, table) * (as_if or grain) // grain

        current, best = list(start), start
        with costs.holding(current):
            lowest = costs.total
            swaps = Swaps(costs, self._random, raised if as_if else None)
            sweeps = self._sweeps(current, swaps, steps, as_if or grain, DARING)
            while not self._at_floor(lowest, grain) and next(sweeps, None) is not None:
                if costs.total < lowest:
                    lowest, best = costs.total, list(current)
        return best

    def _sweeps(
        self, current: list[Tables], swaps: Swaps, steps: int, grain: int, daring: float | None
    ) -> Iterator[bool]:
        """Replace one series after the other, while `costs` holds them all. Tells whether anyone moved."""
        for turn in cycle(range(len(current))):
            if swaps.steps >= steps:
                break
            self.costs.remove(current[turn])
            current[turn] = [list(table) for table in current[turn]]
            moved = swaps.sweep(current[turn], grain, daring)
            self.costs.add(current[turn])
            yield moved

    def _at_floor(self, total: int, grain: int) -> bool:
        above = {CLUB: REPEAT, ODD_TABLE: CLUB}.get(grain)
        return (total % above if above else total) // grain <= self._floors[grain]


def _floors(costs: Costs, series: int) -> dict[int, int]:
    """What counting alone shows that no plan can go below, so that a search knows when to stop."""
    sizes = costs.field.sizes
    team_mates = series * _crowding(costs.teams, len(sizes))
    strangers = sum(sum(price < REPEAT for price in row) - 1 for row in costs.pairs) // 2
    repeats = 0 if team_mates else max(0, series * sum(comb(size, 2) for size in sizes) - strangers)
    turns, odd_tables = sorted(costs.odd_turns), 0
    odd_seats = sum(size for size in sizes if size == costs.odd_size)
    for _series in range(series):
        odd_tables += sum(turns[:odd_seats])
        turns = sorted([turn + 1 for turn in turns[:odd_seats]] + turns[odd_seats:])
    return {
        REPEAT: team_mates * (TEAM // REPEAT) + repeats,
        CLUB: series * _crowding(costs.clubs, len(sizes)),
        ODD_TABLE: odd_tables,
    }


def _crowding(groups: Tables, tables: int) -> int:
    """Pairs of mates that cannot be helped at so few tables. A player counts in their largest group only."""
    pairs = 0
    counted: set[int] = set()
    for group in sorted(groups, key=len, reverse=True):
        each, extra = divmod(len(set(group) - counted), tables)
        pairs += tables * comb(each, 2) + extra * each
        counted.update(group)
    return pairs
