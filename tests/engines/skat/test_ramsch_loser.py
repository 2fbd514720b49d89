"""A ramsch that is written with the loser's points alone."""

import pytest

from scorekeeper.engines.errors import RuleError
from tests.engines.skat.lists import PUB, game, refusal, score, scored


def lost_by(loser, points, **more):
    return {"contract": "ramsch", "loser": loser, "card_points": points, **more}


def points_or_none(deal):
    try:
        return scored(deal, rules=PUB).points
    except RuleError:
        return None


@pytest.mark.parametrize("jungfrau", [[], [3]])
def test_it_is_taken_exactly_where_three_piles_could_have_had_that_loser(jungfrau):
    for points in range(121):
        rest = 120 - points
        others = [(rest - third, third) for third in ([0] if jungfrau else range(rest + 1))]
        possible = any(max(piles) < points and 1 not in piles for piles in others)
        expected = (-points * (2 if jungfrau else 1), 0, 0) if possible else None
        assert points_or_none(lost_by(1, points, jungfrau=jungfrau)) == expected, points


def test_it_is_doubled_capped_and_written_as_any_ramsch():
    deal = lost_by(3, 70, jungfrau=[1], pushes=2, bock=1)
    assert scored(deal, rules=PUB).points == (0, 0, -1120)
    capped = scored(deal, rules={**PUB, "ramsch_cap": 200})
    assert (capped.points, capped.won, capped.lost) == ((0, 0, -200), (), ())


@pytest.mark.parametrize(
    ("deal", "code", "field"),
    [
        (lost_by(2, 40), "not-the-highest", "card_points"),
        (lost_by(2, 119), "impossible-points", "card_points"),
        (lost_by(2, None), "missing", "card_points"),
        (lost_by(None, 70), "needs-loser", "card_points"),
        (lost_by(1, 70), "sits-out", "loser"),
        (lost_by(2, 70, jungfrau=[1]), "sits-out", "jungfrau"),
        (lost_by(2, 70, jungfrau=[2]), "jungfrau-with-points", "jungfrau"),
        (lost_by(2, 120, jungfrau=[3, 4]), "two-jungfrau", "jungfrau"),
        (lost_by(2, 70, taken=[None, 70, 30, 20]), "loser-and-taken", "taken"),
        (lost_by(None, 120, durchmarsch=2), "durchmarsch-alone", "card_points"),
        (game(won=True, loser=2), "ramsch-only", "loser"),
    ],
)
def test_refusals(deal, code, field):
    error = refusal(score, deal, seats=4, rules=PUB)
    assert (error.code, error.field) == (code, field)
