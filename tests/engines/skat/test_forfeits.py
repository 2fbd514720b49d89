"""Revokes, giving up and throwing in, by ISkO 4.1.5, 4.3.3 and 4.3.6. Each value is worked from the rules."""

import pytest

from scorekeeper.engines.records import score_record
from scorekeeper.engines.skat.iss import read_iss
from tests.engines.skat.lists import ISS_TRICKS, game, iss, moves, scored

PLAIN = {"plain_forfeit": True}
# Seat 2 takes 25 with each of these tricks.
SEVENTY_FIVE = "2 SA, 3 ST, 1 SK, 2 HA, 3 HT, 1 HK, 2 DA, 3 DT, 1 DK"
FIFTY = "2 SA, 3 ST, 1 SK, 2 HA, 3 HT, 1 HK"
REVOKE_IN_TRICK_1 = "2 SA, 3 HA, 1 S7, 3 revoke, 3 revoke 1"
EMPTY_SKAT = "2 skat H7, 2 skat H8"
# The defenders' tricks.
NOTHING = "2 D7, 3 D9, 1 D8"
THIRTY_ONE = "2 DQ, 3 DA, 1 DT, 3 HK, 1 HQ, 2 H9"


def spades_hand(bid, played, announced="plain"):
    return {"moves": moves(f"2 declare, 2 {bid}, 2 hand, 2 spades, 2 {announced}, {played}")}


def clubs(played):
    return {"moves": moves(f"2 declare, 2 skip-bid, 2 take, 2 clubs, {played}")}


@pytest.mark.parametrize("fault", [REVOKE_IN_TRICK_1, "3 give-up", "2 SA, 1 give-up"])
@pytest.mark.parametrize(
    ("bid", "announced", "matadors", "value"),
    [
        (33, "plain", "with 1", 33),
        (44, "plain", "with 1", 44),
        (44, "plain", "without 1", 44),
        (55, "plain", "with 1", 55),
        # Even schwarz makes only 55.
        (60, "plain", "with 1", -2 * 66),
        # The club jack takes a trick.
        (55, "plain", "without 1", -2 * 55),
        (18, "schwarz", "without 1", -2 * 77),
        (18, "schwarz", "with 1", 77),
        (18, "schneider", "with 1", 55),
        (66, "schneider", "with 1", 66),
    ],
)
def test_the_defenders_fault_brings_the_level_that_is_needed(fault, bid, announced, matadors, value):
    assert scored(spades_hand(bid, f"{fault}, 2 {matadors}", announced)).value == value


@pytest.mark.parametrize(
    ("bid", "played", "value"),
    [
        (44, NOTHING, 44),
        (55, NOTHING, -2 * 55),
        (44, THIRTY_ONE, -2 * 44),
        # The club jack is gone, so nothing beats the defenders' spade jack.
        (55, "2 CJ, 3 S7, 1 S8", -2 * 55),
        (55, "2 CJ, 3 SJ, 1 S8", 55),
    ],
)
def test_only_a_level_that_the_defenders_have_not_escaped(bid, played, value):
    matadors = "" if "SJ" in played else ", 2 with 1"
    assert scored(spades_hand(bid, f"{played}, 1 give-up{matadors}")).value == value


def test_thirty_points_have_not_escaped_schneider_unless_a_top_trump_is_still_to_come():
    played = "2 DK, 3 DA, 1 DT, 3 HQ, 1 H9, 2 H7, 3 S7, 1 DJ, 2 S8, 3 give-up"  # 25 + 3 + 2
    assert scored(spades_hand(44, f"{played}, 2 with 1")).value == 44
    assert scored(spades_hand(44, f"{played}, 2 without 1")).value == -2 * 44


def test_a_defender_who_gives_up_a_game_that_is_already_beaten_still_wins_it():
    sixty_four = "2 SK, 3 SA, 1 ST, 3 HA, 1 HT, 2 HK, 3 DA, 1 DQ, 2 D7"
    assert scored(clubs(f"{sixty_four}, 1 give-up, 2 with 1")).value == -2 * 24


