import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.records import score_record
from scorekeeper.engines.skat.iss import IssSkipped, read_heading, read_iss
from tests.engines.skat.lists import ISS_DEAL, ISS_TRICKS, iss, refusal


def test_a_game_is_played_through_and_its_own_result_is_not_read():
    game = read_iss(iss())
    assert (game.id, game.players, game.value) == ("7", ("Anna", "Ben", "Cleo"), 60)
    assert game.deal == {
        "declarer": 1,
        "contract": "clubs",
        "matadors": 2,
        "hand": True,
        "bid": 18,
        "card_points": 107,
        "tricks": 9,
    }
    assert score_record(game.record).totals == [110, 0, 0]


@pytest.mark.parametrize(
    ("played", "value"),
    [
        (f"0 s w C7.S7 0 C.S7.C7 {ISS_TRICKS}", 48),
        (f"0 s w C7.S7 0 C 0 S7.C7 {ISS_TRICKS}", 48),
        (f"0 CHS {ISS_TRICKS}", 72),
        (f"0 CHZ {ISS_TRICKS}", -192),
        ("0 GO 0 SC 1 RE 0 CJ 2 RE", 9 * 24),
        ("0 s w C7.S7 0 NO.CJ.SJ.CA.CT.CK.CQ.SA.HA.DA.D7.C7.S7 0 SC.CA.CT 1 RE 2 RE", 46),
        ("0 NHO 0 RE", -118),
        ("0 NH 0 SA 1 SK 2 S8", -70),
    ],
)
def test_each_way_to_write_a_game(played, value):
    assert read_iss(iss(played)).value == value


def test_a_passed_deal():
    game = read_iss(iss("", bids="1 p 2 p 0 p"))
    assert (game.value, game.deal) == (0, {"passed": True})


@pytest.mark.parametrize(
    ("played", "words"), [("0 GH 0 ?? w LE.1", "Seat 2 left"), ("w TI.0", "Seat 1 ran out")]
)
def test_a_game_that_someone_left_is_skipped(played, words):
    game = read_iss(iss(played))
    assert isinstance(game, IssSkipped)
    assert words in str(game.reason)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("a shopping list", "not an ISS record"),
        (iss()[:200], "cut off"),
        (iss() + iss(), "one game"),
        (iss() * 100, "10000 characters at most"),
        (iss("0"), "left over"),
        (iss(deal=ISS_DEAL[3:]), "32 cards, not 31"),
        (iss(deal=ISS_DEAL.replace("S7", "CJ")), "♣J is there twice"),
        (iss("0 CH 0 CJ"), "end before the game does"),
        (iss("0 CH 0 CJ 1 ST"), 'Move 7, "1 ST": Seat 2 cannot play ♠10'),
        (iss("3 CH"), "0, 1 and 2"),
        (iss("0 XX"), "not a bid, a game or a card"),
        (iss("0 C"), "take the skat"),
        (iss("0 s w C7.SA"), "skat that was dealt is ♣7, ♠7"),
        (iss("0 s w C7.S7 0 CH"), "cannot be a hand game"),
        (iss("0 s w C7.S7 0 C.S7"), "Two cards are discarded, not 1"),
    ],
    ids=lambda value: value[:30],
)
def test_a_damaged_line_says_what_is_wrong(line, words):
    assert words in str(refusal(read_iss, line))


def test_the_heading_of_a_damaged_line_can_still_be_read():
    heading = read_heading(iss().split("Ben")[0])
    assert (heading.id, heading.players) == ("7", ("Anna", "Seat 2", "Seat 3"))


@settings(max_examples=300)
@given(
    st.integers(0, 400),
    st.integers(0, 8),
    st.text(max_size=3) | st.sampled_from([" 0 RE ", " w ", ".", "]", "[", " 1 s ", " 0 NO ", " 2 ² ", "??"]),
)
def test_damage_gives_a_game_or_a_rule_error(place, length, filling):
    line = iss(f"0 s w C7.S7 0 C.S7.C7 {ISS_TRICKS}")
    try:
        game = read_iss(line[:place] + filling + line[place + length :])
    except RuleError as error:
        message = str(error)
    else:
        assert score_record(game.record).rows[0].scored.value == game.value
        return
    assert message
