from hypothesis import given
from hypothesis import strategies as st

from tests.engines.page_one.tables import after, deal, hand, only_refuses, refusal, score

GAME = "seven-bridge"
IDLE = "C2 C4 C6 C8 CT CQ DK"
READY = "S2 S3 S4 H9 HT HJ HQ"


def test_a_turn_is_a_draw_and_then_a_discard_from_the_dealers_left():
    play = deal(GAME, IDLE, READY, top="D2")
    assert play.legal_moves() == ("2 draw",)
    assert refusal(play.apply, "1 draw").code == "out-of-turn"
    assert refusal(play.apply, "2 discard S2").code == "draw-first"
    assert refusal(after, play, "2 draw, 2 draw").code == "drawn-already"
    assert str(refusal(after, play, "2 draw, 2 discard DA")) == "Seat 2 does not hold ♦A."
    assert after(play, "2 draw, 2 discard D2").turn == 1


def test_only_who_has_melded_lays_off_and_then_on_anyones_meld():
    play = after(
        deal(GAME, "S5 D7 C2 C4 C6 C8 CT", READY), "2 draw D2, 2 meld S2 S3 S4, 2 discard D2, 1 draw DK"
    )
    assert refusal(play.apply, "1 layoff S5 1").code == "meld-first"
    play = play.apply("1 meld D7")
    assert str(play.offer("1 layoff S5 1").label) == "lays off ♠5 on ♠2, ♠3, ♠4"
    assert play.apply("1 layoff S5 1").zones()[1].cards == ("S2", "S3", "S4", "S5")
    assert refusal(play.apply, "1 layoff C6 1").code == "does-not-fit"
    assert refusal(play.apply, "1 layoff S5 3").code == "no-such-meld"


def test_the_joker_says_what_it_stands_for():
    play = deal(GAME, IDLE, READY, joker=True).apply("2 draw JK")
    assert refusal(play.apply, "2 meld S3 S4 JK").code == "joker-meaning"
    melded = play.apply("2 meld S3 S4 JK=S5")
    assert str(melded.zones()[1].title) == "Meld 1, by Seat 2 (Joker as ♠5)"
    assert "2 layoff S2 1" in melded.legal_moves()
    assert refusal(deal(GAME, IDLE, READY).apply, "2 draw JK").code == "not-in-stock"


def contested(**rules):
    """Seat 2 has thrown ♠5. Seat 3 is next and has a run for it; seat 1 has a set and a run."""
    play = deal(GAME, "H5 D5 S6 S7 CT CQ DK", "S5 C2 C4 C6 C8 D2 D9", READY, **rules)
    return after(play, "2 draw HA, 2 discard S5")


def test_a_discard_is_taken_only_to_meld_it_at_once():
    play = contested()
    assert refusal(play.apply, "3 claim H9 HT HJ").code == "discard-not-melded"
    assert refusal(play.apply, "2 claim S5 H5 D5").code == "own-discard"
    assert refusal(after, play, "3 draw DA, 1 claim S5 H5 D5").code == "no-discard"


def test_a_set_is_claimed_out_of_turn_and_play_goes_on_from_there():
    play = contested()
    assert refusal(play.apply, "1 claim S5 S6 S7").code == "set-only"
    assert after(play, "1 claim S5 H5 D5, 1 discard DK").turn == 2


def test_a_run_waits_for_whoever_could_make_a_set():
    play = contested().apply("3 claim S3 S4 S5")
    assert (play.turn, play.legal_moves()) == (1, ("1 claim S5 H5 D5", "1 pass"))
    assert hand(play.apply("1 claim S5 H5 D5"), 3) == set(READY.split())
    assert hand(play.apply("1 pass"), 3) == {"S2", "H9", "HT", "HJ", "HQ"}


def test_without_claims_out_of_turn_the_run_is_taken_at_once():
    play = contested(claim_out_of_turn=False)
    assert refusal(play.apply, "1 claim S5 H5 D5").code == "out-of-turn"
    assert play.apply("3 claim S3 S4 S5").turn == 3


def test_going_out_needs_a_discard_unless_the_rules_say_otherwise():
    moves = "2 draw S5, 2 meld S2 S3 S4 S5, 2 meld H9 HT HJ HQ"
    assert refusal(after, deal(GAME, IDLE, READY), moves).code == "needs-discard"
    assert after(deal(GAME, IDLE, READY, final_discard=False), moves).turn is None


def test_out_in_one_means_no_meld_in_an_earlier_turn():
    play = after(deal(GAME, IDLE, READY), "2 draw D2, 2 meld S2 S3 S4")
    assert after(play, "2 meld H9 HT HJ HQ, 2 discard D2").outcome()["in_one"] is True
    later = after(play, "2 discard D2, 1 draw D3, 1 discard D3, 2 draw D4, 2 meld H9 HT HJ HQ, 2 discard D4")
    assert later.outcome() == {"hands": [IDLE.split(), []], "in_one": False, "discarder": None}


def test_who_gave_the_last_card_pays_for_all():
    start = {"hands": [IDLE.split(), ["S5", "D2", "D3", "D5", "H2", "H3", "H4"], READY.split()]}
    moves = ["2 draw SK", "2 discard S5", "3 claim S2 S3 S4 S5", "3 meld H9 HT HJ", "3 discard HQ"]
    # Hands of 50 and 29, doubled for going out in one.
    assert score(GAME, 3, {"start": start, "moves": moves}, liability=True).totals == [0, -158, 158]
    assert (
        refusal(score, GAME, 3, {"start": start, "moves": moves, "discarder": 1}).code == "differs-from-moves"
    )


def test_the_deal_is_drawn_after_the_turn_that_empties_the_stock():
    play = deal(GAME, IDLE, READY, top="")
    for _card in range(52 - 14):
        seat, card = play.turn, play.table.stock.cards[0]
        play = after(play, f"{seat} draw, {seat} discard {card}")
    assert (play.turn, play.outcome()) == (None, {"drawn": True})


WORDS = [
    "1",
    "2",
    "3",
    "draw",
    "claim",
    "meld",
    "layoff",
    "pass",
    "discard",
    "S5",
    "S3",
    "JK",
    "JK=5",
    "²",
    "",
]


@given(st.text() | st.lists(st.sampled_from(WORDS), max_size=4).map(lambda words: " ".join(["3", *words])))
def test_any_move_is_taken_or_refused(move):
    play = contested()
    for position in (play, play.apply("3 draw DA"), play.apply("3 claim S3 S4 S5")):
        only_refuses(position.apply, move)
