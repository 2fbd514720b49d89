"""A plan that meets the changes of the day."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.seating.counting import field_of, fields, keeps_ties, planned, repeats, together
from tournaments.seating import by_lot


@pytest.mark.parametrize(("players", "series", "played"), [(28, 9, 0), (23, 6, 2), (12, 4, 1), (9, 3, 2)])
def test_a_plan_that_fits_stands_whatever_the_seed(players, series, played):
    whole = planned(field_of(players), series)
    field = field_of(players, past=whole[:played])
    assert planned(field, series - played, 99, whole[played:]) == whole[played:]


def test_a_dropped_series_leaves_the_others():
    whole = planned(field_of(24), 6)
    assert planned(field_of(24, past=whole[:2]), 3, 2, whole[2:]) == whole[2:5]


@pytest.mark.parametrize(
    ("players", "before", "after", "played"), [(28, 4, 9, 4), (24, 3, 7, 1), (31, 5, 10, 2), (36, 3, 11, 3)]
)
def test_added_series_reach_the_limit_and_leave_the_others(players, before, after, played):
    whole = planned(field_of(players), before)
    rest = planned(field_of(players, past=whole[:played]), after - played, 2, whole[played:])
    assert rest[: before - played] == whole[played:]
    assert repeats(whole[:played] + rest) == 0


@pytest.mark.parametrize(
    ("before", "after", "series"),
    [(23, 24, 7), (21, 24, 7), (28, 27, 9), (40, 41, 8), (41, 38, 6), (100, 103, 8)],
)
def test_arrivals_and_leavers_cost_no_repeats(before, after, series):
    whole = planned(field_of(before), series)
    assert repeats(whole[:2] + planned(field_of(after, past=whole[:2]), series - 2, 2, whole[2:])) == 0


def test_a_leaver_from_full_tables_moves_nobody_else():
    whole = planned(field_of(24), 5)
    rest = planned(field_of(23, past=whole[:1]), 4, 2, whole[1:])
    for old, new in zip(whole[1:], rest, strict=True):
        assert {frozenset(table) - {24} for table in old} == set(map(frozenset, new))


@pytest.mark.parametrize(("players", "series"), [(16, 5), (28, 9), (60, 6)])
def test_a_first_series_by_lot_costs_no_repeats(players, series):
    whole, lot = planned(field_of(players), series), by_lot(field_of(players), 7)
    assert repeats([lot, *planned(field_of(players, past=[lot]), series - 1, 2, whole[1:])]) == 0


@pytest.mark.parametrize("wish", ["teams", "clubs"])
def test_new_mates_are_parted(wish):
    whole = planned(field_of(32), 4)
    mates = [whole[1][0]]
    rest = planned(field_of(32, past=whole[:1], **{wish: mates}), 3, 2, whole[1:])
    assert (together(rest, mates), repeats(whole[:1] + rest)) == (0, 0)


def test_a_new_tie_only_renumbers_tables():
    whole = planned(field_of(24), 4)
    field = field_of(24, tied={5: 2})
    for old, new in zip(whole, planned(field, 4, 2, whole), strict=True):
        assert keeps_ties(field, new)
        assert set(map(frozenset, old)) == set(map(frozenset, new))


@given(fields(most=12), fields(most=12), st.integers(1, 3))
@settings(max_examples=25)
def test_any_plan_can_be_made_to_fit_any_field(before, after, series):
    kept = planned(replace(before, past=()), 2)
    assert all(keeps_ties(after, seating) for seating in planned(after, series, 2, kept))
