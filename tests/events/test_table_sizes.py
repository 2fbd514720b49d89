"""In no game does a table's size decide places."""

import pytest

from tests.seasons.year import NAMES, Year
from tests.support.days import Day
from tests.transfer.lists import send
from tournaments.events.models import Tournament

TABLES = [[1, 2, 3, 4], [5, 6, 7], [8, 9, 10]]
ONE_ROUND = {"rounds": 1, "target": None}


def played(organiser, game, rules, *totals, series=1):
    tables = TABLES[: len(totals)]
    day = Day(organiser, sum(map(len, tables)), series=series, game=game, rules=rules)
    for sheet, of_table in zip(day.seat(tables), totals, strict=True):
        day.totals(sheet, *of_table)
    return day


def points(day):
    return [total for _number, total in sorted(day.points().items())]


def test_whoever_wins_every_deal_of_a_mixed_event_is_first_at_any_table(organiser, stranger):
    day = played(organiser, "imohori", ONE_ROUND, (12, 8, 4, 0), (6, 3, 0), (3, 3, 3), series=2)
    day.do("set-game", series=2, game="skat")
    # Two firsts, a third, four fourths at the average, an eighth, and two ninths.
    assert points(day) == [40, 31, 23, 22, 40, 28, 22, 28, 28, 28]
    assert day.standings()["series"][0]["converted_to"] == 4
    assert "converted to a table of 4" in stranger.page(day.url)


@pytest.mark.parametrize(
    ("game", "rules", "four", "three", "converted"),
    [
        # Seat 1 wins each deal of a round, and every hand that is left is worth 5.
        ("only-one", {}, (12, 8, 4, 0), (6, 3, 0), [12, 6, 0]),
        ("page-one", {}, (60, 0, 0, 0), (30, 0, 0), [60, 0, 0]),
        ("page-one", {"payment": "penalty"}, (0, -20, -20, -20), (0, -15, -15), [0, -20, -20]),
        ("page-one", {"payment": "zero-sum"}, (60, -20, -20, -20), (30, -15, -15), [60, -20, -20]),
        ("seven-bridge", {}, (60, -20, -20, -20), (30, -15, -15), [60, -20, -20]),
        # Everybody wins one deal.
        ("page-one", {}, (15, 15, 15, 15), (10, 10, 10), [15, 15, 15]),
        ("page-one", {"payment": "penalty"}, (-15, -15, -15, -15), (-10, -10, -10), [-15, -15, -15]),
        # Seat 1 takes all 11 points of each deal.
        ("casino", {}, (44, 0, 0, 0), (33, 0, 0), [44, 0, 0]),
        ("casino", {}, (11, 11, 11, 11), (11, 11, 11), [11, 11, 11]),
    ],
)
def test_equal_play_counts_the_same_at_four_and_at_three(organiser, game, rules, four, three, converted):
    assert points(played(organiser, game, ONE_ROUND | rules, four, three)) == [*four, *converted]


def test_losers_who_share_a_target_pay_the_same_at_any_table(organiser):
    day = played(organiser, "seven-bridge", {"target": 60}, (60, -20, -20, -20), (60, -30, -30))
    assert points(day) == [60, -30, -30, -30, 60, -30, -30]


@pytest.mark.parametrize(
    ("game", "rules", "four", "three"),
    [
        ("skat", {}, (900, 800, 700, 600), (950, 500, 20)),
        ("page-one", {"target": 20}, (21, 9, 3, 0), (20, 12, 0)),
        ("casino", {"rounds": 6, "target": 21}, (21, 9, 9, 5), (22, 6, 5)),
    ],
)
def test_skats_rounds_and_a_target_level_the_tables_by_themselves(organiser, game, rules, four, three):
    assert points(played(organiser, game, rules, four, three)) == [*four, *three]


def test_tables_of_one_size_are_not_converted(organiser):
    day = Day(organiser, 6, series=1, game="imohori", rules=ONE_ROUND)
    for sheet in day.seat([[1, 2, 3], [4, 5, 6]]):
        day.totals(sheet, 6, 3, 0)
    assert points(day) == [6, 3, 0] * 2


def test_the_list_and_a_penalty_keep_their_own_points(organiser):
    day = played(organiser, "imohori", ONE_ROUND, (12, 8, 4, 0), (6, 3, 0))
    day.do("adjust", player=5, series=1, points=-1, reason="Late")
    assert day.points()[5] == 11
    sheet = organiser.api("GET", day.route + "series/")[0]["tables"][1]["sheet"]
    assert day.sheet(sheet)["result"]["totals"] == [6, 3, 0]


def test_a_table_that_shrinks_is_converted_deal_by_deal(organiser):
    day = Day(organiser, series=1, game="imohori", rules={"rounds": 2})
    full, shrinking = day.seat([[1, 2, 3, 4], [5, 6, 7, 8]])
    day.totals(full, 24, 16, 8, 0)
    for _deal in range(4):
        day.deal(shrinking, {"order": [1, 4, 2, 3]})
    day.do("leave", player=8, their_table="goes-on")
    for _deal in range(3):
        day.deal(shrinking, {"order": [1, 2, 3]})
    assert day.sheet(shrinking)["result"]["totals"] == [18, 7, 0, 8]
    totals = day.points()
    assert (totals[5], totals[7], totals[8]) == (24, 0, 8)


def test_a_bye_without_a_target_is_worth_what_the_winners_made(organiser):
    day = Day(organiser, 5, series=1, game="casino", rules=ONE_ROUND)
    for sheet, totals in zip(day.seat(bye=True), [(12, 10), (4, 18)], strict=True):
        day.totals(sheet, *totals)
    assert sorted(points(day)) == [4, 10, 12, 15, 18]


def test_a_season_adds_up_evenings_at_the_usual_table(organiser):
    year, game = Year(organiser), {"game": "imohori", "rules": ONE_ROUND}
    year.evening((6, 3, 0), names=NAMES[1:], **game)
    assert year.figures() == {"Bert": 6, "Cleo": 3, "Dora": 0}
    year.evening((12, 0, 4, 8), **game)
    assert year.figures() == {"Anna": 12, "Bert": 12, "Cleo": 10, "Dora": 8}
    assert "converted to the usual table" in organiser.page(year.url)


def test_an_event_of_format_1_is_added_up_as_it_stands(organiser):
    day = played(organiser, "imohori", ONE_ROUND, (12, 8, 4, 0), (6, 3, 0))
    Tournament.objects.update(plain_sums=True)
    assert points(day) == [12, 8, 4, 0, 6, 3, 0]


def test_a_casino_result_without_its_table_is_a_list_won_if_it_made_the_target(organiser):
    rows = "Name;Series 1;Series 2\nIda Lenz;20;20\nOle Voss;21;3\nUta Ott;4;22\nJan Berg;23;21\n"
    send(organiser, "import-results", rows.encode(), game="casino", name="Cup", date="2019-05-04")
    lines = organiser.api("GET", "tournaments/cup/standings/")["standings"]
    assert [(line["player"], line["sheets_won"]) for line in lines] == [
        ("Jan Berg", 2),
        ("Uta Ott", 1),
        ("Ole Voss", 1),
        ("Ida Lenz", 0),
    ]
