import pytest

from tests.engines.page_one.tables import paper, refusal

LEAVES = {"changes": [{"deal": 2, "leaves": 3}]}


@pytest.mark.parametrize(
    ("game", "totals", "rules", "more", "check"),
    [
        ("page-one", [23, 4, 0], {}, {}, "checked"),
        ("page-one", [13, 4, 0], {}, {"closed": True}, "unchecked"),
        ("page-one", [13, 4, 0], {"rounds": 1}, {}, "unchecked"),
        ("page-one", [-21, -25, 0], {"payment": "penalty"}, {}, "checked"),
        ("page-one", [9, -4, -5], {"payment": "zero-sum"}, {"closed": True}, "checked"),
        ("imohori", [6, 2, 1], {"rounds": 1}, {}, "checked"),
        ("imohori", [3, 2, 1], {"rounds": 1}, {"closed": True}, "checked"),
        ("imohori", [4, 1, 1], {"rounds": 1, "target": 4}, {}, "checked"),
        ("imohori", [3, 1, 0], {"rounds": 1}, LEAVES, "unchecked"),
        ("only-one", [5, 2], {}, {}, "unchecked"),
        ("seven-bridge", [70, -90, 20], {}, LEAVES, "checked"),
    ],
)
def test_possible_totals_are_kept(game, totals, rules, more, check):
    result = paper(game, totals, rules, **more)
    assert (result.totals, result.check) == (totals, check)


@pytest.mark.parametrize(
    ("game", "totals", "rules", "words"),
    [
        ("page-one", [19, 4, 0], {}, "target of 20"),
        ("page-one", [21, 20, 0], {}, "both reached 20"),
        ("page-one", [21, -2, 0], {}, "Seat 2 has −2"),
        ("page-one", [-21, 2, 0], {"payment": "penalty"}, "only minus points"),
        ("page-one", [21, -9, -9], {"payment": "zero-sum"}, "must make 0, not 3"),
        ("imohori", [3, 2, 1], {"rounds": 1}, "3 deals give out 9 points, but the totals make 6"),
        ("imohori", [6, 4, 2], {"rounds": 1}, "the totals make 12"),
        ("imohori", [4, 2, 1], {}, "cannot make 7"),
        ("imohori", [7, 1, 1], {"rounds": 1}, "gives only 6"),
        ("imohori", [12, 12, 0, 0], {"rounds": 1}, "give only 20"),
        ("seven-bridge", [70, -90, 30], {}, "must make 0, not 10"),
        ("seven-bridge", [70, -70], {"target": 100}, "target of 100"),
    ],
)
def test_impossible_totals_are_refused_or_kept_to_check(game, totals, rules, words):
    assert words in str(refusal(paper, game, totals, rules))
    kept = paper(game, totals, rules, to_check=True)
    assert (kept.totals, kept.check) == (totals, "to-check")
