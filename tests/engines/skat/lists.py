"""Short ways to write a Skat list, and deals whose outcomes were worked by hand."""

import pytest

from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.records import score_record

PUB = {"preset": "pub"}
PASSED = {"passed": True}


def record(*deals, seats=3, rules=None, **more):
    players = ["Anna", "Ben", "Cleo", "Dirk", "Eva", "Finn"][:seats]
    return {"game": "skat", "rules": rules, "players": players, "deals": list(deals), **more}


def score(*deals, **table):
    return score_record(record(*deals, **table))


def scored(deal, **table):
    return score(deal, **table).rows[0].scored


def refusal(action, *arguments, **named):
    with pytest.raises(RuleError) as caught:
        action(*arguments, **named)
    return caught.value


def game(contract="clubs", matadors=1, declarer=2, **more):
    return {"declarer": declarer, "contract": contract, "matadors": matadors, **more}


def null(**more):
    return game("null", None, **more)


def begin(start=None, **table):
    """The first deal of a list. At three, forehand is seat 2, middlehand 3 and rearhand 1."""
    result = score(**table)
    return result.game.start_play(start, result.upcoming, result.rules)


def moves(text):
    return [move.strip() for move in text.split(",")]


HANDS = {
    "hands": [
        ["DJ", "SQ", "S9", "S8", "HQ", "H9", "H8", "DQ", "D9", "D8"],
        ["CJ", "SJ", "CA", "CT", "CK", "CQ", "SA", "HA", "DA", "D7"],
        ["HJ", "C9", "C8", "ST", "SK", "HT", "HK", "DT", "DK", "H7"],
    ],
    "skat": ["C7", "S7"],
}
SEAT_2_BIDS_18 = moves("3 pass, 1 pass, 2 18")
# Seat 2 takes the first nine tricks in clubs. The last, ♦7 ♦10 ♦Q, gives the defenders 13.
TEN_TRICKS = moves(
    "2 CJ, 3 C8, 1 DJ, 2 SJ, 3 HJ, 1 S8, 2 CA, 3 C9, 1 H8, 2 SA, 3 SK, 1 S9, 2 HA, 3 H7, 1 H9, "
    "2 DA, 3 DK, 1 D8, 2 CT, 3 ST, 1 SQ, 2 CK, 3 HT, 1 HQ, 2 CQ, 3 HK, 1 D9, 2 D7, 3 DT, 1 DQ"
)
# The same with only the jacks as trumps, where ♥J must follow at once.
RAMSCH_TRICKS = moves("2 CJ, 3 HJ, 1 DJ, 2 SJ, 3 C8, 1 S8") + TEN_TRICKS[6:]
# The game in clubs as the server writes it: seats 2, 3 and 1 are its players 0, 1 and 2.
ISS_DEAL = ".".join([*HANDS["hands"][1], *HANDS["hands"][2], *HANDS["hands"][0], *HANDS["skat"]])
ISS_TRICKS = " ".join(f"{(int(move[0]) + 1) % 3}{move[1:]}" for move in TEN_TRICKS)


def iss(played=f"0 CH {ISS_TRICKS}", bids="1 p 2 p 0 18", deal=ISS_DEAL):
    return f"(;GM[Skat]ID[7]P0[Anna]P1[Ben]P2[Cleo]R0[0.0]MV[w {deal} {bids} {played} ]R[d:0 win v:1] ;)"
