"""A player's page reads the stored places of past events, and never one that is out of date."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.people.persons import edit, id_of
from tests.support.days import CLUBS_LOST, GRAND_WON, Day
from tournaments.records import views
from tournaments.records.models import Finish
from tournaments.records.queries import record

NAMES = ["Anna Adler", "Bert Brandt", "Cleo Conrad"]


@pytest.fixture
def committed(django_capture_on_commit_callbacks):
    return lambda: django_capture_on_commit_callbacks(execute=True)


@pytest.fixture
def evening(organiser, committed):
    def play(number, *totals):
        with committed():
            day = Day(organiser, NAMES, f"evening-{number}", date=f"2026-01-{number:02}", series=1)
            (day.list,) = day.seat([[1, 2, 3]])
            day.totals(day.list, *totals)
            day.do("finish")
        return day

    return play


def after_a_restart(person, url):
    """The queries that a page takes."""
    record._current_placings.cache_clear()
    with CaptureQueriesContext(connection) as queries:
        person.page(url)
    return [each["sql"] for each in queries]


def places(person, name="Anna Adler"):
    return [each["rank"] for each in person.api("GET", f"players/{id_of(name)}/")["events"]]


def test_a_cold_page_reads_no_list_and_writes_nothing_however_long_the_history(organiser, stranger, evening):
    evening(1, 3, 2, 1)
    url = f"/players/{id_of('Anna Adler')}/"
    short = after_a_restart(stranger, url)
    for number in (2, 3, 4):
        evening(number, 1, 2, 3)
    # Nothing is stored again after this.
    edit(organiser, "Bert Brandt", name="Bert Brand")
    long = after_a_restart(stranger, url)
    assert len(long) == len(short)
    assert [sql for sql in long if "sheets_" in sql or "FOR " in sql or not sql.startswith("SELECT")] == []
    assert places(stranger) == [1, 3, 3, 3]
    assert "Bert Brand<" in stranger.page(url)


def test_a_correction_outdates_what_is_stored(stranger, evening, committed):
    day = evening(1, 3, 2, 1)
    day.do("reopen")
    day.totals(day.list, 0, 2, 1)
    assert places(stranger) == [3]
    with committed():
        day.do("finish")
    assert places(stranger) == [3]
    assert not any("sheets_" in sql for sql in after_a_restart(stranger, f"/players/{id_of('Anna Adler')}/"))


def test_stored_places_give_the_same_record_as_the_lists(organiser, stranger, committed):
    with committed():
        day = Day(organiser, NAMES, series=1, rules={"rounds": 1})
        (sheet,) = day.seat([[1, 2, 3]])
        for deal, declarer in ((GRAND_WON, 1), (CLUBS_LOST, 1), (GRAND_WON, 2)):
            day.deal(sheet, deal, declarer=declarer)
        day.do("finish")
    route = f"players/{id_of('Anna Adler')}/"
    stored = stranger.api("GET", route)
    assert {each["contract"]: (each["won"], each["lost"]) for each in stored["contracts"]} == {
        "grand": (1, 0),
        "clubs": (0, 1),
    }
    assert Finish.objects.all().delete()[0] == len(NAMES)
    assert stranger.api("GET", route) == stored


def test_the_page_lists_the_latest_events_and_counts_them_all(stranger, evening, monkeypatch):
    monkeypatch.setattr(views, "LATEST_EVENTS", 1)
    evening(1, 3, 2, 1)
    evening(2, 1, 2, 3)
    url = f"/players/{id_of('Anna Adler')}/"
    page = stranger.page(url)
    assert ["/t/evening-1/" in page, "/t/evening-2/" in page, "Show all events" in page] == [
        False,
        True,
        True,
    ]
    assert "<dt>First places</dt><dd>1</dd>" in page
    assert "/t/evening-1/" in stranger.page(url + "?all")
