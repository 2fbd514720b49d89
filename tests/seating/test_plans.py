from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.seating.counting import (
    field_of,
    fields,
    groups_of,
    keeps_ties,
    planned,
    repeats,
    together,
    turns_at,
)
from tournaments.seating import by_lot, by_standing, plan


def pairs(seatings):
    return Counter(
        pair for seating in seatings for table in seating for pair in combinations(sorted(table), 2)
    )


@pytest.mark.parametrize(
    ("players", "series"),
    [
        *[(13, 4), (14, 4), (15, 5), (16, 5), (17, 5), (20, 5), (21, 7), (24, 7), (25, 8), (28, 9), (29, 9)],
        *[(30, 10), (32, 10), (33, 11), (36, 11), (40, 13), (44, 14), (48, 15), (60, 19), (64, 21)],
        *[(players, 8) for players in range(38, 121, 3)],
    ],
)
def test_nobody_meets_twice(players, series):
    assert repeats(planned(field_of(players), series)) == 0


@pytest.mark.parametrize(
    ("players", "size", "series"), [(2, 2, 1), (18, 2, 17), (15, 3, 7), (27, 3, 13), (25, 5, 6), (42, 6, 7)]
)
def test_other_table_sizes(players, size, series):
    assert repeats(planned(field_of(players, size), series)) == 0


def test_a_round_robin_gives_everyone_one_bye():
    field = field_of(11, 2, bye=True)
    seatings = planned(field, 11)
    assert repeats(seatings) == 0
    assert turns_at(1, seatings, field) == [1] * 11


def test_a_double_round_robin_has_no_third_meeting():
    assert set(pairs(planned(field_of(8, 2), 14)).values()) == {2}


@pytest.mark.parametrize(
    ("players", "series", "fewest"),
    [
        (4, 3, 12),  # the same six pairs, twice more
        (8, 2, 4),  # at best, each table takes two from each earlier one
        (12, 2, 3),  # four players from three tables: one old pair at each
        (16, 6, 24),  # 144 meetings, and only 120 pairs
    ],
)
def test_beyond_the_limit_repeats_are_fewest(players, series, fewest):
    assert repeats(planned(field_of(players), series)) == fewest


@pytest.mark.parametrize(
    ("players", "members", "series"),
    [(16, 4, 4), (20, 5, 5), (23, 4, 6), (24, 3, 7), (28, 4, 8), (32, 8, 8), (36, 4, 10), (40, 4, 8)],
)
def test_teams_sit_apart_without_repeats(players, members, series):
    field = field_of(players, teams=groups_of(members, players))
    seatings = planned(field, series)
    assert (together(seatings, field.teams), repeats(seatings)) == (0, 0)


def test_repeats_give_way_to_teams_and_clubs_to_repeats():
    groups = groups_of(4, 16)
    with_teams, with_clubs = planned(field_of(16, teams=groups), 5), planned(field_of(16, clubs=groups), 5)
    assert (together(with_teams, groups), repeats(with_teams)) == (0, 24)
    assert (together(with_clubs, groups), repeats(with_clubs)) == (24, 0)


def test_clubs_sit_apart_where_there_is_room():
    field = field_of(48, teams=groups_of(4, 48), clubs=[range(first, 49, 6) for first in range(1, 7)])
    seatings = planned(field, 5)
    assert together(seatings, [*field.teams, *field.clubs]) == repeats(seatings) == 0


@pytest.mark.parametrize(("players", "series"), [(15, 5), (21, 4), (30, 4), (45, 6), (101, 8)])
def test_tables_of_three_are_shared_evenly(players, series):
    field = field_of(players)
    turns = turns_at(3, planned(field, series), field)
    assert max(turns) - min(turns) <= 1


def test_tables_of_three_in_the_past_count():
    field = field_of(39, past=[by_lot(field_of(39), seed) for seed in (1, 2)])
    had_one = {player for seating in field.past for player in seating[-1]}
    assert all(had_one.isdisjoint(seating[-1]) for seating in planned(field, 6))


@given(st.integers(4, 30), st.integers(0, 99))
@settings(max_examples=20)
def test_each_player_has_each_seat_once_in_four_series(tables, seed):
    seatings = planned(field_of(4 * tables), 8 if tables > 6 else 4, seed)
    for first in range(0, len(seatings), 4):
        seats = {
            seat for seating in seatings[first : first + 4] for table in seating for seat in enumerate(table)
        }
        assert len(seats) == 4 * 4 * tables


def test_seats_in_the_past_count():
    field = field_of(40, past=[by_lot(field_of(40), 1)])
    seatings = [*field.past, *planned(field, 3)]
    seats = {seat for seating in seatings for table in seating for seat in enumerate(table)}
    # Seats by lot would give about 109 different ones of the 160.
    assert len(seats) >= 150


@pytest.mark.parametrize(
    ("players", "series", "tied"), [(16, 5, {7: 3}), (15, 5, {7: 1}), (28, 7, {1: 1, 2: 2, 3: 7})]
)
def test_ties_cost_no_repeats(players, series, tied):
    field = field_of(players, tied=tied)
    seatings = planned(field, series)
    assert all(keeps_ties(field, seating) for seating in seatings)
    assert repeats(seatings) == 0


def test_a_tie_leaves_the_threes_last_where_there_is_room():
    field = field_of(42, tied={1: 1})
    assert all(tuple(map(len, seating)) == field.sizes for seating in planned(field, 6))


@given(fields(most=14), st.integers(0, 3), st.integers(0, 99))
@settings(max_examples=40)
def test_any_field_is_seated_and_its_ties_hold(field, series, seed):
    assert all(keeps_ties(field, seating) for seating in planned(field, series, seed))


def test_seeds_decide_who_meets():
    one, again, other = (planned(field_of(40), 4, seed) for seed in (1, 1, 2))
    assert one == again
    # By chance alone, 12 in 39 of the 240 pairs would be in both.
    assert len(pairs(one) & pairs(other)) < 110


@pytest.mark.parametrize("draw", [by_lot, by_standing, lambda field, seed: plan(field, 3, seed)[0]])
def test_chance_comes_only_from_the_method_that_python_keeps_stable(draw, monkeypatch):
    field = field_of(18, teams=groups_of(3, 18), tied={1: 2})
    expected = draw(field, 5)
    for method in ("getrandbits", "shuffle", "choice", "choices", "sample", "randrange", "uniform"):
        monkeypatch.setattr(Random, method, None)
    assert draw(replace(field, teams=[list(reversed(team)) for team in field.teams]), 5) == expected
