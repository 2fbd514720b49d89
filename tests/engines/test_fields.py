import pytest

from scorekeeper.engines.cards import PACK
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import Fields, quoted, read_cards
from scorekeeper.engines.phrases import gettext

LABELS = {"points": gettext("Points"), "hands": gettext("Hands")}


def fields(**values):
    return Fields(values, LABELS, "totals.2")


@pytest.mark.parametrize("value", [True, 1.0, "1", -1, 121, [1], float("nan")])
def test_only_a_whole_number_in_range_is_a_number(value):
    with pytest.raises(RuleError, match=r"Points: .* is not a whole number from 0 to 120") as caught:
        fields(points=value).number("points", 0, 120)
    assert caught.value.field == "totals.2.points"


def test_null_counts_as_left_out():
    assert fields(points=None).optional_number("points", 0, 120) is None
    with pytest.raises(RuleError, match="Points: this is needed"):
        fields(points=None).number("points", 0, 120)


def test_false_states_nothing_but_zero_does():
    assert fields(points=0, hands=False).stated(LABELS) == ["points"]


@pytest.mark.parametrize(("name", "words"), [("pionts", 'Did you mean "points"'), ("x", "are points, hands")])
def test_an_unknown_field_is_refused_with_a_hint(name, words):
    with pytest.raises(RuleError, match=words):
        fields(**{name: 1})


def test_a_list_by_seat_may_leave_out_its_last_nulls():
    assert fields(hands=[None, 5, 0]).by_seat("hands", 4, [2, 3]) == {2: 5, 3: 0}


@pytest.mark.parametrize(
    ("hands", "words"),
    [
        ([1, 5, 0], "Seat 1 sits out"),
        ([None, None, 0], "nothing is given for Seat 2"),
        ([None], "4 seats"),
        (3, "list"),
    ],
)
def test_a_list_by_seat_must_fit_the_table(hands, words):
    with pytest.raises(RuleError, match=words):
        fields(hands=hands).by_seat("hands", 4, [2, 3])


@pytest.mark.parametrize(
    ("cards", "words"), [(["SA", "SA"], "♠A is there twice"), (["JK"], "not a card"), ([[]], "not a card")]
)
def test_cards_must_be_different_and_of_the_pack(cards, words):
    with pytest.raises(RuleError, match=words):
        read_cards(cards, PACK, LABELS["hands"], "hands")


def test_a_quote_is_short_and_on_one_line():
    assert quoted("a\n" + "b" * 1000) == '"a\\n' + "b" * 36 + "…"
