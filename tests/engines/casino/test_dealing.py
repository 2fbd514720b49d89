from random import Random

import pytest

from scorekeeper.engines.cards import PACK, shuffled
from tests.engines.casino.tables import STANDARD, begin, known_start, refusal, zone

START = known_start("HA HK HQ HJ", "SA SK SQ SJ", "DA DK DQ DJ")


def trail(play, turns):
    for _turn in range(turns):
        play = play.apply(play.legal_moves()[-1])
    return play


def trail_only(play):
    while play.turn:
        play = play.apply(f"{play.turn} {zone(play, f'Hand of Seat {play.turn}').cards[0]} trails")
    return play


def test_a_seed_deals_two_at_a_time_from_the_dealers_left():
    pack, play = shuffled(PACK, Random(5)), begin({"seed": 5})
    assert play.turn == 2
    assert zone(play, "Hand of Seat 2").cards == (*pack[0:2], *pack[4:6])
    assert zone(play, "Hand of Seat 1").cards == (*pack[2:4], *pack[6:8])
    assert zone(play, "On the table").cards == tuple(pack[8:12])
    assert zone(play, "Stock").face_down == 40


def test_empty_hands_are_dealt_again():
    play = trail(begin(START, rules=STANDARD), 8)
    assert zone(play, "Hand of Seat 2").cards == ("C2", "C3", "C6", "C7")
    assert (
        str(play.prompt()) == "Seat 1 deals four more cards each. Turn 9 of 48: which card does Seat 2 play?"
    )


def test_the_last_capturer_gets_the_rest_and_no_sweep():
    play = trail_only(begin(START, rules=STANDARD).apply("2 SA takes HA"))
    assert [(pile["cards"], pile["sweeps"]) for pile in play.outcome()["piles"]] == [(0, 0), (52, 0)]
    assert refusal(play.apply, "2 SA trails").code == "deal-over"


def test_the_dealer_gets_the_table_if_nobody_captured():
    play = trail_only(begin(START, rules=STANDARD))
    assert [pile["cards"] for pile in play.outcome()["piles"]] == [52, 0]


def test_an_overfull_table_lists_fewer_moves_but_takes_any_legal_one():
    play = trail(begin(START, rules=STANDARD), 46)
    assert 0 < len(play.legal_moves()) < 4096
    card = zone(play, "Hand of Seat 2").cards[0]
    assert card == "D3"
    assert zone(play.apply("2 D3 takes HA C2 SA S2 C3 S3"), "Pile of Seat 2").face_down == 7


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"seed": 1}, "seed-and-cards"),
        ({"table": ["HA"]}, "hand-size"),
        ({"table": ["HA", "HK", "HQ", "SJ"]}, "card-twice"),
        ({"table": ["HA", "HK", "HQ", "JK"]}, "no-such-card"),
        ({"stock": START["stock"][1:]}, "cards-missing"),
        ({"hands": START["hands"][:1]}, "seat-count"),
    ],
)
def test_impossible_starts(change, code):
    assert refusal(begin, START | change).code == code
