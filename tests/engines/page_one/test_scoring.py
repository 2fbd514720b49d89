import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.engines.games import GAMES
from scorekeeper.engines.phrases import Wording
from scorekeeper.engines.records import score_record
from tests.engines.page_one.tables import json_values, only_refuses, record, refusal, score

HANDS = {"hands": [["HK", "C9"], ["JK", "DA", "ST", "S3"], []]}
OWN_VALUES = dict.fromkeys("23456789", 2) | dict.fromkeys("TJQK", 5) | {"A": 0, "JK": 50}


@pytest.mark.parametrize(
    ("rules", "totals"),
    [
        ({}, [0, 0, 6]),
        ({"payment": "zero-sum"}, [-2, -4, 6]),
        ({"payment": "penalty"}, [-2, -4, 0]),
        ({"values": "pips", "payment": "zero-sum"}, [-19, -44, 63]),
        ({"values": OWN_VALUES, "payment": "zero-sum"}, [-7, -57, 64]),
    ],
)
def test_hands_are_valued_and_paid(rules, totals):
    assert score("page-one", 3, HANDS, **rules).totals == totals


def test_the_sheet_shows_each_hands_penalty():
    row = score("page-one", 3, HANDS, values="pips").as_json(Wording(players="ABC"))["deals"][0]
    assert row["penalties"] == [19, 44, 0]
    assert row["explanation"] == "C is out and gets 63 for the hands left. A: 19, B: 44"


@pytest.mark.parametrize(
    ("rules", "target"),
    [({}, 20), ({"values": "pips"}, 100), ({"values": OWN_VALUES}, 100), ({"target": None}, None)],
)
def test_the_target_follows_the_values(rules, target):
    assert score("page-one", 2, **rules).rules.target == target


def test_penalties_reach_the_target_from_below():
    deals = [{"left": [0, 19, 2]}, {"left": [3, 1, 0]}]
    assert not score("page-one", 3, deals[0], payment="penalty").finished
    assert score("page-one", 3, *deals, payment="penalty").winners == [3]


@pytest.mark.parametrize(
    ("deal", "code", "field"),
    [
        ({}, "missing", "left"),
        ({"left": [2, 2, 2]}, "nobody-out", "left"),
        ({"left": [0, 2, 0]}, "several-out", "left.3"),
        ({"left": [26, 27, 0]}, "too-many-cards", "left"),
        ({"left": [0, True, 1]}, "bad-number", "left.2"),
        ({"hands": [["H4"], ["H4"], []]}, "card-twice", "hands.2"),
        (HANDS | {"left": [2, 3, 0]}, "count-differs", "left.2"),
    ],
)
def test_impossible_hands_are_refused(deal, code, field):
    error = refusal(score, "page-one", 3, deal)
    assert (error.code, error.field) == (code, field)


def test_values_by_rank_need_the_cards():
    assert refusal(score, "page-one", 2, {"left": [0, 1]}, values=OWN_VALUES).code == "needs-cards"


def test_a_clubs_table_names_every_rank():
    assert refusal(score, "page-one", 2, values=OWN_VALUES | {"Q": None}).field == "rules.values.Q"
    assert str(GAMES["page-one"].options["values"].describe(OWN_VALUES)).endswith("Ace = 0, Joker = 50")


def test_big_hands_seat_fewer_players():
    assert score("imohori", 5, hand_size=10).upcoming.playing == (2, 3, 4, 5, 1)
    assert refusal(score, "imohori", 6, hand_size=10).code == "player-count"


@pytest.mark.parametrize("game", ["imohori", "only-one"])
def test_each_place_scores_the_players_behind_it(game):
    assert score(game, 5, {"order": [2, 5, 1, 3, 4]}).totals == [2, 4, 1, 0, 3]
    assert refusal(score, game, 3, {"order": [2, 2, 1]}).code == "seat-twice"
    assert str(refusal(score, game, 3, {"order": [3, 1]})) == "The finishing order leaves out Seat 2."


def test_a_seat_that_has_left_takes_no_part():
    def without_seat_2(game, deal):
        return score_record(record(game, 3, deal) | {"changes": [{"deal": 1, "leaves": 2}]})

    assert without_seat_2("page-one", {"left": [4, None, 0]}).totals == [0, 0, 4]
    assert without_seat_2("imohori", {"order": [3, 1]}).totals == [0, 0, 1]
    assert refusal(without_seat_2, "imohori", {"order": [3, 2, 1]}).code == "sits-out"


@given(st.sampled_from(["page-one", "imohori"]), st.data())
def test_any_json_is_scored_or_refused(game, data):
    deal = data.draw(st.dictionaries(st.sampled_from([*GAMES[game].deal_fields, "start"]), json_values))
    rules = data.draw(st.dictionaries(st.sampled_from(list(GAMES[game].options)), json_values, max_size=1))
    only_refuses(score_record, record(game, 2, deal))
    only_refuses(score_record, record(game, 2, HANDS, **rules))
