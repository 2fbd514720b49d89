"""Eight of twelve stay for series 2."""

import pytest

from tests.support.days import Day

PAUSING = [2, 5, 7, 11]
STAYING = [1, 3, 4, 6, 8, 9, 10, 12]


@pytest.fixture
def day(organiser):
    day = Day(organiser, 12)
    for table, sheet in enumerate(day.seat([[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12]])):
        day.totals(sheet, *(1000 - 100 * table - 10 * seat for seat in range(4)))
    return day


def seated(day, series):
    return sorted(number for table in day.seating(series) for number in table)


def test_who_sits_out_is_no_drop_out_and_plays_the_next_series(day):
    before = day.standings()["standings"]
    posted = day.do("series", seating="standing", sitting_out=PAUSING)
    assert [sorted(table) for table in day.seating(2)] == [STAYING[:4], STAYING[4:]]
    assert posted["sitting_out"] == PAUSING
    assert [(each["total"], each["left"]) for each in day.standings()["standings"]] == [
        (each["total"], False) for each in before
    ]
    desk = day.organiser.page(day.url + "desk/")
    assert "Sitting this series out: Player B (2), Player E (5)" in desk
    assert "Not at a table" not in desk
    day.seat(despite_open_tables=True)
    assert seated(day, 3) == list(range(1, 13))


def test_the_page_takes_out_only_those_whom_it_offered(day):
    day.do("enter-players", names=["Late Comer"])
    offered = " ".join(map(str, range(1, 13)))
    form = {"seating": "lot", "offered": offered, "playing": STAYING}
    day.organiser.pages.post(day.url + "desk/draw-seating/", form)
    page = day.organiser.page(day.url + "desk/seating/")
    assert 'name="playing" value="2">' in page
    assert 'name="playing" value="3" checked>' in page
    day.do("post-seating")
    assert seated(day, 2) == [*STAYING, 13]


def test_seat_cards_wait_for_nobody_who_sits_out(day):
    day.do("series", seating="cards", sitting_out=PAUSING)
    for players in (STAYING[:4], STAYING[4:]):
        day.do("add-table", players=players)
    for table in day.organiser.api("GET", day.route + "series/")[1]["tables"]:
        day.totals(table["sheet"], 1, 2, 3, 4)
    assert len(day.seat()) == 3


def test_a_change_of_mind_and_a_seating_that_is_taken_back(day):
    day.seat(sitting_out=["Player B"])
    day.do("join-table", player=2, table=3)
    assert day.organiser.api("GET", day.route + "series/")[1]["sitting_out"] == []
    day.do("take-back-seating")
    day.seat()
    assert seated(day, 2) == list(range(1, 13))


def test_a_stranger_cannot_sit_out(day):
    assert "Nobody has start number 13" in str(day.refused("series", seating="lot", sitting_out=[13]))
