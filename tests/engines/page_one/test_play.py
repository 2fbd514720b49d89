from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.engines.stock import Stock
from tests.engines.page_one.tables import after, begin, deal, hand, only_refuses, refusal, score

SPADES = "SA SK SQ SJ", "S2 S3 S4 S5"
TWO_TRICKS = "1 leads, 1 SA, 2 S2, 1 SK, 2 S3"


def with_stock(play, cards=""):
    """The same position, late in a deal."""
    return replace(play, table=replace(play.table, stock=Stock(tuple(cards.split()), ordered=True)))


def test_the_table_settles_the_first_leader_once():
    play = deal("page-one", *SPADES)
    assert play.legal_moves() == ("1 leads", "2 leads")
    assert refusal(play.apply, "2 S2").code == "out-of-turn"
    assert refusal(after, play, "1 leads, 2 leads").code == "leader-settled"


def test_players_follow_suit_and_the_best_card_leads():
    play = after(deal("page-one", "S9 H2 H3 H4", "SA D2 D3 D4", "SK C2 C3 C4"), "3 leads, 3 SK")
    assert play.legal_moves() == ("1 S9",)
    assert str(refusal(play.apply, "1 H2")).startswith("♥2 does not follow Spades.")
    assert str(refusal(play.apply, "1 S8")) == "Seat 1 does not hold ♠8."
    assert str(refusal(play.apply, "1 draw")).startswith("Seat 1 can play ♠9")
    assert after(play, "1 S9, 2 SA").turn == 2


def test_who_cannot_follow_draws_until_the_suit_comes_and_plays_it():
    play = after(deal("page-one", SPADES[0], "H2 H3 H4 H5", top="D9 C9 S9 S8"), "1 leads, 1 SA")
    assert str(play.offer("2 draw").label) == "draws ♦9, ♣9, ♠9"
    assert hand(play.apply("2 draw"), 2) == {"H2", "H3", "H4", "H5", "D9", "C9", "S9"}
    assert play.apply("2 draw").legal_moves() == ("2 S9",)


def test_the_joker_follows_any_suit_and_beats_the_ace():
    play = after(deal("page-one", SPADES[0], "JK S2 H4 H5"), "1 leads, 1 SA")
    assert play.legal_moves() == ("2 S2", "2 JK")
    assert play.apply("2 JK").turn == 2


def test_a_drawn_joker_ends_the_drawing():
    play = deal("page-one", SPADES[0], "H2 H3 H4 H5", top="D9 JK S9")
    assert after(play, "1 leads, 1 SA, 2 draw").legal_moves() == ("2 JK",)


def test_after_a_led_joker_the_next_player_sets_the_suit():
    play = after(deal("page-one", "JK S2 S3 S4", "H2 D2 C2 C3", "DA HA CA SA"), "1 leads, 1 JK")
    assert len(play.legal_moves()) == 4
    assert play.apply("2 D2").legal_moves() == ("3 DA",)
    assert after(play, "2 D2, 3 DA").turn == 1


def test_a_leader_with_the_joker_alone_draws_one_card():
    play = deal("page-one", "SA SK SQ JK", SPADES[1], top="H9 H8")
    play = after(play, f"{TWO_TRICKS}, 1 SQ page-one, 2 S4 page-one")
    assert refusal(play.apply, "1 JK stop").code == "joker-last"
    assert hand(play.apply("1 draw"), 1) == {"JK", "H9"}
    assert hand(with_stock(play).apply("1 pickup"), 1) == {"JK", "SA", "SK", "SQ", "S2", "S3", "S4"}


def test_a_lone_joker_with_no_stock_and_no_trick_takes_the_trick_just_won():
    play = deal("page-one", "SA SK SQ JK", SPADES[1], pick_up="trick")
    play = with_stock(after(play, f"{TWO_TRICKS}, 1 SQ page-one, 2 S4 page-one"))
    assert hand(play.apply("1 pickup"), 1) == {"JK", "SQ", "S4"}


def test_a_follower_with_the_joker_alone_draws_until_the_suit_comes():
    play = deal("imohori", SPADES[0], "S2 S3 S4 JK", "S6 S7 S8 S9")
    play = after(play, "1 leads, 1 SA, 2 S2, 3 S6, 1 SK, 2 S3, 3 S7, 1 SQ, 2 S4, 3 S8, 1 SJ, 2 draw H2")
    assert refusal(play.apply, "2 JK").code == "joker-last"
    assert play.apply("2 draw ST").legal_moves() == ("2 ST",)


def test_page_one_ends_with_the_first_stop():
    moves = f"{TWO_TRICKS}, 1 SQ page-one, 2 S4 page-one, 1 SJ stop".split(", ")
    start = {"hands": [cards.split() for cards in SPADES]}
    assert score("page-one", 2, {"start": start, "moves": moves}, values="pips").totals == [5, 0]
    assert refusal(begin("page-one", 2, start).after, [*moves, "2 S5"]).code == "deal-over"


