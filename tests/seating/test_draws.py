from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.seating.counting import (
    field_of,
    fields,
    groups_of,
    keeps_ties,
    repeats,
    seats_everyone,
    together,
    turns_at,
)
from tournaments.seating import by_lot, by_standing, review

both_ways = pytest.mark.parametrize("draw", [by_lot, by_standing])


@both_ways
@given(field=fields(), seed=st.integers(0, 99))
def test_everyone_sits_once_and_ties_hold(draw, field, seed):
    seating = draw(field, seed)
    assert seats_everyone(field, seating)
    assert keeps_ties(field, seating)
    assert field.tied or tuple(map(len, seating)) == field.sizes


@both_ways
@pytest.mark.parametrize("players", [16, 19, 60])
def test_teams_and_clubs_sit_apart(draw, players):
    tables = -(-players // 4)
    field = field_of(players, teams=groups_of(4, players), clubs=[range(1, 3 * tables, 3)])
    assert together([draw(field, 1)], [*field.teams, *field.clubs]) == 0


@both_ways
def test_clubs_give_way_to_teams(draw):
    field = field_of(4, 2, teams=[{1, 2}, {1, 3}], clubs=[{1, 4}, {2, 3}])
    assert {frozenset(table) for table in draw(field, 1)} == {frozenset({1, 4}), frozenset({2, 3})}


@both_ways
def test_everyone_has_a_bye_before_anyone_has_two(draw):
    field = field_of(7, 2, bye=True)
    for seed in range(7):
        field = replace(field, past=[*field.past, draw(field, seed)])
    assert turns_at(1, field.past, field) == [1] * 7


@both_ways
def test_ties_that_cannot_be_met_give_way(draw):
    field = field_of(6, 2, tied={1: 1, 2: 1, 3: 1, 4: 9})
    assert sorted(review(field, [draw(field, 1)]).untied) == [(1, 3, 1), (1, 4, 9)]


def test_a_lot_gives_each_seat_and_opponent_a_fair_chance():
    field = field_of(8, teams=[{1, 2}])
    draws = [by_lot(field, seed) for seed in range(1200)]
    seats = Counter((seating[0] + seating[1]).index(1) for seating in draws)
    opponents = Counter(other for seating in draws for table in seating if 1 in table for other in table)
    # Four standard deviations around 1200 / 8 and 1200 / 2.
    assert all(104 < seats[seat] < 196 for seat in range(8))
    assert all(530 < opponents[other] < 670 for other in range(3, 9))


def test_a_lot_ignores_the_past():
    first = by_lot(field_of(18), 1)
    assert by_lot(field_of(18, past=[first]), 1) == first


def test_standing_fills_tables_in_order_despite_repeats():
    expected = ((9, 3, 7, 1), (10, 2, 8), (4, 6, 5))
    field = replace(field_of(10, past=[expected]), players=[9, 3, 7, 1, 10, 2, 8, 4, 6, 5])
    assert by_standing(field, 1) == expected
    assert repeats([*field.past, expected]) == 12


def test_standing_moves_the_team_mate_who_is_nearest_another_table():
    assert by_standing(field_of(12, teams=[{5, 7}]), 1) == ((1, 2, 3, 5), (4, 6, 7, 8), (9, 10, 11, 12))


def test_standing_meets_a_tie_by_numbering():
    assert by_standing(field_of(12, tied={10: 1}), 1) == ((9, 10, 11, 12), (5, 6, 7, 8), (1, 2, 3, 4))


def test_standing_gives_the_bye_to_the_last_who_has_had_none():
    field = field_of(5, 2, bye=True, past=[((1, 2), (3, 4), (5,)), ((1, 2), (3, 5), (4,))])
    assert by_standing(field, 1) == ((1, 2), (4, 5), (3,))


@settings(max_examples=15)
@given(st.permutations(range(1, 10)))
def test_no_seating_moves_players_fewer_places(order):
    teams = [order[:3], order[3:6], order[6:8]]

    def faults(seating):
        moves = [max(0, 3 * at + 1 - place, place - 3 * at - 3) for at in range(3) for place in seating[at]]
        return together([seating], teams), sum(moves)

    every_seating = [
        (first, second, set(order) - {*first, *second})
        for first in combinations(order, 3)
        for second in combinations(set(order) - set(first), 3)
    ]
    assert faults(by_standing(field_of(9, teams=teams), 1)) == min(map(faults, every_seating))
