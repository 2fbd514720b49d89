import pytest

from scorekeeper.engines.skat.contracts import BIDS
from tests.engines.skat.lists import PASSED, game, null, refusal, score, scored


@pytest.mark.parametrize(
    ("deal", "value"),
    [
        (game("diamonds", card_points=61), 18),
        (game("hearts", -2, card_points=89), 30),
        (game("spades", 3, card_points=90), 55),
        (game("clubs", 11, won=True), 144),
        (game("grand", -4, defender_points=59), 120),
        (game(card_points=60), -48),
        (game(card_points=31), -48),
        (game(card_points=30), -72),
        (game(card_points=22, tricks=0), -96),
        (game(card_points=120), 36),
        (game(card_points=120, tricks=9), 36),
        (game(card_points=120, level="schwarz"), 48),
        (game(tricks=10), 48),
        (game(won=False, level="schneider"), -72),
        (game(hand=True, won=False), -72),
        (game(hand=True, announced="schneider", card_points=90), 60),
        (game(hand=True, announced="schneider", tricks=10), 72),
        (game(hand=True, announced="schneider", card_points=89), -120),
        (game(hand=True, announced="schneider", tricks=0), -120),
        (game(hand=True, announced="schwarz", card_points=120, tricks=9), -168),
        (game("grand", 4, ouvert=True, won=True), 264),
        (game(bid=24, card_points=61), 24),
        (game(bid=27, card_points=61), -72),
        (game(bid=36, card_points=90), 36),
        (game("diamonds", bid=40, won=False), -90),
        (null(won=True), 23),
        (null(hand=True, tricks=0), 35),
        (null(ouvert=True, tricks=1), -92),
        (null(hand=True, ouvert=True, bid=59, won=True), 59),
        (game(resigned="declarer", card_points=95), 36),
        (game(matadors=-1, resigned="defenders", tricks=10), 48),
        (null(resigned="declarer", tricks=0), -46),
        (game(revoked=3, revoke_trick=4, won=True), 24),
        (PASSED, 0),
    ],
)
def test_the_list_entry(deal, value):
    assert scored(deal).value == value


@pytest.mark.parametrize(
    ("deal", "code", "field"),
    [
        ({}, "missing", "declarer"),
        (game(), "missing", "won"),
        (null(), "missing", "won"),
        (game(matadors=None, won=True), "missing", "matadors"),
        (game(matadors=0, won=True), "matadors", "matadors"),
        (game("grand", 5, won=True), "matadors", "matadors"),
        (game("null", won=True), "null-matadors", "matadors"),
        (null(won=True, level="schwarz"), "null-level", "level"),
        (null(won=True, bid=24), "null-overbid", "bid"),
        (null(won=True, tricks=1), "contradiction", "won"),
        (null(tricks=0, card_points=23), "contradiction", "tricks"),
        (game(won=True, bid=19), "no-such-bid", "bid"),
        (game(won=True, announced="schneider"), "needs-hand", "announced"),
        (game(won=True, ouvert=True, hand=False), "needs-hand", "hand"),
        (game(card_points=70, defender_points=51), "not-120", "defender_points"),
        (game(card_points=119), "impossible-points", "card_points"),
        (game(defender_points=1), "impossible-points", "defender_points"),
        (game(card_points=118, tricks=10), "contradiction", "tricks"),
        (game(card_points=23, tricks=0), "contradiction", "tricks"),
        (game(won=True, level="schwarz", tricks=9), "contradiction", "tricks"),
        (game(matadors=-1, card_points=120), "all-points-without", "matadors"),
        (game(card_points=60, won=True), "contradiction", "won"),
        (game(card_points=61, won=False), "contradiction", "won"),
        (game(card_points=89, level="schneider"), "contradiction", "level"),
        (null(won=True, resigned="declarer"), "contradiction", "won"),
        (game(tricks=10, resigned="declarer", won=True), "contradiction", "resigned"),
        (game(won=True, resigned="defenders", revoked=1), "resigned-and-revoked", "revoked"),
        (game(won=True, revoke_trick=3), "missing", "revoked"),
        ({**PASSED, "declarer": 2}, "passed-and-played", "declarer"),
        (game(won=True, kontra=True), "pub-only", "kontra"),
        ({"contract": "ramsch", "durchmarsch": 1}, "pub-only", "contract"),
    ],
)
def test_an_impossible_deal_is_refused(deal, code, field):
    error = refusal(score, PASSED, deal)
    assert (error.code, error.field, error.deal) == (code, field, 2)


def test_the_63_bids():
    assert (len(BIDS), BIDS[:10], BIDS[-1]) == (63, (18, 20, 22, 23, 24, 27, 30, 33, 35, 36), 264)


@pytest.mark.parametrize(
    ("seats", "points"), [(3, (40, -98, 40)), (4, (30, -98, 30, 30)), (5, (24, -98, 24, 24, 24))]
)
def test_the_bonus_goes_to_all_at_the_table(seats, points):
    assert scored(game(won=False), seats=seats).points == points
    assert scored(game(won=True), seats=seats).points == (0, 74, 0, 0, 0)[:seats]


def test_plain_skat_has_no_bonus():
    assert scored(game(won=False), rules={"preset": "plain"}).points == (0, -48, 0)


@pytest.mark.parametrize(("seats", "declarer"), [(4, 1), (5, 1), (5, 4)])
def test_who_sits_out_cannot_declare(seats, declarer):
    assert refusal(score, game(declarer=declarer, won=True), seats=seats).code == "sits-out"


@pytest.mark.parametrize(
    ("deal", "explanation"),
    [
        (game("grand", 2, card_points=74), "Grand with 2, game 3 × 24 = 72"),
        (
            game(card_points=55),
            "Clubs with 1, game 2 × 12 = 24; lost with 55, short of 61, and counts double: −48",
        ),
        (null(ouvert=True, won=True), "Null ouvert = 46"),
    ],
)
def test_the_value_is_counted_up_in_words(deal, explanation):
    assert str(scored(deal).explanation) == explanation


def test_an_overbid_game_shows_its_raised_value():
    assert "overbid at 27, so it is lost as 3 × 12 = 36" in str(scored(game(bid=27, won=True)).explanation)


def test_more_games_won_decide_between_level_totals():
    deals = [game(won=True), game(won=True), game("grand", declarer=3, won=True)]
    result = score(*deals, rules={"preset": "plain", "rounds": 1})
    assert (result.totals, result.winners) == ([0, 48, 48], [2])
