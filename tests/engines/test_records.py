import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.games import GAMES
from scorekeeper.engines.phrases import Wording
from scorekeeper.engines.records import players_of, score_record
from tests.engines.skat.lists import HANDS, PASSED, PUB, game, record, refusal, score


def test_a_result_as_json():
    result = score(game(won=False), rules={"rounds": 1}).as_json()
    assert {name: value for name, value in result.items() if name != "deals"} == {
        "totals": [40, -98, 40],
        "game_points": [0, -48, 0],
        "won": [0, 0, 0],
        "lost": [0, 1, 0],
        "finished": False,
        "winners": [],
    }


def test_a_list_ends_after_its_rounds_and_level_totals_share_the_win():
    assert score(*[PASSED] * 3, rules={"rounds": 1}).winners == [1, 2, 3]
    error = refusal(score, *[PASSED] * 4, rules={"rounds": 1})
    assert (error.code, error.deal) == ("list-over", 4)


def test_a_list_ends_at_its_target():
    assert score(game(won=True), rules={"target": 74}).winners == [2]
    assert not score(game(won=True), rules={"target": 75}).finished


def test_a_list_can_be_closed_early():
    assert score(game(won=True), rules={"rounds": 12}, closed=True).winners == [2]


def test_a_list_has_a_limit():
    assert refusal(score, *[PASSED] * 1001).code == "too-long"


def test_an_unfinished_recording_says_whose_turn_it_is():
    error = refusal(score, {"start": HANDS, "moves": ["3 pass"]})
    assert error.as_json(Wording(players=["Anna", "Ben", "Cleo"]))["message"].endswith("the turn of Anna.")


@pytest.mark.parametrize(
    ("raw", "code"),
    [
        ([], "not-an-object"),
        ({"players": []}, "missing"),
        (record(game="bridge"), "bad-choice"),
        (record(players=[1, 2, 3]), "bad-name"),
        (record(deals="none"), "not-a-list"),
        (record({"moves": [5]}), "bad-move"),
    ],
)
def test_a_record_of_the_wrong_shape(raw, code):
    assert refusal(score_record, raw).code == code


SKAT = GAMES["skat"]
NAMES = [
    *SKAT.deal_fields,
    *SKAT.options,
    *["dealer", "start", "moves", "seed", "hands", "skat", "deal", "joins", "leaves", "order"],
]
WORDS = ["clubs", "grand", "null", "ramsch", "schneider", "schwarz", "declarer", "defenders", "pub", "SA"]
LEAVES = st.none() | st.booleans() | st.integers(-2, 5) | st.integers() | st.floats() | st.text(max_size=3)
ANY_JSON = st.recursive(
    LEAVES | st.sampled_from(WORDS),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(NAMES), inner, max_size=3),
    max_leaves=6,
)


def answer(raw):
    wording = Wording(players=players_of(raw))
    try:
        return score_record(raw).as_json(wording)["totals"]
    except RuleError as error:
        return error.as_json(wording)["message"]


@settings(max_examples=150)
@given(
    st.sampled_from(["game", "rules", "players", "deals", "changes", "closed", "totals", "passed"]), ANY_JSON
)
def test_any_json_in_a_record_gives_a_result_or_a_rule_error(name, value):
    assert answer(value)
    assert answer({**record(PASSED), name: value})


@settings(max_examples=200)
@given(
    st.sampled_from([{}, game(won=True), {"contract": "ramsch", "taken": [0, 50, 70]}]),
    st.dictionaries(st.sampled_from([*SKAT.deal_fields, "dealer", "start", "moves"]), ANY_JSON, max_size=2),
)
def test_any_json_in_a_deal_gives_a_result_or_a_rule_error(deal, damage):
    assert answer(record({**deal, **damage}, rules=PUB))
