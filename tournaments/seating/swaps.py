"""Improving one series by letting two players change tables."""

from collections.abc import Callable
from functools import cache
from random import Random

from tournaments.seating.costs import Costs
from tournaments.seating.field import Tables

NEAR_TABLES = 24
"""In a large hall, a swap that is found this near will do."""


class Swaps:
    """`steps` counts the seats looked at, so that a search can be limited without a clock."""

    def __init__(
        self, costs: Costs, random: Random, at_table: Callable[[int, int], int] | None = None
    ) -> None:
        self.costs = costs
        self.random = random
        self.at_table = at_table or costs.at_table
        self.steps = 0

    def burdens(self, tables: Tables) -> list[int]:
        """What each player costs where they sit."""
        burdens = [0] * self.costs.count
        for at in range(len(tables)):
            self._weigh(tables, at, burdens)
        self.steps += 4 * self.costs.count
        return burdens

    def sweep(self, tables: Tables, grain: int = 1, daring: float | None = None) -> bool:
        """Offer their best swap to each player who costs a `grain` or more; lesser costs are overlooked.

        Only gains are taken, unless `daring` is given. Then even swaps are taken too, and with that
        chance one that loses a grain, to get out of a dead end. Tells whether anyone moved.
        """
        burdens = self.burdens(tables)
        anchored = self.costs.ties.anchored
        moved = False
        for home, table in enumerate(tables):
            for seat, player in enumerate(table):
                if burdens[player] < grain or player in anchored:
                    continue
                worst = -1 if daring is None else int(self.random.random() < daring)
                if swap := self._best_swap(tables, burdens, home, player, grain, worst):
                    away, other = swap
                    tables[away][tables[away].index(other)], table[seat] = player, other
                    self._weigh(tables, home, burdens)
                    self._weigh(tables, away, burdens)
                    moved = True
        return moved

    def descend(self, tables: Tables, limit: int, grain: int = 1) -> None:
        """Take gains until there are none, or `limit` further steps are spent."""
        limit += self.steps
        while self.sweep(tables, grain) and self.steps < limit:
            pass

    def _weigh(self, tables: Tables, at: int, burdens: list[int]) -> None:
        table, pairs, at_table = tables[at], self.costs.pairs, self.at_table
        for player in table:
            burdens[player] = sum(map(pairs[player].__getitem__, table), at_table(player, at))

    def _best_swap(
        self, tables: Tables, burdens: list[int], home: int, player: int, grain: int, worst: int
    ) -> tuple[int, int] | None:
        """The table and partner of the best swap that loses `worst` grains at most; a lot among equals."""
        pairs, at_table, anchored = self.costs.pairs, self.at_table, self.costs.ties.anchored
        row = pairs[player]
        neighbours = [pairs[other] for other in tables[home] if other != player]
        rounding = grain // 2 - burdens[player]
        ceiling = (worst + 1) * grain
        best: list[tuple[int, int]] = []
        for looked_at, offset in enumerate(_outwards(len(tables))):
            if best and looked_at >= NEAR_TABLES:
                break
            away = (home + offset) % len(tables)
            table = tables[away]
            self.steps += len(table)
            arrival = sum(map(row.__getitem__, table), rounding)
            for other in table:
                change = arrival - row[other] - burdens[other]
                if change >= ceiling:
                    continue
                for neighbour in neighbours:
                    change += neighbour[other]
                if change >= ceiling or other in anchored:
                    continue
                change += at_table(player, away) + at_table(other, home)
                if change < ceiling - grain:
                    best, ceiling = [(away, other)], (change // grain + 1) * grain
                elif change < ceiling:
                    best.append((away, other))
        return best[int(self.random.random() * len(best))] if best else None


@cache
def _outwards(tables: int) -> tuple[int, ...]:
    """
    >>> _outwards(5)
    (1, -1, 2, -2)
    """
    return tuple((step + 1) // 2 if step % 2 else -step // 2 for step in range(1, tables))
