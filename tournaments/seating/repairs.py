"""Making series fit the field, with as few moves as will do."""

from random import Random

from scorekeeper.engines.cards import shuffled
from tournaments.seating.costs import Costs
from tournaments.seating.field import Tables

MOST_TRIES = 12
CHOICE = 30
"""Of more tables with a free seat, only so many are looked at."""
SEATS_TO_TRY = 5_000


def repair(old: list[Tables], series: int, costs: Costs, random: Random) -> list[Tables]:
    """The best of a few refits, with series added as needed.

    Which short table a newcomer joins is a choice that no later swap takes back.
    """
    padded = old + [[] for _series in range(series - len(old))]
    tries = min(MOST_TRIES, 1 + SEATS_TO_TRY // (series * costs.count))
    return min((refitted(padded, costs, random) for _try in range(tries)), key=costs.price_of)


def refitted(series: list[Tables], costs: Costs, random: Random) -> list[Tables]:
    """Tables of the field's sizes. Whoever is new, or no longer fits, takes the cheapest free seat."""
    fitted: list[Tables] = []
    with costs.holding(fitted):
        for tables in series:
            fitted.append(_refitted(tables, costs, random))
            costs.add(fitted[-1])
    return fitted


def _refitted(tables: Tables, costs: Costs, random: Random) -> Tables:
    sizes, pairs = costs.field.sizes, costs.pairs
    fullest = sorted(tables, key=len, reverse=True) + [[] for _size in sizes]
    fitted: Tables = [[] for _size in sizes]
    for at, table in zip(sorted(range(len(sizes)), key=lambda at: -sizes[at]), fullest, strict=False):
        fitted[at] = table[: sizes[at]]
    seated = {player for table in fitted for player in table}
    for player in shuffled((player for player in range(costs.count) if player not in seated), random):
        free = [table for table, size in zip(fitted, sizes, strict=True) if len(table) < size]
        row = pairs[player]
        min(shuffled(free[:CHOICE], random), key=lambda table: sum(row[other] for other in table)).append(
            player
        )
    costs.ties.gather(fitted)
    return fitted
