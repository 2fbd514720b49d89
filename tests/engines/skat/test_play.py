"""A deal whose hands are known."""

import pytest

from scorekeeper.engines.skat.pack import RANKINGS
from tests.engines.skat.lists import (
    HANDS,
    PUB,
    RAMSCH_TRICKS,
    SEAT_2_BIDS_18,
    TEN_TRICKS,
    begin,
    moves,
    refusal,
    score,
    scored,
)

CLUBS_HAND = [*SEAT_2_BIDS_18, *moves("2 hand, 2 clubs, 2 plain")]


def played(all_moves, **table):
    return scored({"start": HANDS, "moves": all_moves}, **table)


def test_a_whole_game_is_counted_and_scored():
    outcome = begin(HANDS).after(CLUBS_HAND + TEN_TRICKS).outcome()
    assert (outcome["matadors"], outcome["card_points"], outcome["tricks"], outcome["bid"]) == (2, 107, 9, 18)
    assert played(CLUBS_HAND + TEN_TRICKS).value == (2 + 3) * 12


@pytest.mark.parametrize(
    ("bidding", "declarer"),
    [
        ("3 18, 2 hold, 3 20, 2 pass, 1 22, 3 hold, 1 pass", 3),
        ("3 18, 2 hold, 3 pass, 1 48, 2 pass", 1),
        ("3 pass, 1 18, 2 hold, 1 pass", 2),
        ("3 18, 2 pass, 1 pass", 3),
        ("3 pass, 1 pass, 2 18", 2),
    ],
)
def test_middlehand_bids_to_forehand_then_rearhand_to_who_is_left(bidding, declarer):
    assert begin(HANDS).after(moves(bidding)).legal_moves() == (f"{declarer} take", f"{declarer} hand")


def test_all_pass():
    assert begin(HANDS).after(moves("3 pass, 1 pass, 2 pass")).outcome() == {"passed": True}


@pytest.mark.parametrize(("seats", "playing"), [(3, [2, 3, 1]), (4, [2, 3, 4]), (5, [2, 3, 5])])
def test_only_three_get_cards(seats, playing):
    play = begin({"seed": 1}, seats=seats)
    assert [zone.seat for zone in play.zones() if len(zone.cards) == 10] == playing
    assert play.turn == playing[1]


def test_a_seed_always_gives_the_same_cards():
    assert begin({"seed": 5}) == begin({"seed": 5}) != begin({"seed": 6})


def test_discards_count_for_the_declarer_and_for_the_matadors():
    taking = moves("2 take, 2 discard CJ, 2 discard DA, 2 grand, 2 resign")
    outcome = begin(HANDS).after(SEAT_2_BIDS_18 + taking).outcome()
    assert (outcome["matadors"], outcome["card_points"], outcome["hand"]) == (2, 13, False)


@pytest.mark.parametrize(
    ("before", "move", "code", "words"),
    [
        ([], "2 18", "out-of-turn", "turn of Seat 3"),
        ([], "3 19", "no-such-bid", "18 is followed by 20"),
        ([], "3 ramsch", "not-now", "bid to"),
        ([], "pass", "bad-move", "2 SA"),
        ([], "4 pass", "bad-move", "2 SA"),
        (moves("3 20, 2 hold"), "3 20", "bid-too-low", "20 has been bid"),
        ([*SEAT_2_BIDS_18, "2 take"], "2 discard HJ", "not-in-hand", "♥J"),
        ([*SEAT_2_BIDS_18, "2 take"], "2 grand", "not-now", "first card"),
        (moves("3 60, 2 hold, 3 pass, 1 pass, 2 hand"), "2 null", "null-overbid", "worth 59"),
        (moves("3 36, 2 hold, 3 pass, 1 pass, 2 hand, 2 null"), "2 plain", "null-overbid", "worth 35"),
        (CLUBS_HAND, "2 C7", "not-in-hand", "♣7"),
        (CLUBS_HAND, "3 HJ", "out-of-turn", "turn of Seat 2"),
        (CLUBS_HAND, "3 kontra", "no-kontra", "pub Skat"),
        ([*CLUBS_HAND, "2 CA", "3 C8"], "1 S8", "must-follow", "Trumps must be followed, with ♦J"),
        ([*CLUBS_HAND, "2 HA"], "3 HJ", "must-follow", "cannot play ♥J: ♥A was led"),
        (CLUBS_HAND + TEN_TRICKS[:3], "2 CJ", "already-played", "♣J"),
        (CLUBS_HAND + TEN_TRICKS[:4], "2 give-up", "no-give-up", "nine cards"),
        ([*CLUBS_HAND, "3 resign"], "3 resign", "no-resign", "once"),
        (CLUBS_HAND + TEN_TRICKS, "3 resign", "deal-over", "over"),
    ],
)
def test_a_refusal_names_the_card_and_the_rule(before, move, code, words):
    error = refusal(begin(HANDS).after, [*before, move])
    assert (error.code, error.field) == (code, f"moves.{len(before) + 1}")
    assert words in str(error)


