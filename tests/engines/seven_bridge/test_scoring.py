import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.engines.games import GAMES
from scorekeeper.engines.phrases import Wording
from scorekeeper.engines.records import score_record
from tests.engines.page_one.tables import json_values, only_refuses, record, refusal, score

GAME = "seven-bridge"
DEAL = {"hands": [["HJ", "C4"], [], ["D7", "D9"]]}


@pytest.mark.parametrize(
    ("hand", "rules", "cost"),
    [
        ("CA HT SQ D2 D9", {}, 41),
        ("CA HT SQ D2 D9", {"preset": "gamepack"}, 45),
        ("C7 H7 D2", {}, 64),
        ("C7 H7 S7 D7", {}, 224),
        ("C7 H7 S7 D7", {"sevens": "doubling"}, 448),
        ("C7 H7 S7 D7", {"sevens": "off"}, 28),
        ("C7 HA", {"values": "gamepack"}, 40),
        ("JK C7 H7 S3", {"joker": True}, 340),
        ("JK", {"joker": True}, 0),
    ],
)
def test_what_a_hand_costs(hand, rules, cost):
    assert score(GAME, 2, {"hands": [hand.split(), []]}, **rules).totals == [-cost, cost]


@pytest.mark.parametrize(
    ("more", "rules", "totals"),
    [
        ({}, {"liability": True}, [-14, 46, -32]),
        ({"in_one": True}, {"in_one": 3}, [-42, 138, -96]),
        ({"in_one": True}, {"in_one": 1}, [-14, 46, -32]),
        ({"discarder": 1}, {}, [-14, 46, -32]),
        ({"discarder": 1, "in_one": True}, {"liability": True}, [-92, 92, 0]),
    ],
)
def test_who_pays(more, rules, totals):
    assert score(GAME, 3, DEAL | more, **rules).totals == totals


def test_the_explanation_shows_the_working():
    row = score(GAME, 3, DEAL | {"discarder": 1}, liability=True).as_json(Wording(players="ABC"))["deals"][0]
    assert (
        row["explanation"] == "B is out on the discard of A, who pays all 46. A: 14, C: 16 × 2 (1 seven) = 32"
    )


def test_a_drawn_deal_takes_a_row_and_scores_nothing():
    result = score(GAME, 2, {"drawn": True}, {"drawn": True, "in_one": False}, rounds=1)
    assert (result.totals, result.winners) == ([0, 0], [1, 2])


@pytest.mark.parametrize(
    ("deal", "code", "field"),
    [
        ({"drawn": False}, "missing", "hands"),
        (DEAL | {"drawn": True}, "drawn-and-won", "hands"),
        (DEAL | {"discarder": 2}, "own-discard", "discarder"),
        ({"hands": [["JK"], [], ["D7"]]}, "no-joker", "hands.1"),
        ({"hands": [["D7"], [], ["D7"]]}, "card-twice", "hands.3"),
        ({"hands": [["D7"], [], []]}, "several-out", "hands.3"),
        ({"hands": [["D7"], [], ["C" + rank for rank in "23456789"]]}, "too-many-cards", "hands.3"),
    ],
)
def test_impossible_deals_are_refused(deal, code, field):
    error = refusal(score, GAME, 3, deal)
    assert (error.code, error.field) == (code, field)


def test_a_seat_that_has_left_neither_pays_nor_discards():
    def without_seat_2(**more):
        deal = {"hands": [["H5"], None, []], **more}
        return score_record(record(GAME, 3, deal) | {"changes": [{"deal": 1, "leaves": 2}]})

    assert without_seat_2().totals == [-5, 0, 5]
    assert refusal(without_seat_2, discarder=2).code == "sits-out"


@given(
    st.dictionaries(st.sampled_from([*GAMES[GAME].deal_fields, "start", "moves"]), json_values, max_size=2),
    st.dictionaries(st.sampled_from(list(GAMES[GAME].options)), json_values, max_size=1),
)
def test_any_json_is_scored_or_refused(more, rules):
    only_refuses(score_record, record(GAME, 3, DEAL | more))
    only_refuses(score_record, record(GAME, 3, DEAL, **rules))