def test_one_defender_gives_a_null_up():
    assert scored({"moves": moves("2 declare, 2 23, 2 take, 2 null, 2 plain, 1 give-up")}).value == 23


@pytest.mark.parametrize(
    ("deal", "value"),
    [
        (clubs(f"{SEVENTY_FIVE}, 2 resign, {EMPTY_SKAT}, 2 with 1"), 24),
        (clubs(f"{SEVENTY_FIVE}, 2 resign, 2 skat CA, 2 skat CK, 2 with 1"), 36),
        (clubs(f"{FIFTY}, 2 resign, 2 skat CA, 2 skat H7, 2 with 1"), 24),
        (clubs(f"{FIFTY}, 2 resign, 2 skat CT, 2 skat H7, 2 with 1"), -2 * 24),
        (spades_hand(44, f"{SEVENTY_FIVE}, 2 resign, {EMPTY_SKAT}, 2 with 1"), -2 * 44),
        (spades_hand(18, f"{SEVENTY_FIVE}, 2 resign, {EMPTY_SKAT}, 2 with 1", "schneider"), -2 * 55),
        (spades_hand(18, f"{SEVENTY_FIVE}, 2 resign, 2 skat CA, 2 skat CK, 2 with 1", "schneider"), 55),
        (spades_hand(18, f"{SEVENTY_FIVE}, 2 resign, 2 with 1", "schwarz"), -2 * 77),
    ],
)
def test_a_declarer_who_throws_in_keeps_the_points_taken(deal, value):
    assert scored(deal).value == value


@pytest.mark.parametrize(
    ("outcome", "value"),
    [
        ({"bid": 44, "revoked": 3, "revoke_trick": 1, "won": True}, 44),
        ({"bid": 55, "resigned": "defenders", "won": True}, 55),
        ({"bid": 55, "resigned": "defenders", "won": True, "tricks": 9}, -2 * 55),
        ({"bid": 55, "revoked": 3, "won": True, "matadors": -1}, -2 * 55),
        ({"bid": 44, "revoked": 3, "won": False}, -2 * 44),
        ({"bid": 44, "revoked": 3, "card_points": 80}, -2 * 44),
        ({"bid": 44, "revoked": 2, "won": True}, -2 * 44),
        ({"resigned": "declarer", "card_points": 75}, 33),
        ({"resigned": "declarer", "card_points": 60}, -2 * 33),
        ({"resigned": "declarer", "won": True}, 33),
        ({"resigned": "declarer"}, -2 * 33),
    ],
)
def test_an_outcome_that_is_typed_follows_the_same_rules(outcome, value):
    assert scored(game("spades", hand=True) | outcome).value == value


@pytest.mark.parametrize(
    ("deal", "value"),
    [
        (spades_hand(44, f"{REVOKE_IN_TRICK_1}, 2 with 1"), -2 * 44),
        (spades_hand(18, f"{REVOKE_IN_TRICK_1}, 2 without 1", "schwarz"), 77),
        (clubs(f"{SEVENTY_FIVE}, 2 resign, 2 with 1"), -2 * 24),
        (game(resigned="declarer", card_points=75), -2 * 24),
        (game(bid=36, revoked=3, won=True), -2 * 36),
    ],
)
def test_a_plain_forfeit_counts_no_points_and_brings_no_level(deal, value):
    assert scored(deal | PLAIN).value == value


def test_the_server_lets_a_declarer_who_resigns_lose_and_its_deal_scores_so_again():
    nine_tricks = " ".join(ISS_TRICKS.split()[:54])
    read = read_iss(iss(f"0 CH {nine_tricks} 0 RE"))
    assert read.value == score_record(read.record).rows[0].scored.value == scored(read.deal).value == -2 * 48
