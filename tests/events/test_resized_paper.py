"""The paper form of a table that changed size in mid-list."""

import pytest

from tests.support.days import Day


@pytest.fixture
def evening(organiser):
    day = Day(organiser, players=4, series=1)
    day.seat([[1, 2, 3, 4]])
    day.do("leave", player=4, their_table="goes-on", after_deal=8)
    day.paper = day.url + "desk/paper/?table=1"
    return day


def test_it_asks_for_won_lost_and_total_from_the_start(evening, organiser):
    page = organiser.page(evening.paper)
    assert "This table changed size." in page
    shown = [f'name="{column}_1"' in page for column in ("game_points", "won", "lost", "total")]
    assert shown == [False, True, True, True]


def test_totals_without_the_counts_are_not_stored(evening, organiser):
    response = organiser.pages.post(evening.paper, {f"total_{seat}": 900 for seat in range(1, 5)})
    assert (response.status_code, response.text.count('value="900"')) == (400, 4)
    assert set(evening.points().values()) == {0}


def test_the_counts_decide_a_tie(evening, organiser):
    lines = [(10, 2, 900), (12, 3, 900), (9, 0, 700), (1, 1, 60)]
    typed = {
        f"{column}_{seat}": figure
        for seat, line in enumerate(lines, 1)
        for column, figure in zip(("won", "lost", "total"), line, strict=True)
    }
    assert organiser.pages.post(evening.paper, typed).status_code == 302
    first = evening.standings()["standings"][0]
    assert (first["start_number"], first["won"], first["lost"]) == (2, 12, 3)