def test_who_sits_out_cannot_move():
    assert refusal(begin({"seed": 1}, seats=4).apply, "1 pass").code == "sits-out"


@pytest.mark.parametrize(
    ("start", "code"),
    [
        ({}, "missing"),
        ({"seed": -1}, "bad-number"),
        ({**HANDS, "seed": 1}, "seed-and-cards"),
        ({**HANDS, "skat": ["C7"]}, "hand-size"),
        ({**HANDS, "skat": ["C7", "CJ"]}, "card-twice"),
        ({**HANDS, "skat": ["C7", "S6"]}, "no-such-card"),
        ({**HANDS, "hands": HANDS["hands"][:2]}, "seat-count"),
    ],
)
def test_an_impossible_start(start, code):
    assert refusal(begin, start).code == code


@pytest.mark.parametrize(
    ("kind", "trick", "best"),
    [
        ("hearts", "SK ST S9", "ST"),
        ("hearts", "S7 CA DA", "S7"),
        ("hearts", "SA H7 ST", "H7"),
        ("hearts", "HA DJ HT", "DJ"),
        ("hearts", "HJ CJ SJ", "CJ"),
        ("grand", "D7 CA HA", "D7"),
        ("ramsch", "SA DJ ST", "DJ"),
        ("null", "ST SJ CJ", "SJ"),
        ("null", "SJ SQ ST", "SQ"),
    ],
)
def test_the_best_card_of_a_trick(kind, trick, best):
    assert RANKINGS[kind].best(trick.split()) == best


def test_a_null_ends_with_the_declarers_first_trick():
    null = [*SEAT_2_BIDS_18, *moves("2 hand, 2 null, 2 ouvert, 2 SJ, 3 ST, 1 S9")]
    assert played(null).value == -2 * 59


def test_an_announced_schwarz_ends_with_the_defenders_first_trick():
    schwarz = [*SEAT_2_BIDS_18, *moves("2 hand, 2 clubs, 2 schwarz, 2 D7, 3 DK, 1 D8")]
    assert played(schwarz).value == -2 * (2 + 6) * 12


@pytest.mark.parametrize(
    ("ending", "value", "words"),
    [
        (moves("3 resign, 2 CJ, 1 resign"), (2 + 4) * 12, "the defenders resigned"),
        (["2 resign"], -2 * (2 + 4) * 12, "the declarer resigned; so it is lost"),
        (["2 CJ", "2 give-up"], -2 * (2 + 2) * 12, "the declarer resigned"),
        ([*TEN_TRICKS[:27], "2 resign"], (2 + 3) * 12, "when the game was already decided"),
    ],
)
def test_resigning(ending, value, words):
    deal = played(CLUBS_HAND + ending)
    assert deal.value == value
    assert words in str(deal.explanation)


def test_one_defender_resigning_changes_nothing():
    assert played([*CLUBS_HAND, "3 resign", *TEN_TRICKS]).value == 60


def test_kontra_and_re_are_moves():
    assert played([*CLUBS_HAND, "1 kontra", "2 re", *TEN_TRICKS], rules=PUB).value == 4 * 60
    assert refusal(played, [*CLUBS_HAND, "2 re"], rules=PUB).code == "no-re"
    assert refusal(played, [*CLUBS_HAND, *TEN_TRICKS[:3], "1 kontra"], rules=PUB).code == "no-kontra"


def test_a_record_may_add_kontra_to_its_moves_but_no_announcement():
    deal = {"start": HANDS, "moves": CLUBS_HAND + TEN_TRICKS}
    assert scored({**deal, "kontra": True}, rules=PUB).value == 120
    assert refusal(score, {**deal, "announced": "schneider"}).code == "differs-from-moves"


def test_a_ramsch_with_a_push_and_a_jungfrau():
    skat_round = "3 ramsch, 2 push, 3 take, 3 discard C7, 3 discard S7, 1 take, 1 discard C7, 1 discard S7"
    deal = played(moves(skat_round) + RAMSCH_TRICKS, rules=PUB)
    assert deal.points == (0, -107 * 2 * 2, 0)


def test_a_move_leaves_the_deal_before_it_as_it_was():
    play = begin(HANDS).after(CLUBS_HAND)
    play.after(TEN_TRICKS)
    assert play == begin(HANDS).after(CLUBS_HAND)
    assert refusal(play.outcome).code == "unfinished"
