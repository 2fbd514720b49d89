"""Local search over several series: one at a time is lifted out, improved against the rest and put back."""

from collections.abc import Sequence
from math import comb
from random import Random

from tournaments.seating.costs import CLUB, ODD_TABLE, REPEAT, TEAM, Costs
from tournaments.seating.field import Tables
from tournaments.seating.swaps import Swaps

DARING = 0.03


def improved(costs: Costs, series: Sequence[Tables], random: Random, steps: int) -> list[Tables]:
    """The best plan found from this start, one priority after the other. It is never worse."""
    swaps = Swaps(costs, random)
    floors = _floors(costs, len(series))
    best = list(series)
    for grain, share in ((REPEAT, steps), (CLUB, steps // 2), (ODD_TABLE, steps // 3)):
        best = _wander(swaps, best, grain, floors[grain], share)
    return settled(costs, best, random, steps // 2)


def settled(
    costs: Costs, series: Sequence[Tables], random: Random, steps: int, grain: int = 1
) -> list[Tables]:
    """Take swaps that gain a `grain` or more, until there are none or the steps are spent."""
    swaps = Swaps(costs, random)
    current = [_copy(tables) for tables in series]
    for tables in current:
        costs.add(tables)
    moved = True
    while moved and swaps.steps < steps:
        moved = False
        for tables in current:
            costs.remove(tables)
            moved |= swaps.sweep(tables, grain)
            costs.add(tables)
    for tables in current:
        costs.remove(tables)
    return current


def _wander(swaps: Swaps, start: list[Tables], grain: int, floor: int, steps: int) -> list[Tables]:
    costs = swaps.costs
    current, best = list(start), start
    for tables in current:
        costs.add(tables)
    lowest, limit, turn = costs.total, swaps.steps + steps, 0
    while _excess(lowest, grain) > floor and swaps.steps < limit:
        costs.remove(current[turn])
        current[turn] = _copy(current[turn])
        swaps.sweep(current[turn], grain, DARING)
        costs.add(current[turn])
        if costs.total < lowest:
            lowest, best = costs.total, list(current)
        turn = (turn + 1) % len(current)
    for tables in current:
        costs.remove(tables)
    return best


def _excess(total: int, grain: int) -> int:
    """The part of a total that the search at this grain is about."""
    return (total if grain == REPEAT else total % (REPEAT if grain == CLUB else CLUB)) // grain


def _floors(costs: Costs, series: int) -> dict[int, int]:
    """What counting alone shows that no plan can go below, so that a search knows when to stop."""
    sizes = costs.field.sizes
    team_mates = series * sum(_crowding(len(team), len(sizes)) for team in costs.teams)
    strangers = sum(sum(price < REPEAT for price in row) - 1 for row in costs.pairs) // 2
    repeats = 0 if team_mates else max(0, series * sum(comb(size, 2) for size in sizes) - strangers)
    turns, odd_tables = sorted(costs.odd_turns), 0
    odd_seats = sum(size for size in sizes if size == costs.odd_size)
    for _series in range(series):
        odd_tables += sum(turns[:odd_seats])
        turns = sorted([turn + 1 for turn in turns[:odd_seats]] + turns[odd_seats:])
    return {
        REPEAT: team_mates * (TEAM // REPEAT) + repeats,
        CLUB: series * sum(_crowding(len(club), len(sizes)) for club in costs.clubs),
        ODD_TABLE: odd_tables,
    }


def _crowding(mates: int, tables: int) -> int:
    """The pairs that cannot be helped when so many mates are spread over so many tables."""
    each, extra = divmod(mates, tables)
    return tables * comb(each, 2) + extra * each


def _copy(tables: Tables) -> Tables:
    return [list(table) for table in tables]
