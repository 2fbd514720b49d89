"""Fields to seat, and counts that owe nothing to the code under test."""

from collections import Counter
from itertools import combinations

from hypothesis import strategies as st

from tournaments.seating import Field, plan, table_sizes

SKAT = range(3, 6)


def field_of(count, size=4, *, bye=False, **wishes):
    sizes = table_sizes(count, size, range(min(size, 3), 9), bye=bye)
    return Field(players=range(1, count + 1), sizes=sizes, **wishes)


def groups_of(members, count):
    return [range(first, min(first + members, count + 1)) for first in range(1, count + 1, members)]


def repeats(seatings):
    pairs = [frozenset(pair) for seating in seatings for table in seating for pair in combinations(table, 2)]
    return len(pairs) - len(set(pairs))


def together(seatings, groups):
    """How often two of one group share a table."""
    shared = [len(set(table) & set(group)) for seating in seatings for table in seating for group in groups]
    return sum(count * (count - 1) // 2 for count in shared)


def turns_at(size, seatings, field):
    turns = Counter(
        player for seating in seatings for table in seating if len(table) == size for player in table
    )
    return [turns[player] for player in field.players]


def seats_everyone(field, seating):
    seated = sorted(player for table in seating for player in table)
    return seated == sorted(field.players) and sorted(map(len, seating)) == sorted(field.sizes)


def keeps_ties(field, seating):
    return all(player in seating[table - 1] or (player,) in seating for player, table in field.tied.items())


def planned(field, series, seed=1, kept=()):
    seatings = plan(field, series, seed, kept)
    assert len(seatings) == series
    assert all(seats_everyone(field, seating) for seating in seatings)
    assert field.tied or all(tuple(map(len, seating)) == field.sizes for seating in seatings)
    return seatings


@st.composite
def fields(draw, most=18):
    """Any ids in any order, overlapping groups that name absent players, a past, and ties that can be met."""
    ids = st.integers(1, 40)
    players = draw(st.lists(ids, min_size=3, max_size=most, unique=True))
    size = draw(st.integers(2, 5))
    sizes = table_sizes(len(players), size, range(2, 7), bye=draw(st.booleans()))
    groups = st.lists(st.sets(st.sampled_from(players) | ids, max_size=5), max_size=3)
    earlier = draw(st.lists(st.lists(st.sampled_from(players) | ids, max_size=12, unique=True), max_size=3))
    tables = st.integers(1, len(sizes) - (sizes[-1] == 1))
    return Field(
        players=players,
        sizes=sizes,
        past=[tuple(tuple(order[at : at + size]) for at in range(0, len(order), size)) for order in earlier],
        teams=draw(groups),
        clubs=draw(groups),
        tied=draw(st.dictionaries(st.sampled_from(players), tables, max_size=2)),
    )
