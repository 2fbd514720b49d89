import pytest

from tests.engines.skat.lists import PASSED, PUB, game, refusal, score, scored

WON = game(won=True)


def ramsch(*taken, **more):
    return {"contract": "ramsch", "taken": list(taken) or None, **more}


@pytest.mark.parametrize(
    ("deal", "points"),
    [
        (game(won=True, kontra=True), (0, 48, 0)),
        (game(won=False, kontra=True, re=True), (0, -192, 0)),
        (game(won=True, kontra=True, bock=2), (0, 192, 0)),
        (ramsch(30, 40, 50), (0, 0, -50)),
        (ramsch(50, 20, 50), (-50, 0, -50)),
        (ramsch(0, 50, 70, jungfrau=[1], pushes=2, bock=1), (0, 0, -1120)),
        (ramsch(0, 50, 70), (0, 0, -70)),
        (ramsch(durchmarsch=1, bock=1), (240, 0, 0)),
    ],
)
def test_doublings_and_ramsch(deal, points):
    assert scored(deal, rules=PUB).points == points


@pytest.mark.parametrize(
    ("deal", "code"),
    [
        (game(won=True, re=True), "re-without-kontra"),
        (game(won=True, pushes=1), "ramsch-only"),
        (ramsch(30, 40, 40), "not-120"),
        (ramsch(1, 59, 60), "impossible-points"),
        (ramsch(30, 40, 50, kontra=True), "not-in-ramsch"),
        (ramsch(30, 40, 50, jungfrau=[1]), "jungfrau-with-points"),
        (ramsch(0, 0, 120, jungfrau=[1, 2]), "two-jungfrau"),
        (ramsch(0, 0, 120, durchmarsch=3), "durchmarsch-alone"),
    ],
)
def test_refusals(deal, code):
    assert refusal(score, deal, rules=PUB).code == code


def test_the_bonus_is_never_doubled():
    assert scored(game(won=False, kontra=True), rules={**PUB, "bonus": True}).points == (40, -146, 40)


def test_a_ramsch_is_capped_and_neither_won_nor_lost():
    deal = scored(ramsch(None, 10, 20, 90, pushes=1), seats=4, rules={**PUB, "ramsch_cap": 100})
    assert (deal.points, deal.won, deal.lost) == ((0, 0, 0, -100), (), ())


def bocks(*deals, after):
    return [row.scored.bock for row in score(*deals, rules={**PUB, "bock_after": after}).rows]


@pytest.mark.parametrize(
    ("trigger", "starts", "does_not"),
    [
        ("split", game(card_points=60), game(card_points=59)),
        ("split", game(defender_points=60), game(card_points=60, resigned="declarer")),
        ("lost-kontra", game(won=True, kontra=True), game(won=False, kontra=True)),
        ("grand-hand", game("grand", hand=True, won=True), game("grand", hand=True, won=False)),
        ("re", game(won=False, kontra=True, re=True), game(won=False, kontra=True)),
    ],
)
def test_a_trigger_starts_one_round_of_bock(trigger, starts, does_not):
    assert bocks(starts, WON, WON, WON, WON, after=[trigger]) == [0, 1, 1, 1, 0]
    assert bocks(does_not, WON, after=[trigger]) == [0, 0]
    assert bocks(starts, WON, after=[]) == [0, 0]


def test_rounds_of_bock_overlap_and_a_passed_deal_counts_one_down():
    split = game(card_points=60)
    assert bocks(split, split, PASSED, WON, WON, WON, after=["split"]) == [0, 1, 2, 2, 1, 0]


def test_a_deals_own_bock_replaces_the_count():
    assert bocks(game(card_points=60), {**WON, "bock": 0}, WON, after=["split"]) == [0, 0, 1]


def test_bierlachs_writes_minus_points_until_the_target():
    rules = {**PUB, "bierlachs": True, "target": 301}
    deals = [game("grand", 4, won=True), game("grand", 3, declarer=3, won=False)]
    assert not score(deals[0], seats=4, rules=rules).finished
    result = score(*deals, seats=4, rules=rules)
    assert (result.totals, result.winners) == ([0, 0, -312, -120], [2])


@pytest.mark.parametrize(
    ("rules", "code"),
    [({"bierlachs": True}, "pub-only"), ({**PUB, "bierlachs": True, "bonus": True}, "bierlachs-bonus")],
)
def test_rules_that_do_not_go_together(rules, code):
    assert refusal(score, rules=rules).code == code