def test_a_call_goes_with_its_own_card_and_game():
    assert refusal(after, deal("page-one", *SPADES), "1 leads, 1 SA page-one").code == "wrong-call"
    assert refusal(after, deal("page-one", *SPADES), f"{TWO_TRICKS}, 1 SQ stop").code == "wrong-call"
    assert refusal(after, deal("imohori", *SPADES), f"{TWO_TRICKS}, 1 SQ page-one").code == "wrong-call"


def test_a_missed_call_draws_five_before_play_goes_on():
    play = after(deal("page-one", *SPADES, top="H2 H3 H4 H5 H6"), f"{TWO_TRICKS}, 1 SQ")
    assert play.legal_moves() == ("1 draw",)
    assert hand(play.apply("1 draw"), 1) == {"SJ", "H2", "H3", "H4", "H5", "H6"}
    assert play.apply("1 draw").turn == 2


def test_a_missed_stop_draws_only_what_the_stock_has():
    play = after(deal("page-one", *SPADES), f"{TWO_TRICKS}, 1 SQ page-one, 2 S4 page-one")
    short = after(with_stock(play, "H2 H3"), "1 SJ, 1 draw")
    assert (hand(short, 1), short.turn) == ({"H2", "H3"}, 2)
    assert with_stock(play).apply("1 SJ").outcome() == {"hands": [[], ["S5"]]}


def at_an_empty_stock(game, **rules):
    play = deal(game, "SA HA H3 H4", "S2 D2 D3 D4", **rules)
    return after(with_stock(play, "C2"), "1 leads, 1 SA, 2 S2, 1 HA, 2 draw")


def test_at_an_empty_stock_page_one_picks_up_and_leads():
    everything = at_an_empty_stock("page-one").apply("2 pickup")
    assert hand(everything, 2) == {"D2", "D3", "D4", "C2", "HA", "SA", "S2"}
    assert str(everything.prompt()) == "Seat 2 leads any card."
    trick = at_an_empty_stock("page-one", pick_up="trick").apply("2 pickup")
    assert hand(trick, 2) == {"D2", "D3", "D4", "C2", "HA"}


def test_the_last_cards_are_not_handed_round_for_ever():
    play = with_stock(deal("page-one", "SA SK H2 D2", "S2 S3 H3 C2", pick_up="trick"))
    play = after(play, f"{TWO_TRICKS}, 1 D2 page-one, 2 pickup")
    assert hand(play, 2) == {"H3", "C2", "D2"}
    four_suits = with_stock(deal("page-one", "SA SK H2 D2", "S2 S3 S4 C2", pick_up="trick"))
    four_suits = after(four_suits, f"{TWO_TRICKS}, 1 D2 page-one, 2 pickup")
    assert hand(four_suits, 2) == {"S4", "C2", "D2", "SA", "SK", "S2", "S3"}


def test_imohori_reshuffles_the_finished_tricks_and_picks_up_when_there_are_none():
    play = at_an_empty_stock("imohori")
    assert play.legal_moves() == ("2 shuffle",)
    assert play.apply("2 shuffle").legal_moves() == ("2 draw S2", "2 draw SA")
    assert after(play, "2 shuffle, 2 draw SA, 2 draw S2").legal_moves() == ("2 pickup",)


def test_imohori_plays_on_and_the_next_player_leads_for_a_winner_who_is_out():
    play = deal("imohori", "S2 S3 S4 H2", SPADES[0], "S6 S7 S8 H3", top="S9 D2 ST")
    play = after(play, "2 leads, 2 SA, 3 S6, 1 S2, 2 SK, 3 S7, 1 S3, 2 SQ, 3 S8, 1 S4, 2 SJ")
    play = after(play, "3 draw, 3 S9, 1 draw, 1 ST")
    assert play.turn == 3
    assert play.apply("3 H3").turn is None
    assert play.apply("3 H3").outcome() == {"order": [2, 3, 1]}


def test_only_one_has_one_call_and_reshuffles_for_its_penalty():
    play = after(deal("only-one", *SPADES), TWO_TRICKS)
    assert after(play, "1 SQ only-one, 2 S4 only-one, 1 SJ").outcome() == {"order": [1, 2]}
    missed = after(with_stock(play, "H2 H3"), "1 SQ, 1 draw, 1 shuffle, 1 draw SA, 1 draw S2, 1 draw S3")
    assert (len(hand(missed, 1)), missed.turn) == (6, 2)


@given(
    st.text() | st.lists(st.sampled_from(["1", "2", "draw", "SA", "JK", "stop", "leads", ""])).map(" ".join)
)
def test_any_move_is_taken_or_refused(move):
    play = deal("page-one", *SPADES)
    only_refuses(play.apply, move)
    only_refuses(play.apply("1 leads").apply, move)
