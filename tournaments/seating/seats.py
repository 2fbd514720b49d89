"""The order of the seats at each table: everyone has each seat in turn.

This colours the edges between players and tables. For two seats, each table is an arrow from the player
in one to the player in the other; turning a chain of arrows round evens out its ends and leaves the rest.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations

from tournaments.seating.field import Seating

Turns = Counter[tuple[int, int]]
"""How often a player has had a seat."""


def with_seats_shared(seatings: Sequence[Seating], past: Sequence[Seating], size: int) -> tuple[Seating, ...]:
    """Even after every `size` series, counted from the first of the day, and after the last."""
    turns: Turns = Counter()
    for seating in past:
        _count(turns, seating)
    series = [[list(table) for table in seating] for seating in seatings]
    stretches: dict[int, list[list[int]]] = defaultdict(list)
    for number, tables in enumerate(series, len(past)):
        stretches[number // size] += [table for table in tables if len(table) > 1]
    for tables in stretches.values():
        _count(turns, tables)
        seats = range(max(map(len, tables)))
        while sum(_even_out(tables, turns, one, other) for one, other in combinations(seats, 2)):
            pass
    return tuple(tuple(map(tuple, tables)) for tables in series)


def _count(turns: Turns, tables: Sequence[Sequence[int]]) -> None:
    turns.update((player, seat) for table in tables if len(table) > 1 for seat, player in enumerate(table))


def _even_out(tables: Sequence[list[int]], turns: Turns, one: int, other: int) -> bool:
    """Let players exchange these two seats wherever that makes turns more even. Tells whether any did."""
    arrows = defaultdict(list)
    for table in tables:
        if other < len(table):
            arrows[table[one]].append(table)
    lead = {player: turns[player, one] - turns[player, other] for table in tables for player in table}
    changed = False
    dead_ends: dict[int, list[int] | None] = {}
    # Whoever is out of reach of a gain stays so for those who lead by less, so they go later.
    for start in sorted(arrows, key=lambda player: -lead[player]):
        if start in dead_ends:
            continue
        reached: dict[int, list[int] | None] = {start: None}
        queue = [start]
        for end in queue:
            if lead[start] - lead[end] > 2:
                break
            for table in arrows.get(end, ()):
                if table[other] not in reached and table[other] not in dead_ends:
                    reached[table[other]] = table
                    queue.append(table[other])
        else:
            dead_ends |= reached
            continue
        changed = True
        for player, step in ((start, -1), (end, 1)):
            turns[player, one] += step
            turns[player, other] -= step
            lead[player] += 2 * step
        while last := reached[end]:
            arrows[last[one]].remove(last)
            last[one], last[other] = last[other], last[one]
            arrows[last[one]].append(last)
            end = last[other]
    return changed
