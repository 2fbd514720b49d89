"""Match points and the table's order."""

from hypothesis import given
from hypothesis import strategies as st

from tournaments.standings.league_tables import Tally, league_places, series_tallies
from tournaments.standings.scores import Score

LOTS = {"A": 4, "B": 3, "C": 2, "D": 1}


def earned(scores, **choices):
    return {team: tally.match_points for team, tally in series_tallies(scores, LOTS, **choices).items()}


def test_level_teams_are_parted_by_games_won_then_lost_then_the_lot():
    scores = {"A": Score(900, 10, 3), "B": Score(900, 9, 1), "C": Score(900, 9, 2), "D": Score(900, 9, 2)}
    assert earned(scores) == {"A": 3, "B": 2, "D": 1, "C": 0}
    assert earned(scores, level_teams_share=True) == dict.fromkeys("ABCD", 1.5)


def test_three_level_teams_share_their_three_places():
    scores = {"A": Score(900), "B": Score(900), "C": Score(100), "D": Score(900)}
    assert earned(scores, level_teams_share=True) == {"A": 2, "B": 2, "D": 2, "C": 0}


@given(st.lists(st.integers(-2, 2), min_size=1, max_size=5), st.integers(0, 2), st.booleans())
def test_a_series_gives_out_the_best_places_and_no_more(totals, absent, share):
    field = len(totals) + absent
    scores = dict(enumerate(map(Score, totals)))
    lots = {team: team for team in range(field)}
    tallies = series_tallies(scores, lots, absent=range(len(totals), field), level_teams_share=share)
    assert Tally.sum(tallies.values()).match_points == sum(range(absent, field))
    assert {tally.match_points + tally.against for tally in tallies.values()} == {field - 1}


def test_the_table_goes_by_match_points_game_points_games_and_the_lot():
    tallies = {
        "A": Tally(5, 4, 100, 9, 1),
        "B": Tally(5, 13, 100, 9, 1),
        "C": Tally(5, 4, 100, 9, 2),
        "D": Tally(5, 4, 100, 10, 9),
        "E": Tally(5, 4, 101),
        "F": Tally(5.5, 30, 0),
    }
    places = league_places(tallies, LOTS | {"E": 9, "F": 9})
    assert [(place.key, place.tie_break and place.tie_break.key) for place in places] == [
        ("F", None), ("E", None), ("D", "won"), ("B", "lot"), ("A", "lot"), ("C", "lost"),
    ]  # fmt: skip
