"""Every rule of a season's table, on one small season that is worked by hand.

        evening 1      evening 2      evening 3
Anna    100   50       300  −60       200  100
Bert    200   20         absent       150  400
Cleo    −40  200       100  100         absent
Gast      absent       500   40         absent
"""

from fractions import Fraction

import pytest

from tournaments.standings.ranking import BY_SHEETS_WON
from tournaments.standings.scores import Score
from tournaments.standings.season_results import Contest, PlayedEvening
from tournaments.standings.season_rules import Rule
from tournaments.standings.season_tables import SeasonRanking

ANNA, BERT, CLEO, GAST = 1, 2, 3, 4
LOTS = {player: player for player in (ANNA, BERT, CLEO, GAST)}


def evening(*series, **more):
    contests = [
        Contest(number, {player: Score(points) for player, points in scores.items()})
        for number, scores in enumerate(series, 1)
    ]
    return PlayedEvening(contests, **more)


SEASON = [
    evening({ANNA: 100, BERT: 200, CLEO: -40}, {ANNA: 50, BERT: 20, CLEO: 200}),
    evening({ANNA: 300, CLEO: 100, GAST: 500}, {ANNA: -60, CLEO: 100, GAST: 40}),
    evening({ANNA: 200, BERT: 150}, {ANNA: 100, BERT: 400}),
]


def standings(evenings=SEASON, **rule):
    return SeasonRanking(evenings, Rule(**rule), LOTS, {GAST}).standings


def figures(evenings=SEASON, **rule):
    return {each.player: each.figure.points for each in standings(evenings, **rule)}


PLACES = {"method": "place-points", "place_points": [10, 6]}
AVERAGE = {"method": "average"}
FIXED = {"credit": "fixed", "credit_points": 70}
WORKED = {
    "total": ({}, [690, 770, 360, 540]),
    "each first series": ({"series": [1]}, [600, 350, 60, 500]),
    "each second series": ({"series": [2]}, [90, 420, 300, 40]),
    "place points by series": (PLACES, [6 + 6 + 6 + 0 + 10 + 6, 10 + 0 + 6 + 10, 0 + 10 + 0 + 10, 10 + 6]),
    # The evenings come to 150, 220, 160; then 240, 200, 540; then 300, 550.
    "place points by evenings": (PLACES | {"unit": "evenings"}, [0 + 6 + 6, 10 + 10, 6 + 0, 10]),
    "a guest takes no place": (PLACES | {"unit": "evenings", "without_guests": True}, [16, 20, 12]),
    "average by series": (AVERAGE, [115, Fraction(770, 4), 90, 270]),
    "average by evenings": (AVERAGE | {"unit": "evenings"}, [230, 385, 180, 540]),
    "missing series count zero": (AVERAGE | {"minimum": 5, "below_minimum": "zero"}, [115, 154, 72, 108]),
    "the best three": ({"keep": "best", "count": 3}, [600, 750, 400, 540]),
    "the best evening": ({"keep": "best", "count": 1, "unit": "evenings"}, [300, 550, 200, 540]),
    "absences are struck first": ({"keep": "strike-worst", "count": 2}, [700, 770, 360, 540]),
    "three struck": ({"keep": "strike-worst", "count": 3}, [600, 750, 400, 540]),
    "one result is always left": ({"keep": "strike-worst", "count": 9}, [300, 400, 200, 500]),
    "an average's worst": (AVERAGE | {"keep": "strike-worst", "count": 1}, [150, 250, Fraction(400, 3), 500]),
    "an average of the best": (AVERAGE | {"keep": "best", "count": 2}, [250, 300, 150, 270]),
    "a bonus for each evening": ({"bonus": 10}, [720, 790, 380, 550]),
    "a bonus for struck evenings too": ({"bonus": 10, "keep": "best", "count": 1}, [330, 420, 220, 510]),
    "a bonus after dividing": (AVERAGE | {"bonus": 1, "unit": "evenings"}, [233, 387, 182, 541]),
    "a fixed credit": (FIXED, [690, 910, 500, 820]),
    "a credit earns no bonus": (FIXED | {"unit": "evenings", "bonus": 1}, [693, 842, 432, 681]),
    "a credit once": (FIXED | {"credit_limit": 1}, [690, 840, 430, 610]),
    "a credit can be struck": (FIXED | {"keep": "best", "count": 4}, [700, 820, 470, 710]),
    "the lowest as credit": ({"credit": "lowest", "series": [1]}, [600, 350 + 100, 60 + 150, 500 - 40 + 150]),
    # 260 / 3 = 86.67, 900 / 3 and 350 / 2.
    "the average as credit": ({"credit": "average", "series": [1]}, [600, 650, 235, 500 + 87 + 175]),
    "no guest in a credit": ({"credit": "average", "series": [1], "without_guests": True}, [600, 550, 235]),
}


