import pytest

from tests.engines.skat.lists import refusal, score

TABLE = {"seats": 4, "rules": {"rounds": 3}}


def lines(**first):
    """Seat 1 has 137 + 50 × (4 − 1) + 30 × 3 = 377."""
    others = [(40, 2, 1), (-100, 0, 2), (48, 1, 0)]
    return [
        {"game_points": 137, "won": 4, "lost": 1, **first},
        *({"game_points": points, "won": won, "lost": lost} for points, won, lost in others),
    ]


def test_the_bonuses_follow_from_the_bottom_lines():
    result = score(totals=lines(total=377), passed=1, **TABLE)
    assert (result.totals, result.check, result.winners) == ([377, 180, -140, 218], "checked", [1])


def test_final_totals_alone_are_unchecked():
    result = score(totals=[{"total": 5}, {"total": -7}, {"total": 0}])
    assert (result.totals, result.check) == ([5, -7, 0], "unchecked")


@pytest.mark.parametrize(
    ("written", "slip"),
    [
        (-377, "total's minus sign"),
        (103, "game points' minus sign"),
        (407, "used 40"),
        (287, "others' lost games may be left out"),
        (427, "50 for each lost game"),
        (227, "50 for each game may be left out"),
        (347, "miscounted by 1 game"),
        (737, "digits may be swapped"),
        (387, "carry"),
        (378, "off by 1"),
    ],
)
def test_a_total_that_differs_is_refused_with_the_likely_slip(written, slip):
    error = refusal(score, totals=lines(total=written), **TABLE)
    assert (error.code, error.field) == ("total-differs", "totals.1.total")
    assert slip in str(error)


def test_a_list_can_be_kept_to_check_later():
    result = score(totals=lines(total=378), to_check=True, **TABLE)
    assert (result.totals[0], result.check) == (377, "to-check")


@pytest.mark.parametrize(
    ("paper", "code"),
    [
        ({"totals": lines(won=6)}, "deal-count"),
        ({"totals": lines(), "passed": 0}, "deal-count"),
        ({"totals": lines(won=0)}, "impossible-game-points"),
        ({"totals": lines(won=None)}, "missing"),
        ({"totals": lines()[:3]}, "seat-count"),
        ({"totals": lines(), "changes": [{"deal": 5, "leaves": 4}]}, "needs-final-totals"),
        ({"totals": lines(), "deals": [{"passed": True}]}, "deals-and-totals"),
        ({"passed": 1}, "needs-totals"),
    ],
)
def test_figures_that_cannot_be(paper, code):
    assert refusal(score, **paper, **TABLE).code == code


def test_a_list_closed_early_may_fall_short():
    assert score(totals=lines(), passed=0, closed=True, **TABLE).totals[0] == 377
