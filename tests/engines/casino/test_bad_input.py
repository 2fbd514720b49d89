from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.records import score_record
from tests.engines.casino.tables import STANDARD, laid_out, record, refusal, turned_up

CARDS = st.sampled_from(["H4", "C3", "CQ", "S7", "S3", "DT", "JK"])
NAMES = st.sampled_from(["cards", "spades", "scoring", "sweeps", "seed", "hands", "table", "stock", "total"])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5) | CARDS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(NAMES, inner, max_size=4),
    max_leaves=8,
)
WORDS = CARDS | st.sampled_from(["takes", "builds", "builds 7", "trails", "turns", "plays-on", "0", "²", ""])
MOVES = st.text() | st.lists(WORDS, max_size=5).map(lambda words: " ".join(["2", *words]))


@given(st.sampled_from(["piles", "start", "moves"]), JSON, st.booleans())
def test_any_json_in_a_deal_is_refused_in_words(name, value, pairs):
    error = refusal(score_record, record({name: value}, players=4, rules={"pairs": pairs}))
    assert error.deal == 1
    assert str(error)


@given(JSON)
def test_any_json_as_a_pile_or_a_total_is_refused_in_words(value):
    assert str(refusal(score_record, record({"piles": [value, value]})))
    assert str(refusal(score_record, record(totals=[value, value])))


@given(MOVES, st.booleans())
def test_any_move_is_listed_or_refused_in_words(move, known):
    play = laid_out("H4 C3 CQ SQ", "S7 S3 DT HQ", rules=STANDARD) if known else turned_up("H4 C3 CQ SQ")
    listed = sorted(move.split(" ")) in [sorted(each.split(" ")) for each in play.legal_moves()]
    try:
        play.apply(move)
    except RuleError as error:
        message = str(error)
    else:
        message = None
    assert move not in play.legal_moves() if message else listed


def test_a_huge_move_is_refused():
    play = turned_up("H4 C3 CQ SQ")
    assert refusal(play.apply, "2 S7 takes" + " H4" * 100_000).code == "bad-move"
    assert refusal(play.apply, "9" * 100_000 + " S7 trails").code == "bad-move"
