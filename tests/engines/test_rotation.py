import pytest

from scorekeeper.engines.rotation import Rotation
from tests.engines.skat.lists import PASSED, game, refusal, score


def dealers(deals, **table):
    return [row.position.dealer for row in score(*[PASSED] * deals, **table).rows]


def test_the_deal_goes_round_from_seat_1():
    positions = [row.position for row in score(*[PASSED] * 5, seats=4).rows]
    assert [(each.round, each.dealer) for each in positions] == [(1, 1), (1, 2), (1, 3), (1, 4), (2, 1)]
    assert positions[2].playing == (4, 1, 2)


def test_a_deals_own_dealer_moves_the_rotation():
    rows = score(PASSED, {**PASSED, "dealer": 4}, PASSED, seats=4).rows
    assert [row.position.dealer for row in rows] == [1, 4, 1]


def test_a_player_joins_between_rounds():
    table = {"seats": 4, "changes": [{"deal": 4, "joins": 4}], "rules": {"rounds": 2}}
    assert dealers(7, **table) == [1, 2, 3, 1, 2, 3, 4]
    assert score(**table).length == 7


def test_a_player_who_leaves_is_passed_over_and_the_bonus_follows_the_table():
    table = {"seats": 4, "changes": [{"deal": 2, "leaves": 2}], "rules": {"rounds": 2}}
    assert dealers(6, **table) == [1, 3, 4, 1, 3, 4]
    lost = game(declarer=3, won=False)
    assert [row.scored.points for row in score(lost, lost, **table).rows] == [
        (30, 30, -98, 30),
        (40, 0, -98, 40),
    ]
    assert refusal(score, PASSED, game(declarer=2, won=True), **table).code == "sits-out"


def test_a_table_can_sit_in_another_order():
    assert dealers(4, changes=[{"deal": 1, "order": [3, 2, 1]}]) == [3, 2, 1, 3]


@pytest.mark.parametrize(
    ("seats", "changes", "code"),
    [
        (2, [], "player-count"),
        (6, [], "player-count"),
        (3, [{"deal": 2, "leaves": 1}], "player-count"),
        (4, [{"deal": 2, "joins": 4}], "joins-mid-round"),
        (4, [{"deal": 2, "leaves": 4}, {"deal": 3, "leaves": 4}], "bad-change"),
        (4, [{"deal": 4, "joins": 4, "leaves": 1}], "bad-change"),
        (4, [{"deal": 4, "joins": 5}], "bad-number"),
    ],
)
def test_a_table_that_cannot_be(seats, changes, code):
    assert refusal(score, PASSED, PASSED, seats=seats, changes=changes).code == code


def test_a_new_order_in_mid_round_goes_on_at_the_same_place_of_the_table():
    table = {"seats": 4, "changes": [{"deal": 3, "order": [1, 2, 4, 3]}], "rules": {"rounds": 2}}
    assert dealers(8, **table) == [1, 2, 4, 3, 1, 2, 4, 3]
    assert score(PASSED, PASSED, **table).upcoming.playing == (3, 1, 2)
    assert score(**table).length == 8


def test_seats_that_an_order_leaves_out_sit_last():
    assert dealers(4, seats=4, changes=[{"deal": 1, "order": [3, 1]}]) == [3, 1, 2, 4]


@pytest.mark.parametrize(
    ("order", "code"), [([1, 1, 2], "bad-change"), ([4], "bad-number"), (1, "not-a-list")]
)
def test_an_order_that_cannot_be(order, code):
    assert refusal(score, changes=[{"deal": 1, "order": order}]).code == code


def test_where_the_next_round_starts():
    steady = Rotation.read([], 4, range(3, 6))
    assert [steady.next_round_start(after) for after in (1, 4, 5, 8)] == [5, 5, 9, 9]
    one_leaves = Rotation.read([{"deal": 2, "leaves": 3}], 4, range(3, 6))
    assert [one_leaves.next_round_start(after) for after in (1, 4)] == [4, 7]


def test_a_game_for_just_four_says_so():
    assert "needs 4 players at the table, not 3" in str(refusal(Rotation.read, [], 3, range(4, 5)))
