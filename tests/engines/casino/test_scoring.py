import pytest

from scorekeeper.engines.casino.game import Casino
from scorekeeper.engines.phrases import Wording
from scorekeeper.engines.records import score_record
from tests.engines.casino.tables import record, refusal

PAIRS = {"pairs": True}


def pile(cards, spades, scoring="", sweeps=0):
    return {"cards": cards, "spades": spades, "scoring": scoring.split(), "sweeps": sweeps}


def deal(*piles):
    return {"piles": list(piles)}


# 3 + 1 + 2 aces + 2 sweeps = 8, against 1 + 2 + 2 aces = 5.
EIGHT, FIVE = pile(29, 4, "S2 HA CA", 2), pile(23, 9, "DT SA DA")


def test_each_category_is_scored_and_explained():
    (row,) = score_record(record(deal(EIGHT, FIVE))).rows
    assert row.scored.points == (8, 5)
    assert row.scored.explanation.render(Wording(players="AB")) == (
        "A: most cards 3 + little casino 1 + aces 2 + sweeps 2 = 8; "
        "B: most spades 1 + big casino 2 + aces 2 = 5"
    )


def test_tied_majorities_score_nothing():
    piles = deal(pile(21, 5, "DT S2 CA"), pile(21, 5, "SA HA DA"), pile(10, 3))
    (row,) = score_record(record(piles, players=3)).rows
    assert row.scored.points == (4, 3, 0)
    assert str(row.scored.explanation).endswith("Seat 3: nothing; cards tied; spades tied")


def test_partners_both_get_the_points_and_win_together():
    result = score_record(record(*[deal(EIGHT, FIVE)] * 3, players=4, rules=PAIRS))
    assert (result.totals, result.winners) == ([24, 15, 24, 15], [1, 3])


def test_a_partner_has_no_pile_of_their_own():
    error = refusal(score_record, record(deal(EIGHT, FIVE, pile(0, 0), None), players=4, rules=PAIRS))
    assert (error.code, error.field) == ("one-pile-a-side", "piles.3")


def test_pairs_need_four():
    assert refusal(score_record, record(players=3, rules=PAIRS)).code == "player-count"
    assert [Casino().table_size(Casino().read_rules(rules)) for rules in (None, PAIRS)] == [2, 4]


def test_an_absent_seat_scores_nothing():
    sheet = record(deal(EIGHT, None, FIVE), players=3, changes=[{"deal": 1, "leaves": 2}])
    assert score_record(sheet).totals == [8, 0, 5]


@pytest.mark.parametrize(("players", "rules", "winners"), [(2, {}, [2]), (4, PAIRS, [2, 4])])
def test_level_leaders_play_on(players, rules, winners):
    level, rules = [deal(EIGHT, FIVE), deal(FIVE, EIGHT)], {**rules, "target": 12}
    assert not score_record(record(*level, players=players, rules=rules)).finished
    assert score_record(record(*level, deal(FIVE, EIGHT), players=players, rules=rules)).winners == winners


@pytest.mark.parametrize(
    ("first", "second", "code", "field"),
    [
        (EIGHT, pile(24, 9, "DT SA DA"), "card-count", "piles"),
        (EIGHT, pile(23, 8, "DT SA DA"), "spade-count", "piles"),
        (EIGHT, pile(23, 9, "SA DA"), "scoring-card-missing", "piles"),
        (EIGHT, pile(23, 9, "DT SA DA HA"), "card-twice", "piles.2.scoring"),
        (EIGHT, pile(23, 9, "DT SA DA HT"), "not-a-scoring-card", "piles.2.scoring"),
        (pile(9, 0, "SA"), pile(43, 13, "DT S2 CA HA DA"), "too-few-spades", "piles.1.spades"),
        (pile(4, 3, "CA HA"), pile(48, 10, "DT S2 SA DA"), "too-few-cards", "piles.1.cards"),
        (pile(2, 3), pile(50, 10, "DT S2 CA SA HA DA"), "too-many-spades", "piles.1.spades"),
        (pile(1, 1), pile(51, 12, "DT S2 CA SA HA DA"), "one-card-pile", "piles.1.cards"),
        (pile(5, 1, "", 3), pile(47, 12, "DT S2 CA SA HA DA"), "too-many-sweeps", "piles.1.sweeps"),
    ],
)
def test_impossible_piles(first, second, code, field):
    error = refusal(score_record, record(deal(first, second)))
    assert (error.code, error.field, error.deal) == (code, field, 1)


def paper(totals, **more):
    return record(players=len(totals), totals=[{"total": total} for total in totals], **more)


@pytest.mark.parametrize(
    ("totals", "more", "winners"),
    [
        ([21, 0], {}, [1]),
        ([55, 20], {}, [1]),
        ([9, 13], {"closed": True}, [2]),
        ([11, 11], {"rules": {"rounds": 1}}, [1, 2]),
        ([9, 13], {"rules": {"target": None}}, [2]),
        ([12, 23, 12, 23], {"rules": PAIRS}, [2, 4]),
    ],
)
def test_paper_totals(totals, more, winners):
    assert score_record(paper(totals, **more)).winners == winners


@pytest.mark.parametrize(
    ("totals", "more", "code"),
    [
        ([21, -3], {}, "negative-total"),
        ([20, 13], {}, "target-not-reached"),
        ([22, 22], {}, "level-finish"),
        ([56, 20], {}, "impossible-total"),
        ([110, 11], {"rules": {"rounds": 1, "target": None}}, "impossible-total"),
        ([12, 23, 12, 22], {"rules": PAIRS}, "partners-differ"),
    ],
)
def test_impossible_paper_totals(totals, more, code):
    assert refusal(score_record, paper(totals, **more)).code == code
