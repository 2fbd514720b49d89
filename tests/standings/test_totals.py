"""Struck series, finals and shared places, in plain figures."""

from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from tournaments.standings.metrics import GAMES_WON, POINTS
from tournaments.standings.ranking import BY_POINTS, BY_SHEETS_WON, Order, rank
from tournaments.standings.scores import Score
from tournaments.standings.totals import SeriesScores, Totals

OTHER = {2: Score(1)}


def series_of(*points, finals=()):
    """Player 1's, who misses a series with None. `finals` has the size of the field by series."""
    return [
        SeriesScores(n, OTHER if own is None else {1: Score(own), **OTHER}, dict(finals).get(n))
        for n, own in enumerate(points, 1)
    ]


@given(st.lists(st.none() | st.integers(-500, 1500), min_size=1, max_size=6), st.integers(0, 7))
def test_striking_leaves_the_best_that_were_played(points, strikes):
    played = [each for each in points if each is not None]
    kept = min(max(len(points) - strikes, 1), len(played))
    total = Totals(series_of(*points), BY_POINTS, struck_series=strikes).of(1)
    assert total.points == max(map(sum, combinations(played, kept)))
    assert total.points == total.all_points - sum(points[number - 1] for number in total.struck)
    assert total.all_points == sum(played)


def test_a_struck_series_takes_its_games_along_and_lists_won_come_before_points():
    series = [SeriesScores(1, {1: Score(90, 7, 3)}), SeriesScores(2, {1: Score(21, 2, 1, sheets_won=1)})]
    assert Totals(series, BY_POINTS, struck_series=1).of(1).score == Score(90, 7, 3)
    assert Totals(series, BY_SHEETS_WON, struck_series=1).of(1).score == Score(21, 2, 1, 1)


def test_a_penalty_cannot_be_struck_away():
    series = [*series_of(800, 500), SeriesScores(3, {1: Score()}, zeroed={1})]
    total = Totals(series, BY_POINTS, struck_series=1).of(1, adjustment=-30)
    assert (total.struck, total.points) == ((2,), 770)


def test_a_series_counts_from_its_first_result():
    seated = SeriesScores(3, {1: Score(), 2: Score()}, waiting={1, 2})
    assert Totals([*series_of(800, 500), seated], BY_POINTS, struck_series=1).of(1).points == 800
    begun = SeriesScores(3, {1: Score(), 2: Score(5)}, waiting={1})
    assert Totals([*series_of(800, 500), begun], BY_POINTS, struck_series=1).of(1).points == 1300
    final = SeriesScores(3, {1: Score()}, best=1, waiting={1})
    assert Totals([*series_of(800, 500), final], BY_POINTS, final_carries=0).of(1).points == 1300


def test_a_final_is_never_struck():
    total = Totals(series_of(800, 500, 10, finals={3: 4}), BY_POINTS, struck_series=1).of(1)
    assert (total.points, total.stage, total.carried) == (810, 0, None)


def test_each_cut_starts_afresh_and_a_final_can_have_two_series():
    finals = {2: 8, 3: 4, 4: 4}
    winner = Totals(series_of(1000, 300, 50, 7, finals=finals), BY_POINTS, final_carries=50).of(1)
    assert (winner.stage, winner.carried, winner.points) == (2, (500 + 300) // 2, 457)
    beaten = Totals(series_of(1000, 300, None, None, finals=finals), BY_POINTS, final_carries=50).of(1)
    assert (beaten.stage, beaten.points) == (1, 800)


def test_a_share_is_of_lists_won_too_where_they_rank_and_zero_is_zero():
    series = [SeriesScores(1, {1: Score(41, 9, 3, 3)}), SeriesScores(2, {1: Score(1, 1, 1, 1)}, best=2)]
    assert Totals(series, BY_SHEETS_WON, final_carries=50).of(1).score == Score(22, 10, 4, 3)
    assert Totals(series, BY_SHEETS_WON, final_carries=0).of(1).score == Score(1, 1, 1, 1)


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 2)), max_size=9))
def test_a_shared_place_is_one_more_than_those_who_are_ahead(figures):
    scores = {key: Score(*each) for key, each in enumerate(figures)}
    places = rank(scores, {key: key for key in scores}, Order((POINTS,), (GAMES_WON,), share_places=True))
    assert len(places) == len(figures)
    for place in places:
        own = figures[place.key]
        assert place.rank == 1 + sum(other > own for other in figures)
        parted = any(other[0] == own[0] and other != own for other in figures)
        assert place.tie_break == (GAMES_WON if parted else None)
