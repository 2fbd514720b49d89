from collections import namedtuple

from hypothesis import given
from hypothesis import strategies as st

from tournaments.standings.metrics import POINTS, Metric
from tournaments.standings.ranking import BY_POINTS, BY_SHEETS_WON, Order, place_points, rank
from tournaments.standings.scores import Score


def ranked(scores, order=BY_POINTS, unknown=()):
    lots = {key: ord(key) for key in scores}
    return [
        (place.key, place.tie_break and place.tie_break.key)
        for place in rank(scores, lots, order, set(unknown))
    ]


def test_points_then_more_won_then_fewer_lost_then_the_lot():
    scores = {
        "F": Score(900, 8, 1),
        "E": Score(900, 8, 1),
        "D": Score(900, 8, 0),
        "C": Score(900, 9, 5),
        "B": Score(901, 1, 9),
        "A": Score(-5, 20, 0),
    }
    assert ranked(scores) == [
        ("B", None),
        ("C", "won"),
        ("D", "lost"),
        ("E", "lot"),
        ("F", "lot"),
        ("A", None),
    ]


def test_games_to_a_target_rank_by_sheets_won_first():
    scores = {"A": Score(60, sheets_won=1), "B": Score(42, sheets_won=2), "C": Score(43, sheets_won=2)}
    assert ranked(scores, BY_SHEETS_WON) == [("C", None), ("B", None), ("A", None)]


def test_level_players_share_the_better_place_and_the_next_is_skipped():
    scores = {"A": Score(9), "B": Score(9), "C": Score(4)}
    assert place_points(scores, BY_POINTS, [10, 6, 3]) == {"A": 10, "B": 10, "C": 3}


small = st.integers(0, 2)


@given(st.lists(st.builds(Score, small, small, small), max_size=12), st.randoms())
def test_the_ranking_follows_the_rule_whatever_the_order_of_entry(scores, random):
    keys = list(range(len(scores)))
    lots = dict(zip(keys, random.sample(range(100), len(keys)), strict=True))
    random.shuffle(keys)
    places = rank({key: scores[key] for key in keys}, lots, BY_POINTS)
    assert [place.rank for place in places] == list(range(1, len(scores) + 1))
    by_rule = sorted(
        keys, key=lambda key: (-scores[key].points, -scores[key].won, scores[key].lost, lots[key])
    )
    assert [place.key for place in places] == by_rule
    for place in places:
        level = [score for score in scores if score.points == scores[place.key].points]
        assert (place.tie_break is not None) == (len(level) > 1)


def test_games_part_nobody_from_someone_whose_games_are_unknown():
    scores = {"A": Score(9), "B": Score(9, 2), "C": Score(9, 3), "D": Score(5, 1), "E": Score(5, 2)}
    assert ranked(scores, unknown={"A"}) == [
        ("A", "lot"),
        ("B", "lot"),
        ("C", "lot"),
        ("E", "won"),
        ("D", "won"),
    ]


def test_a_further_metric_ranks_any_rows_that_have_its_figure():
    team = namedtuple("Team", "match_points points")
    league = Order(main=(Metric("match_points", "match points"),), tie_breaks=(POINTS,))
    teams = {"A": team(3, 9000), "B": team(6, 100), "C": team(3, 9000), "D": team(6, 200), "E": team(5, 0)}
    assert ranked(teams, league) == [
        ("D", "points"),
        ("B", "points"),
        ("E", None),
        ("A", "lot"),
        ("C", "lot"),
    ]


@given(st.lists(st.builds(Score, small, small, small, small), max_size=12), st.integers(1, 4))
def test_the_contenders_hold_the_first_places(scores, places):
    rows = dict(zip("ABCDEFGHIJKL", scores, strict=False))
    for order in (BY_POINTS, BY_SHEETS_WON):
        contenders = {key: rows[key] for key in order.contenders(rows, Score._fields, places)}
        assert ranked(contenders, order)[:places] == ranked(rows, order)[:places]
