from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from tournaments.standings.scores import Score
from tournaments.standings.season_results import Contest, PlayedEvening
from tournaments.standings.season_rules import BelowMinimum, Credit, Keep, Method, Rule, Unit
from tournaments.standings.season_tables import SeasonRanking

PLAYERS = range(5)
GUEST = 0
LOTS = {player: player for player in PLAYERS}

scores = st.dictionaries(st.sampled_from(PLAYERS), st.builds(Score, st.integers(-9, 20), st.integers(0, 2)))
evenings = st.builds(
    lambda series, adjustments: PlayedEvening([Contest(*each) for each in enumerate(series, 1)], adjustments),
    st.lists(scores, max_size=3),
    st.dictionaries(st.sampled_from(PLAYERS), st.integers(-5, 5), max_size=1),
)
seasons = st.lists(evenings, max_size=5)
rules = st.builds(
    Rule,
    unit=st.sampled_from(Unit),
    series=st.sampled_from([(), (1,), (2, 3)]),
    method=st.sampled_from(Method),
    place_points=st.just([5, 3, 1]),
    minimum=st.integers(0, 4),
    below_minimum=st.sampled_from(BelowMinimum),
    keep=st.sampled_from(Keep),
    count=st.integers(1, 4),
    bonus=st.integers(0, 3),
    credit=st.sampled_from(Credit),
    credit_points=st.integers(-2, 5),
    credit_limit=st.sampled_from([None, 1, 2]),
    without_guests=st.booleans(),
)


def ranking(season, rule):
    return SeasonRanking(season, rule, LOTS, {GUEST})


def outline(standings):
    return [(each.player, each.rank, each.figure.points) for each in standings]


@given(seasons, rules)
def test_ranks_follow_the_figures_without_a_gap(season, rule):
    ranked = [each for each in ranking(season, rule).standings if each.rank]
    assert [each.rank for each in ranked] == list(range(1, len(ranked) + 1))
    assert [each.figure.points for each in ranked] == sorted(
        (each.figure.points for each in ranked), reverse=True
    )


@given(seasons, st.sampled_from(Unit))
def test_a_total_is_all_that_was_scored(season, unit):
    for standing in ranking(season, Rule(unit=unit)).standings:
        player = standing.player
        played = sum(series.scores.get(player, Score()).points for each in season for series in each.series)
        assert standing.figure.points == played + sum(each.adjustments.get(player, 0) for each in season)


@given(seasons, rules)
def test_nothing_struck_is_better_than_what_counts(season, rule):
    for standing in ranking(season, rule).standings:
        figure = standing.figure
        for struck in figure.struck:
            assert all(
                result.worth.points >= figure.results[struck].worth.points
                for index, result in enumerate(figure.results)
                if index not in figure.struck and result.source in ("played", "credit", "missing")
            )


@given(seasons, rules)
def test_a_guest_who_is_left_out_might_as_well_not_have_come(season, rule):
    def without_guest(series):
        return replace(series, scores={key: score for key, score in series.scores.items() if key != GUEST})

    members_only = [replace(each, series=list(map(without_guest, each.series))) for each in season]
    rule = replace(rule, without_guests=True)
    assert outline(ranking(season, rule).standings) == outline(ranking(members_only, rule).standings)


@given(seasons, rules)
def test_the_race_has_the_table_of_each_shorter_season(season, rule):
    for evening, standings in ranking(season, rule).race().items():
        assert outline(standings) == outline(ranking(season[: evening + 1], rule).standings)


@given(seasons, rules)
def test_the_order_of_evenings_does_not_matter(season, rule):
    # A limited credit goes to the first absences.
    rule = replace(rule, credit_limit=None)
    assert outline(ranking(season, rule).standings) == outline(ranking(season[::-1], rule).standings)
