"""Rounds that are chosen with no target are played out, and ranked by points."""

import pytest

from scorekeeper.engines.games import GAMES
from tests.recording.tables import Table
from tests.support.days import Day


@pytest.mark.parametrize("game", GAMES)
def test_rounds_replace_a_target_that_nobody_typed(stranger, game):
    def target(**rules):
        stored = Table.casual(stranger, game, **rules).sheet["record"]["rules"]
        return GAMES[game].read_rules(stored).target

    assert target(rounds=1) is None
    assert target(rounds=1, target=30) == 30
    assert target(rounds=None) == target() == {"page-one": 20, "casino": 21}.get(game)


def test_house_rules_of_one_round_rank_by_points(club, organiser):
    saved = club.house_rules.create(name="Short", game="page-one", rules={"rounds": 1, "values": "pips"})
    assert "The list ends after 1 round." in organiser.page(f"/club/house-rules/{saved.pk}/")
    day = Day(organiser, series=1, house_rules="Short")
    one, two = day.seat([[1, 2, 3, 4], [5, 6, 7, 8]])
    day.totals(one, 2, 0, 0, 0)
    day.totals(two, 30, 18, 0, 0)
    assert day.order()[:3] == [5, 6, 1]
