"""One series, by lot or by standing. Neither minds who has met before."""

from itertools import accumulate
from random import Random

from scorekeeper.engines.cards import shuffled
from tournaments.seating.costs import ODD_TABLE, OUT_OF_ORDER, Costs
from tournaments.seating.field import Field, Seating, Tables, cut
from tournaments.seating.swaps import Swaps

STEPS = 300_000
STEPS_A_PLAYER = 2_000
TRIES = 200
PLACE = 1 << 12
"""The price of moving one place. The square is added, so that two short moves beat one long one."""


def by_lot(field: Field, seed: int) -> Seating:
    """Tables and seats by lot. Players are then moved only for ties, teams, clubs or a second bye."""
    random = Random(seed)
    costs = _costs(field)
    tables = cut(shuffled(range(costs.count), random), field.sizes)
    tables = _mended(tables, Swaps(costs, random), OUT_OF_ORDER)
    return costs.seating_of(costs.ties.numbered([shuffled(table, random) for table in tables]))


def by_standing(field: Field, seed: int) -> Seating:
    """The best at table 1, in seat order, and so on. The bye goes to the last of those with the fewest.

    Ties, teams and clubs move players as few places as can be found. The seed decides between equal moves.

    >>> by_standing(Field(players=range(1, 9), sizes=(4, 4), teams=[{1, 4}]), seed=0)
    ((1, 2, 3, 5), (4, 6, 7, 8))
    """
    costs = _costs(field)
    order = list(range(costs.count))
    if costs.odd_size == 1:
        order.append(order.pop(min(reversed(order), key=costs.odd_turns.__getitem__)))
    places = {player: place for place, player in enumerate(order)}
    starts = [0, *accumulate(field.sizes)]

    def at_table(player: int, table: int) -> int:
        moved = max(0, starts[table] - places[player], places[player] + 1 - starts[table + 1])
        byes = costs.odd_turns[player] if field.sizes[table] == 1 else 0
        return byes * ODD_TABLE + moved * (PLACE + moved)

    tables = _mended(cut(order, field.sizes), Swaps(costs, Random(seed), at_table), 1)
    return costs.seating_of(costs.ties.numbered([sorted(table) for table in tables]))


def _costs(field: Field) -> Costs:
    """Of all that has been, only byes count: each player's beyond the fewest that anyone has had."""
    costs = Costs(field, repeats_matter=False)
    fewest = min(costs.odd_turns)
    costs.odd_turns = [turns - fewest if costs.odd_size == 1 else 0 for turns in costs.odd_turns]
    return costs


def _mended(tables: Tables, swaps: Swaps, tolerance: int) -> Tables:
    """Take every gain. While `tolerance` or more remains, shake the best seating so far and try again."""
    costs = swaps.costs
    steps = STEPS + STEPS_A_PLAYER * costs.count
    costs.ties.gather(tables)
    best, lowest = tables, None
    for _try in range(TRIES):
        swaps.descend(tables, steps)
        burdens = swaps.burdens(tables)
        price = sum(burdens) + sum(
            swaps.at_table(player, at) for at, table in enumerate(tables) for player in table
        )
        if lowest is None or price < lowest:
            best, lowest = tables, price
        if lowest < tolerance or swaps.steps > steps or len(tables) == 1:
            break
        tables = [list(table) for table in best]
        _shake(tables, swaps)
    return best


def _shake(tables: Tables, swaps: Swaps) -> None:
    """A few swaps by lot between neighbouring tables, around a player who costs something."""
    random = swaps.random
    burdens = swaps.burdens(tables)
    burdened = [at for at, table in enumerate(tables) for player in table if burdens[player]]
    centre = burdened[int(random.random() * len(burdened))]
    for _swap in range(3):
        one, other = shuffled(tables[max(0, centre - 2) : centre + 3], random)[:2]
        seat, other_seat = int(random.random() * len(one)), int(random.random() * len(other))
        if swaps.costs.ties.anchored.isdisjoint((one[seat], other[other_seat])):
            one[seat], other[other_seat] = other[other_seat], one[seat]
