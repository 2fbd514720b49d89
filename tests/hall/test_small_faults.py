"""What the hall is told at the edges of a day."""

import re

import pytest

from tests.hall.tables import PASSED, play_out, short_day
from tests.support.days import GRAND_WON, Day


def clock_on(page):
    """The seconds left, and whether it runs."""
    left, running = re.search(r'data-seconds-left="(\d+)"( data-running)?', page).groups()
    return int(left), bool(running)


def places_on(page):
    return re.findall(r'<td class="(?:number )?place">(.*?)</td>', page)


@pytest.mark.parametrize("started", [True, False])
def test_time_is_up_on_every_screen(organiser, stranger, started):
    day = short_day(organiser)
    if started:
        day.do("start-clock", series=1)
    step = day.do("time-is-up", series=1)
    assert clock_on(stranger.page(f"{day.url}projector/")) == (0, False)
    assert clock_on(organiser.page(f"{day.url}desk/hall/")) == (0, False)
    day.undo(step)
    left, running = clock_on(organiser.page(f"{day.url}desk/hall/"))
    assert (left > 7000, running) == (True, started)


def test_no_clock_runs_once_all_lists_are_in(organiser):
    day = short_day(organiser)
    day.do("start-clock", series=1)
    for key in (day.one, day.two):
        play_out(day, key)
    assert "data-seconds-left" not in organiser.page(f"{day.url}desk/hall/")


def test_nobody_has_a_place_before_their_first_result(organiser, stranger):
    day = short_day(organiser)
    assert places_on(stranger.page(day.url)) == ["–"] * 8
    assert set(places_on(stranger.page(f"{day.url}embed/"))) == {"–"}
    assert "<dt>Place</dt>" not in stranger.page(f"{day.url}players/1/")
    day.deal(day.one, PASSED)
    day.deal(day.one, GRAND_WON, declarer=1)
    places = places_on(stranger.page(day.url))
    assert (places[0], places.count("–")) == ("1", 4)
    assert "<dt>Place</dt><dd>1<" in stranger.page(f"{day.url}players/1/")


def test_a_series_keeps_its_number_when_an_earlier_one_is_dropped(organiser, stranger):
    day = Day(organiser, 4)
    for _series in range(2):
        day.totals(*day.seat(), 4, 3, 2, 1)
    day.do("drop-series", series=2)
    assert "After series 1 of 3" in stranger.page(day.url)
    (last,) = day.seat()
    assert "During series 3 of 3" in stranger.page(day.url)
    day.totals(last, 4, 3, 2, 1)
    assert "After series 3 of 3" in stranger.page(day.url)


def test_releasing_the_results_is_the_next_step_of_a_finished_event(organiser, desk_helper, stranger):
    day, desk = Day(organiser, 4, series=1), "/t/cup/desk/"
    day.totals(*day.seat(), 739, 3, 2, 1)
    day.do("hold-back", held_back=[1])
    assert "Release the results" not in organiser.page(desk)
    day.do("finish")
    assert "Release the results" not in desk_helper.page(desk)
    form = re.search(r'action="([^"]*)"[^>]*>\s*(?:<input[^>]*>)+<button>Release', organiser.page(desk))
    assert ">739<" not in stranger.page(day.url)
    assert "Release the results" not in organiser.pages.post(form[1], {"next": desk}, follow=True).text
    assert ">739<" in stranger.page(day.url)


@pytest.mark.parametrize("their_table", ["goes-on", "finishes", "closes"])
def test_nobody_leaves_after_deal_60_of_48(organiser, their_table):
    day = Day(organiser, 4)
    (key,) = day.seat()
    error = day.refused("leave", player=1, their_table=their_table, after_deal=60)
    assert (error["field"], "only 48 deals" in error["message"]) == ("after_deal", True)
    day.do("leave", player=1, their_table="goes-on", after_deal=48)
    assert "changes" not in day.sheet(key)["record"]


def test_nobody_joins_after_deal_60_of_36(organiser):
    day = Day(organiser, 3)
    day.seat()
    day.do("entrants", name="Late")
    assert day.refused("join-table", player=4, table=1, after_deal=60)["field"] == "after_deal"
