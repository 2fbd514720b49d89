"""Who takes which place in a design.

Those who should stay apart get places that never meet. Where tables are not full, the missing players are
cast too, and kept apart, so that no table lacks two.
"""

from collections.abc import Mapping
from itertools import combinations, permutations
from random import Random

from scorekeeper.engines.cards import shuffled
from tournaments.seating.costs import CLUB, REPEAT, TEAM, Costs
from tournaments.seating.designs import Design
from tournaments.seating.field import Tables

DARING = 0.05
FIRST_EMPTY_PLACES = 12
# Coarser than `Costs`, because small numbers are quicker.
_WEIGHTS = ((TEAM, 10_000), (REPEAT, 100), (CLUB, 1))
_SHORT_TABLE = 200


def cast(design: Design, costs: Costs, random: Random, steps: int, known: Mapping[int, int]) -> list[Tables]:
    """The design's series with the field's players in it. The search starts from their `known` places.

    Some tables may be short.
    """
    search = _Casting(design, costs, random, known)
    player_at = {place: player for player, place in enumerate(search.best(steps)[: costs.count])}
    return [
        [[player_at[place] for place in table if place in player_at] for table in seating]
        for seating in design
    ]


class _Casting:
    def __init__(self, design: Design, costs: Costs, random: Random, known: Mapping[int, int]) -> None:
        self.random = random
        everyone = range(sum(map(len, design[0])))
        self.meet = [[0] * len(everyone) for _place in everyone]
        for seating in design:
            for table in seating:
                for one, other in permutations(table, 2):
                    self.meet[one][other] = 1
        missing = everyone[costs.count :]
        self.avoid = [
            {other: _weight(price) for other, price in enumerate(row) if price} for row in costs.pairs
        ]
        self.avoid += [{other: _SHORT_TABLE for other in missing if other != player} for player in missing]
        places = shuffled((place for place in everyone if place not in known.values()), random)
        empty = _empty_places(places, len(missing), self.meet)
        free = (place for place in places if place not in empty)
        self.places = [
            known[player] if player in known else next(free) for player in range(costs.count)
        ] + empty
        self.steps = 0
        self.prices = [[0] * len(everyone) for _player in everyone]
        """What each player would cost at each place, with all others where they are."""
        for player, place in enumerate(self.places):
            self._shift(player, self.meet[place])

    def best(self, steps: int) -> list[int]:
        """Each player's place."""
        places, prices = self.places, self.prices
        total = sum(prices[player][place] for player, place in enumerate(places)) // 2
        lowest, best = total, list(places)
        while lowest and self.steps < steps:
            burdened = [player for player, place in enumerate(places) if prices[player][place]]
            player = burdened[int(self.random.random() * len(burdened))]
            change, other = self._best_swap(player)
            if change <= 0 or self.random.random() < DARING:
                self._swap(player, other)
                total += change
                if total < lowest:
                    lowest, best = total, list(places)
        return best

    def _best_swap(self, player: int) -> tuple[int, int]:
        home, own, avoid = self.places[player], self.prices[player], self.avoid[player]
        changes = [
            own[away] - own[home] + prices[home] - prices[away]
            for away, prices in zip(self.places, self.prices, strict=True)
        ]
        for other, weight in avoid.items():
            changes[other] += 2 * weight * self.meet[home][self.places[other]]
        least = min(changes[:player] + changes[player + 1 :])
        equals = [other for other, change in enumerate(changes) if change == least and other != player]
        self.steps += len(changes)
        return least, equals[int(self.random.random() * len(equals))]

    def _swap(self, one: int, other: int) -> None:
        places = self.places
        difference = [
            new - old for old, new in zip(self.meet[places[one]], self.meet[places[other]], strict=True)
        ]
        self._shift(one, difference)
        self._shift(other, [-step for step in difference])
        places[one], places[other] = places[other], places[one]

    def _shift(self, player: int, meetings: list[int]) -> None:
        changed = [(place, step) for place, step in enumerate(meetings) if step]
        for other, weight in self.avoid[player].items():
            prices = self.prices[other]
            for place, step in changed:
                prices[place] += weight * step
        self.steps += (len(meetings) + len(changed) * len(self.avoid[player])) // 4


def _empty_places(places: list[int], count: int, meet: list[list[int]]) -> list[int]:
    """Places that never meet, and have few opponents in common, so that short tables are shared out."""
    if count < 2:
        return places[:count]
    opponents = [sum(met << other for other, met in enumerate(row)) for row in meet]

    def overlap(empty: list[int]) -> tuple[int, int]:
        pairs = list(combinations(empty, 2))
        meetings = sum(meet[one][other] for one, other in pairs)
        return meetings, sum((opponents[one] & opponents[other]).bit_count() for one, other in pairs)

    choices = [[place] for place in places[:FIRST_EMPTY_PLACES]]
    for _place in range(count - 1):
        choices = [
            min(([*empty, place] for place in places if place not in empty), key=overlap) for empty in choices
        ]
    return min(choices, key=overlap)


def _weight(price: int) -> int:
    return next(weight for least, weight in _WEIGHTS if price >= least)
