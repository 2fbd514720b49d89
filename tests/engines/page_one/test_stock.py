import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.engines.records import score_record
from tests.engines.page_one.tables import after, begin, deal, json_values, only_refuses, record, refusal

HANDS = [["S2", "S3", "S4", "S5"], ["H2", "H3", "H4", "H5"]]


def test_a_seed_gives_one_deal_and_shows_what_to_lay_out():
    play = begin("page-one", 3, {"seed": 5}, hand_size=6)
    assert [len(zone.cards) for zone in play.zones()] == [6, 6, 6, 35]
    assert play == begin("page-one", 3, {"seed": 5}, hand_size=6)
    assert play != begin("page-one", 3, {"seed": 6}, hand_size=6)
    assert play.apply("1 leads").zones()[-1].face_down == 35


@pytest.mark.parametrize(
    ("start", "code", "field"),
    [
        (None, "missing", "start"),
        ({"seed": -1}, "bad-number", "start.seed"),
        ({"seed": 1, "hands": HANDS}, "seed-and-cards", "start.seed"),
        ({"hands": [HANDS[0], ["H2"]]}, "hand-size", "start.hands.2"),
        ({"hands": [HANDS[0], HANDS[0]]}, "card-twice", "start.hands.2"),
        ({"hands": HANDS, "stock": ["S2"]}, "card-twice", "start.stock"),
        ({"hands": HANDS, "stock": ["SA"]}, "cards-missing", "start.stock"),
    ],
)
def test_an_impossible_start_is_refused(start, code, field):
    error = refusal(begin, "page-one", 2, start)
    assert (error.code, error.field) == (code, field)


def test_a_draw_names_its_card_just_when_the_stock_is_unknown():
    hands = "S2 S3 S4 S5", "H2 H3 H4 H5"
    unknown = after(deal("page-one", *hands), "1 leads, 1 S2")
    assert len(unknown.legal_moves()) == 45
    assert refusal(unknown.apply, "2 draw").code == "name-the-card"
    assert str(refusal(unknown.apply, "2 draw S3")) == "♠3 cannot be drawn: it is not in the stock."
    assert after(unknown, "2 draw D4, 2 draw SK").legal_moves() == ("2 SK",)
    known = after(deal("page-one", *hands, top="D4"), "1 leads, 1 S2")
    assert refusal(known.apply, "2 draw D4").code == "stock-known"


@pytest.mark.parametrize("game", ["page-one", "seven-bridge"])
def test_a_seat_that_has_left_gets_no_cards(game):
    sheet = score_record(record(game, 3) | {"changes": [{"deal": 1, "leaves": 2}]})
    play = sheet.game.start_play({"seed": 1}, sheet.upcoming, sheet.rules)
    assert [zone.seat for zone in play.zones() if zone.seat] == [1, 3]


@given(st.dictionaries(st.sampled_from(["seed", "hands", "stock"]), json_values | st.just(HANDS)))
def test_any_start_is_taken_or_refused(start):
    only_refuses(begin, "page-one", 2, start)
