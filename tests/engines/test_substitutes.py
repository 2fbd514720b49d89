"""A substitute takes another player's chair, at any deal."""

import pytest

from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.records import score_record


def record(*changes, players="ABCDE"):
    deals = [{"passed": True}] * 8
    return {
        "game": "skat",
        "rules": {"rounds": 2},
        "players": list(players),
        "deals": deals,
        "changes": changes,
    }


def swap(deal, seat, new=5):
    return [{"deal": deal, "leaves": seat}, {"deal": deal, "joins": new, "for": seat}]


@pytest.mark.parametrize("seat", [1, 2, 3, 4])
def test_the_table_deals_and_sits_as_if_nobody_had_changed(seat):
    steady = score_record(record(players="ABCD"))
    for deal in range(2, 9):
        result = score_record(record(*swap(deal, seat)))
        assert (result.length, result.upcoming) == (8, None)
        for row, usual in zip(result.rows, steady.rows, strict=True):
            now = {seat: 5} if row.position.number >= deal else {}
            assert row.position.dealer == now.get(usual.position.dealer, usual.position.dealer)
            assert row.position.playing == tuple(now.get(each, each) for each in usual.position.playing)


def test_a_substitute_can_be_replaced_in_turn():
    result = score_record(record(*swap(2, 3), *swap(4, 5, new=6), players="ABCDEF"))
    assert [row.position.dealer for row in result.rows] == [1, 2, 5, 4, 1, 2, 6, 4]


@pytest.mark.parametrize(
    "changes",
    [
        [{"deal": 3, "joins": 5, "for": 2}],
        [{"deal": 2, "leaves": 2}, {"deal": 3, "joins": 5, "for": 2}],
        [{"deal": 3, "leaves": 5}, {"deal": 3, "joins": 5, "for": 5}],
        [{"deal": 3, "for": 2}],
        [{"deal": 3, "leaves": 1, "for": 2}],
    ],
)
def test_only_a_chair_that_is_given_up_at_that_deal_can_be_taken(changes):
    with pytest.raises(RuleError) as refusal:
        score_record(record(*changes))
    assert refusal.value.code == "bad-change"
