"""What a club's pages and deals ask of the database depends neither on its history nor on other clubs."""

import re

from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.people.persons import id_of
from tests.support.days import GRAND_WON, Day
from tournaments.events.queries import snapshots
from tournaments.front.views import home
from tournaments.records.queries import record


def test_the_front_page_has_the_latest_tournaments_and_leads_to_the_rest(organiser, stranger, monkeypatch):
    monkeypatch.setattr(home, "ROWS_A_PAGE", 2)
    for number in (1, 2, 3):
        Day(organiser, 0, f"cup-{number}", date=f"2026-01-0{number}")
    for person in (organiser, stranger):
        first, second = person.page("/"), person.page("/?page=2")
        assert [re.findall(r'href="/t/cup-(\d)/', page) for page in (first, second)] == [["3", "2"], ["1"]]
        assert 'href="?page=2"' in first


def test_the_queries_stay_the_same(club, organiser, outsider, stranger, django_capture_on_commit_callbacks):
    def play(person, slug):
        with django_capture_on_commit_callbacks(execute=True):
            day = Day(person, 3, slug, series=1)
            day.totals(day.seat()[0], 3, 2, 1)
            day.do("finish")

    def queries(deal):
        snapshots._snapshots.clear()
        record._current_placings.cache_clear()
        with CaptureQueriesContext(connection) as made:
            tonight.deal(sheet, GRAND_WON, declarer=deal)
            for url in (f"/players/{regular}/", f"/c/{club.slug}/", tonight.url, f"/sheets/{sheet}/"):
                stranger.page(url)
            for url in ("/", tonight.url + "desk/", "/club/players/", "/club/log/"):
                organiser.page(url)
        return len(made)

    play(organiser, "first")
    regular, tonight = id_of("Player A"), Day(organiser, 3, "tonight")
    (sheet,) = tonight.seat()
    queries(deal=1)
    before = queries(deal=2)
    for number in range(3):
        play(organiser, f"own-{number}")
        play(outsider, f"other-{number}")
    assert queries(deal=3) == before