@pytest.mark.parametrize(("rule", "expected"), WORKED.values(), ids=WORKED)
def test_figures(rule, expected):
    assert figures(**rule) == dict(zip(LOTS, expected, strict=False))


def test_below_the_minimum_a_player_is_listed_unranked_whatever_is_credited():
    table = standings(method="average", minimum=4, credit="fixed", credit_points=300)
    assert [(each.player, each.rank, each.figure.short) for each in table] == [
        (BERT, 1, 0),  # 1370 / 6
        (CLEO, 2, 0),  # 960 / 6
        (ANNA, 3, 0),
        (GAST, None, 2),
    ]


def test_averages_are_compared_exactly():
    # 100.333… and 100.33, which print alike. Anna has the better lot.
    scores = [{ANNA: 100 + (at < 33)} | ({BERT: 100 + (at < 1)} if at < 3 else {}) for at in range(100)]
    table = standings([evening(each) for each in scores], method="average")
    assert [(each.player, each.tie_break) for each in table] == [(BERT, None), (ANNA, None)]


def test_ties_are_broken_as_in_a_tournament():
    scores = {ANNA: Score(90, 2, 1), BERT: Score(90, 2, 1), CLEO: Score(90, 3, 5), GAST: Score(90, 2, 0)}
    table = standings([PlayedEvening([Contest(1, scores)])])
    assert [(each.player, each.tie_break.key) for each in table] == [
        (CLEO, "won"),
        (GAST, "lost"),
        (ANNA, "lot"),
        (BERT, "lot"),
    ]


def test_games_to_a_target_rank_by_lists_won():
    scores = {ANNA: Score(21, sheets_won=1), BERT: Score(30)}
    season = [PlayedEvening([Contest(1, scores, BY_SHEETS_WON)])]
    for rule in ({}, {"unit": "evenings"}, AVERAGE, PLACES):
        assert list(figures(season, **rule)) == [ANNA, BERT]


def test_a_player_whose_list_is_out_is_not_absent():
    season = [SEASON[2], PlayedEvening([Contest(1, {ANNA: Score(5)}, waiting={BERT})])]
    assert figures(season, **FIXED) == figures(season, **FIXED, unit="evenings") == {ANNA: 305, BERT: 550}


def test_a_series_set_to_zero_earns_no_place_points():
    season = [PlayedEvening([Contest(1, {ANNA: Score(0), BERT: Score(-5)}, zeroed={ANNA})])]
    assert figures(season, **PLACES) == {BERT: 10, ANNA: 0}


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ({}, [100, 120]),
        ({"unit": "evenings"}, [100, 120]),
        ({"keep": "best", "count": 1}, [50, 80]),
        ({"series": [1]}, [100, 80]),
        (PLACES, [20, 12]),
        (PLACES | {"unit": "evenings"}, [6, 10]),
    ],
)
def test_a_penalty_for_the_whole_evening(rule, expected):
    season = [evening({ANNA: 100, BERT: 80}, {ANNA: 50, BERT: 40}, adjustments={ANNA: -50})]
    assert figures(season, **rule) == dict(zip(LOTS, expected, strict=False))


def test_the_race_is_the_table_after_each_evening():
    race = SeasonRanking(SEASON, Rule(), LOTS).race()
    assert {at: [each.player for each in table] for at, table in race.items()} == {
        0: [BERT, CLEO, ANNA],
        1: [GAST, ANNA, CLEO, BERT],
        2: [BERT, ANNA, GAST, CLEO],
    }


def test_the_rule_in_words():
    rule = Rule(series=[2], method="average", minimum=8, keep="best", count=10, without_guests=True)
    assert " ".join(map(str, rule.sentences)) == (
        "Each series is a result. Only series 2 of each evening counts. The average decides. "
        "A player needs 8 results to be ranked. The best 10 results count. Guests are left out."
    )
