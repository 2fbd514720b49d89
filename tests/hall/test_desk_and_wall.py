import re
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from scorekeeper.clubs.models import Player
from tests.hall.tables import PASSED, TABLES, link_of, play_out, short_day
from tests.support.days import GRAND_WON, Day

LIVE = {"X-Live": "1"}


@pytest.fixture
def wait(monkeypatch):
    now = [timezone.now()]
    monkeypatch.setattr(timezone, "now", lambda: now[0])
    return lambda minutes: now.insert(0, now[0] + timedelta(minutes=minutes))


def hall_of(day):
    return day.organiser.api("GET", day.route + "hall/")


def minutes_left(day, series=1):
    return hall_of(day)["series"][series - 1]["seconds_left"] / 60


def slides(day, visitor):
    return re.findall(r'data-slide="([\w-]+)"', visitor.page(day.url + "projector/"))


def card(day, visitor, number):
    page = visitor.pages.get(f"{day.url}names/{number}/", headers=LIVE).text
    return re.findall(r"<dt>(\w+)</dt><dd>(\d+)</dd>", page)


def test_the_clock_runs_pauses_and_stops_at_nought(day, wait):
    day.do("set-clock", minutes=90)
    day.do("start-clock")
    wait(20)
    assert day.do("start-clock")["step"] is None
    day.do("pause-clock")
    wait(30)
    assert minutes_left(day) == 70
    day.do("start-clock")
    wait(80)
    assert minutes_left(day) == 0
    day.do("set-clock", minutes=110)
    assert minutes_left(day) == 10
    reset = day.do("set-clock", minutes=110, reset=True)
    assert minutes_left(day) == 110
    day.undo(reset)
    assert minutes_left(day) == pytest.approx(10, abs=0.1)
    day.seat(TABLES, despite_open_tables=True)
    assert minutes_left(day, 2) == 110


@pytest.mark.parametrize("minutes", [0, 1441, "soon"])
def test_a_length_that_cannot_be_is_refused(day, minutes):
    assert day.refused("set-clock", minutes=minutes)["field"] == "minutes"


def test_slow_tables_come_first(organiser, wait):
    day = Day(organiser, 16, rules={"rounds": 1})
    for key, deals in zip(day.seat(), (4, 3, 1, 0), strict=True):
        for _deal in range(deals):
            day.deal(key, PASSED)
    day.do("start-clock")
    wait(60)
    tables = hall_of(day)["series"][0]["tables"]
    assert [(each["number"], each["behind"]) for each in tables] == [
        (4, False),
        (3, True),
        (2, False),
        (1, False),
    ]
    assert re.findall(r'aria-label="Table (\d)"', organiser.page(day.url + "desk/hall/")) == list("4321")


@pytest.mark.parametrize("page", ["desk/hall/", "desk/hall/code/", "desk/hall/code/1/2/"])
def test_the_desks_pages_are_the_clubs(day, page, desk_helper, outsider, stranger):
    desk_helper.page(day.url + page)
    outsider.page(day.url + page, 404)
    stranger.page(day.url + page, 302)


@pytest.mark.parametrize("action", ["set-phones", "revoke-link", "start-clock", "pause-clock", "set-clock"])
def test_only_the_organiser_decides(day, action, desk_helper, outsider, stranger):
    day.organiser.page(f"{day.url}desk/{action}/")
    for person, status in ((desk_helper, 403), (outsider, 404), (stranger, 401)):
        person.refusal("POST", f"{day.route}{action}/", {}, status)


def test_a_tables_code_is_shown_to_the_desk_alone(day, outsider, stranger):
    assert link_of(day.two) in day.organiser.page(day.url + "desk/hall/code/1/2/")
    assert hall_of(day)["series"][0]["tables"][1]["link"].endswith(link_of(day.two))
    outsider.refusal("GET", day.route + "hall/", status=404)
    stranger.refusal("GET", day.route + "hall/", status=401)


def test_the_projector_follows_the_day(organiser, stranger, wait):
    day = Day(organiser, rules={"rounds": 1})
    assert slides(day, stranger) == ["code"]
    one, two = day.seat(TABLES)
    assert slides(day, stranger) == ["seating-1", "code"]
    day.do("start-clock")
    day.deal(one, PASSED)
    assert slides(day, stranger) == ["seating-1", "standings", "clock", "code"]
    wait(15)
    assert slides(day, stranger) == ["standings", "clock", "code"]
    play_out(day, one)
    play_out(day, two)
    day.seat(TABLES)
    assert slides(day, stranger) == ["seating-2", "standings", "code"]
    day.do("finish", despite_open_tables=True)
    assert slides(day, stranger) == ["standings"]


def test_the_projector_seats_by_name(organiser):
    day = Day(organiser, ["Zoe", "Örjan", "Paul", "anke"])
    day.seat([[1, 2, 3, 4]])
    lines = re.findall(r'"who">(\w+)<.*?"seat">(\d)', organiser.page(day.url + "projector/"))
    assert lines == [("anke", "4"), ("Örjan", "2"), ("Paul", "3"), ("Zoe", "1")]


def test_the_wall_and_the_search_show_the_public_view_even_to_the_organiser(day, organiser):
    day.totals(day.one, 7777, 2, 3, 4)
    Player.objects.filter(name="Player B").update(hidden=True, reading="びー")
    day.do("hold-back", held_back=[1])
    wall, names = organiser.page(day.url + "projector/"), organiser.pages.get(day.url + "names/").json()
    assert "Player A" in wall
    assert "Player B" not in wall
    assert ">7777<" not in wall
    assert names["players"][1] == [2, "Anonymous", ""]
    assert card(day, organiser, 1) == [("Series", "1"), ("Table", "1"), ("Seat", "1")]


def test_a_private_tournament_is_on_no_strangers_wall(organiser, stranger):
    day = short_day(organiser, public=False)
    for page in ("projector/", "names/", "names/1/"):
        assert stranger.pages.get(day.url + page, headers=LIVE).status_code == 404


def test_a_player_finds_table_seat_and_place(day, stranger):
    day.deal(day.two, GRAND_WON, declarer=3)
    assert dict(card(day, stranger, 7)) == {
        "Series": "1",
        "Table": "2",
        "Seat": "3",
        "Place": "1",
        "Points": "98",
    }
    assert card(day, stranger, 99) == []


@pytest.mark.parametrize("page", ["desk/hall/", "projector/", "names/"])
def test_queries_do_not_grow_with_the_field(organiser, page):
    counts = []
    for players in (8, 40):
        day = Day(organiser, players, slug=f"cup-{players}")
        for key in day.seat():
            day.deal(key, PASSED)
        with CaptureQueriesContext(connection) as queries:
            organiser.page(day.url + page)
        counts.append(len(queries))
    assert counts[0] == counts[1]
