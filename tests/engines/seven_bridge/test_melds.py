from collections import Counter

import pytest

from scorekeeper.engines.cards import RANKS
from scorekeeper.engines.seven_bridge.melds import check_meld, lay_offs, melds_in
from tests.engines.page_one.tables import refusal


@pytest.mark.parametrize(
    "text",
    [
        "C5 S5 D5",
        "HA H2 H3",
        "HQ HK HA",
        "S7",
        "S6 S7",
        "S7 H7",
        "S7 JK=S8",
        "S7 JK=7",
        "D4 JK=D5 D6",
        "CK SK JK=K",
    ],
)
def test_melds(text):
    meld = tuple(text.split())
    check_meld(meld, special_sevens=True)
    assert meld in melds_in([piece[:2] for piece in meld], special_sevens=True)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("HK HA H2", "not-a-meld"),
        ("H4 H5 D6", "not-a-meld"),
        ("S7 S9", "not-a-meld"),
        ("S7 JK=S7", "not-a-meld"),
        ("H4 H5 JK=6", "not-a-meld"),
        ("H4 H5", "meld-too-short"),
        ("JK=S7 S8", "meld-too-short"),
        ("H4 H4 S4", "card-twice"),
        ("JK=H3 H4 JK=H5", "card-twice"),
        ("H6 H5 H4", "meld-order"),
    ],
)
def test_what_is_no_meld(text, code):
    assert refusal(check_meld, tuple(text.split()), special_sevens=True).code == code


def test_ordinary_sevens_need_three_cards():
    assert refusal(check_meld, ("S6", "S7"), special_sevens=False).code == "meld-too-short"
    assert melds_in(["S7", "H7", "S8"], special_sevens=False) == []


def test_eight_cards_in_a_row_hold_every_stretch_of_three_and_the_short_sevens():
    lengths = Counter(map(len, melds_in(["C" + rank for rank in "3456789T"], special_sevens=True)))
    assert lengths == {8: 1, 7: 2, 6: 3, 5: 4, 4: 5, 3: 6, 2: 2, 1: 1}


def test_a_seven_alone_grows_either_way_and_then_only_that_way():
    assert lay_offs("JK", ("S7",)) == ["JK=7", "JK=S6", "JK=S8"]
    assert lay_offs("H7", ("S7",)) == ["H7"]
    assert lay_offs("H7", ("S7", "S8")) == []
    assert lay_offs("S8", ("S7", "H7")) == []


def test_a_run_stops_at_the_ace():
    assert lay_offs("H2", ("HQ", "HK", "HA")) == []
    assert lay_offs("JK", tuple("H" + rank for rank in RANKS)) == []
