"""A league's fixtures, for every size."""

import datetime
from collections import Counter
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.engines.errors import RuleError
from tournaments.seating.fixtures.draws import draw_fixtures
from tournaments.seating.fixtures.fairness import Planned, meetings_in_words, unfairness
from tournaments.seating.fixtures.meetings import search
from tournaments.seating.fixtures.shapes import shape_for


def meetings(days, teams):
    met = Counter(pair for day in days for match in day for pair in combinations(sorted(match), 2))
    return {met[pair] for pair in combinations(range(teams), 2)}


def drawn(teams, seed=1, clubs=(), **wishes):
    days = draw_fixtures(shape_for(teams, **wishes), seed, clubs)
    return [[match.teams for match in day] for day in days], [match for day in days for match in day]


def assert_playable(days, teams, size):
    for day in days:
        playing = [team for match in day for team in match]
        assert len(playing) == len(set(playing)) == size * len(day)
    played = Counter(team for day in days for match in day for team in match)
    assert sorted(played) == list(range(teams))
    assert len(set(played.values())) == 1


@pytest.mark.parametrize("teams", range(4, 33))
def test_all_play_equally_often_and_meet_and_host_evenly(teams):
    days, matches = drawn(teams)
    assert_playable(days, teams, 5 if teams in (5, 20, 25) else 4)
    often = meetings(days, teams)
    assert max(often) - min(often) <= (2 if teams in (13, 20) else 1)
    hosted = [sum(match.host == team for match in matches) for team in range(teams)]
    assert max(hosted) - min(hosted) <= 1
    assert all(match.host in (None, *match.teams) for match in matches)


@pytest.mark.parametrize(("teams", "days", "times"), [(16, 5, 1), (16, 10, 2), (25, 6, 1), (28, 9, 1)])
def test_round_robins(teams, days, times):
    assert meetings(drawn(teams, most_days=days)[0], teams) == {times}


def test_twenty_teams_play_five_days_and_each_hosts_once():
    days, matches = drawn(20)
    assert [len(day) for day in days] == [4] * 5
    assert sorted(match.host for match in matches) == list(range(20))


def test_a_seed_gives_its_draw_again():
    assert drawn(16, seed=7) == drawn(16, seed=7) != drawn(16, seed=8)


@settings(max_examples=25)
@given(st.integers(5, 32), st.sampled_from([3, 4, 5]), st.integers(9, 12))
def test_any_wish_can_be_played(teams, size, most_days):
    days = search(shape_for(teams, field_size=size, most_days=most_days), Random(1), 300)
    assert len(days) <= most_days
    assert_playable(days, teams, size)


def test_the_search_finds_fifteen_teams_five_days_without_a_repeat():
    assert meetings(drawn(15, most_days=5)[0], 15) == {0, 1}


@pytest.mark.parametrize(("teams", "sizes"), [(16, [4, 3, 3, 2, 2]), (20, [5, 3, 3, 2, 2, 4]), (7, [3])])
def test_a_clubs_teams_meet_on_the_first_day(teams, sizes):
    numbers = iter(range(teams))
    clubs = [{next(numbers) for _team in range(size)} for size in sizes]
    for seed in range(5):
        first_day = drawn(teams, seed, clubs)[0][0]
        assert all(any(club <= set(match) for match in first_day) for club in clubs)


def test_clubs_that_do_not_fit_still_get_fixtures():
    assert_playable(drawn(16, clubs=[set(range(7)), {7, 8, 9}, {10, 11, 12}, {13, 14, 15}])[0], 16, 4)


def test_too_few_days_are_refused_with_the_number_needed():
    with pytest.raises(RuleError, match="7 teams need at least 7 days"):
        shape_for(7, most_days=5)


def test_fairness_in_words():
    march, april, may = (datetime.date(2027, month, 3) for month in (3, 4, 5))
    matches = [
        Planned(1, april, "AB", "A"),
        Planned(1, march, "CD", "C"),
        Planned(2, march, "AC", None, "Hall"),
        Planned(2, may, "BD", None, "Inn"),
    ]
    assert meetings_in_words(matches).render() == "Of all pairs of teams, 2 meet 0×, 4 meet 1×."
    assert [each.render() for each in unfairness(matches, [{"A", "B"}, {"C", "D"}])] == [
        "Matches at home: 1 for A, C, where 0 is usual.",
        "The matches of days 1 and 2 fall on one date for C.",
        "The last day's matches are on different dates, so the later teams know what they need.",
        "The last day is not played at one venue.",
        "A and B are of one club, and do not meet first.",
    ]
