"""A deal recorded as the cards fall, with the hands unknown."""

import pytest

from tests.engines.skat.lists import HANDS, PUB, RAMSCH_TRICKS, TEN_TRICKS, begin, moves, refusal, scored

CLUBS = moves("2 declare, 2 skip-bid, 2 take, 2 clubs")
NULL = moves("2 declare, 2 23, 2 take, 2 null, 2 plain")


def swapped(one, other):
    """The ten tricks, with two cards of one hand played in each other's place."""
    return [{one: other, other: one}.get(move, move) for move in TEN_TRICKS]


def test_the_hands_the_skat_and_the_matadors_are_worked_out():
    play = begin().after(CLUBS + TEN_TRICKS)
    *hands, skat = play.zones()
    assert {zone.seat: set(zone.cards) for zone in hands} == dict(enumerate(map(set, HANDS["hands"]), 1))
    assert set(skat.cards) == {"C7", "S7"}
    assert (play.outcome()["matadors"], play.outcome()["card_points"]) == (2, 107)
    assert "9 tricks and 107 card points" in str(play.prompt())


def test_the_bid_can_make_it_overbid():
    assert scored({"moves": moves("2 declare, 2 50, 2 take, 2 clubs") + TEN_TRICKS}).value == -2 * 60


def test_a_passed_deal_is_one_move():
    assert begin().apply("2 all-pass").outcome() == {"passed": True}


def test_a_card_cannot_fall_twice():
    assert "♣J has been played" in str(refusal(begin().after, [*CLUBS, "2 CJ", "3 CJ"]))


def test_a_revoke_hidden_until_the_last_card_is_named_and_waits_to_be_confirmed():
    play = begin().after(CLUBS + swapped("1 D8", "1 HQ")[:24])
    assert "Seat 1 plays ♦8, but did not follow Diamonds in trick 6" in str(play.prompt())
    at_the_end = begin().after(CLUBS + swapped("1 DJ", "1 DQ"))
    assert "plays ♦J, but did not follow Trumps in trick 1" in str(at_the_end.prompt())
    assert at_the_end.legal_moves() == ("1 revoke 1",)


def test_a_defenders_revoke_wins_the_game_at_the_simple_level():
    deal = scored({"moves": [*CLUBS, *swapped("1 DJ", "1 DQ"), "1 revoke 1"]})
    assert deal.value == (2 + 1) * 12
    assert str(deal.explanation).endswith("Seat 1 revoked in trick 1")


def test_the_declarers_revoke_loses_the_game_and_the_matadors_are_asked_for():
    cards = moves("2 D7, 3 DK, 1 D8, 3 ST, 1 S8, 2 CA, 2 SA, 2 revoke 2")
    assert "With or without" in str(begin().after(CLUBS + cards).prompt())
    deal = scored({"moves": [*CLUBS, *cards, "2 with 2"]})
    assert deal.value == -2 * 36
    assert "Seat 2 revoked in trick 2; so it is lost" in str(deal.explanation)


def test_a_game_that_was_already_decided_stands():
    # Three tricks give seat 2 25 + 25 + 25, and only then comes the revoke.
    rich = "2 SA, 3 ST, 1 SK, 2 HA, 3 HT, 1 HK, 2 DA, 3 DT, 1 DK, 2 D7, 3 D8, 1 D9, 1 S7, 2 CJ, 3 S8, 2 S9"
    confirmed = [*CLUBS, *moves(rich), "2 revoke 5"]
    # With ♣A and ♣10 in the skat it would be schneider.
    assert "depends on the skat" in str(begin().after(confirmed).prompt())
    simple = scored({"moves": confirmed + moves("2 skat H7, 2 skat H8, 2 with 1")})
    assert simple.value == 24
    assert "already decided" in str(simple.explanation)
    assert scored({"moves": confirmed + moves("2 skat CA, 2 skat CT, 2 with 1")}).value == 36


def test_the_table_can_find_a_revoke_before_the_cards_show_it():
    trick = [*NULL, *moves("2 S9, 3 HA, 1 SA")]
    assert refusal(begin().after, [*trick, "1 revoke"]).code == "no-revoke"
    assert scored({"moves": [*trick, "3 revoke", "3 revoke 1"]}).value == 23


def test_a_null_that_is_lost_early_needs_nothing_more():
    assert scored({"moves": NULL + moves("2 S9, 3 S8, 1 S7")}).value == -46


@pytest.mark.parametrize(("ending", "value"), [("3 resign, 1 resign", 23), ("2 resign", -46)])
def test_resigning_a_null(ending, value):
    assert scored({"moves": NULL + moves(ending)}).value == value


def test_only_matadors_that_fit_the_cards_seen_are_offered():
    play = begin().after(CLUBS + moves("2 CJ, 3 C8, 1 DJ, 3 resign, 1 resign"))
    assert play.legal_moves() == ("2 with 1", "2 with 2", "2 with 3")


def test_resigning_needs_no_question_once_the_matadors_have_shown():
    assert scored({"moves": [*CLUBS, *TEN_TRICKS[:6], "3 resign", "1 resign"]}).value == (2 + 3) * 12


def test_the_skat_decides_whether_a_declarer_who_resigns_is_schneider():
    resigned = [*CLUBS, *TEN_TRICKS[:9], "2 resign"]  # with 4 + 4 + 11
    assert scored({"moves": resigned + moves("2 skat SA, 2 skat S7")}).value == -2 * 48
    assert scored({"moves": resigned + moves("2 skat SA, 2 skat SQ")}).value == -2 * 36


def test_a_ramsch():
    assert scored({"moves": ["2 ramsch", "2 pushes 0", *RAMSCH_TRICKS]}, rules=PUB).points == (0, -214, 0)


def test_a_revoke_in_a_ramsch_takes_all_the_points():
    revoke = moves("2 ramsch, 2 pushes 0, 2 S7, 3 HA, 1 S8, 1 S9, 2 SK, 3 SA, 3 revoke 1")
    assert scored({"moves": revoke}, rules=PUB).points == (0, 0, -120)
