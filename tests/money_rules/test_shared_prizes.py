"""Level players, prizes in kind and teams, worked by hand."""

from hypothesis import given
from hypothesis import strategies as st

from tournaments.money_rules.prizes import Contest, PrizePlan, Scale, award_prizes

PERCENT = Scale(False, {1: [5000, 3000, 2000]})


def field(*ranks, pot=10_000):
    """Players 1, 2, 3 … with these ranks."""
    return Contest(len(ranks), range(1, len(ranks) + 1), pot, dict(enumerate(ranks, 1)))


def won(plan, event, categories=None, teams=None):
    awards = award_prizes(plan, event, {}, categories or {}, teams)
    return [(each.category, each.place, each.winner, each.amount, each.goods) for each in awards]


def test_level_players_share_the_prizes_of_all_their_places():
    assert [each[1:4] for each in won(PrizePlan(PERCENT), field(1, 1, 3, 3, 3, 6))] == [
        *[(1, 1, 4000), (1, 2, 4000)],
        *[(3, 3, 667), (3, 4, 667), (3, 5, 666)],
    ]


def test_whoever_shares_the_last_prize_is_passed_over_in_a_category():
    plan = PrizePlan(Scale(True, {1: [1000]}), categories={"women": [500]}, one_prize_each=True)
    assert won(plan, field(1, 1, 3), {"women": [2, 3]})[-1] == ("women", 1, 3, 500, "")


def test_prizes_in_kind_go_beside_the_money_or_after_it():
    money, goods = Scale(True, {1: [1000]}), {"": ["goose", "duck", "ham"]}
    assert won(PrizePlan(money, goods=goods), field(1, 2)) == [
        ("", 1, 1, 1000, "goose"),
        ("", 2, 2, 0, "duck"),
    ]
    assert won(PrizePlan(money, goods=goods, goods_after_money=True), field(1, 2, 3)) == [
        ("", 1, 1, 1000, ""),
        ("", 2, 2, 0, "goose"),
        ("", 3, 3, 0, "duck"),
    ]


def test_a_goose_is_a_prize_that_a_category_passes_over():
    plan = PrizePlan(goods={"": ["goose"], "women": ["flowers"]}, one_prize_each=True)
    assert won(plan, field(1, 2), {"women": [1, 2]}) == [
        ("", 1, 1, 0, "goose"),
        ("women", 1, 2, 0, "flowers"),
    ]


def test_the_teams_money_comes_off_the_pot_first():
    plan = PrizePlan(Scale(False, {1: [10_000]}), categories={"teams": [3000, 1000]}, one_prize_each=True)
    assert won(plan, field(1, 2), teams={"teams": field(1, 1, pot=0)}) == [
        ("", 1, 1, 6000, ""),
        ("teams", 1, 1, 2000, ""),
        ("teams", 1, 2, 2000, ""),
    ]


@given(st.lists(st.integers(0, 3), min_size=1, max_size=9), st.integers(0, 100_000))
def test_the_pot_goes_out_whole_and_level_players_differ_by_a_cent_at_most(points, pot):
    points.sort(reverse=True)
    ranks = [points.index(each) + 1 for each in points]
    amounts = {winner: amount for _, _, winner, amount, _ in won(PrizePlan(PERCENT), field(*ranks, pot=pot))}
    assert sum(amounts.values()) == pot
    for rank in set(ranks):
        level = [amounts.get(key, 0) for key, own in enumerate(ranks, 1) if own == rank]
        assert max(level) - min(level) <= 1
