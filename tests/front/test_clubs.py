import datetime
import re
from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from scorekeeper.audit.models import Step
from scorekeeper.clubs.models import Club, Kind, Player
from tests.support.days import Day
from tournaments.events.models import Tournament
from tournaments.seasons.models import Season


def event(club, name, days_ago=0, **fields):
    date = timezone.localdate() - datetime.timedelta(days_ago)
    slug = f"event-{Tournament.with_deleted.count()}"
    return Tournament.objects.create(club=club, name=name, slug=slug, date=date, game="skat", **fields)


def rows(html):
    return [unescape(name) for name in re.findall("<strong>(.*?)</strong>", html)]


def sections(html):
    return {part.partition("</h2>")[0]: rows(part) for part in html.split("<h2>")[1:]}


@pytest.fixture
def other(club):
    return Club.objects.create(name="Pik Sieben", slug="pik")


def test_a_club_page_sorts_its_events_by_when_they_are(stranger, club):
    event(club, "Tonight")
    event(club, "Easter", -60)
    event(club, "Next week", -7)
    event(club, "Last night", 1, finished=True)
    event(club, "Never finished", 400)
    Step.objects.create(club=club, event=event(club, "Winter championship", 90), words={})
    Season.objects.create(club=club, name="This year", slug="year")
    assert sections(stranger.page(f"/c/{club.slug}/")) == {
        "Running now": ["Tonight", "Winter championship"],
        "Coming up": ["Next week", "Easter"],
        "Seasons": ["This year"],
        "Past events": ["Last night", "Never finished"],
    }


def test_a_club_page_is_the_public_view_even_for_its_organiser(organiser, club, other):
    event(club, "<Open>")
    Season.objects.create(club=other, name="Theirs", slug="theirs")
    for days_ago in (-9, 0, 99):
        event(other, "Theirs", days_ago)
    for number, hidden in enumerate([{"public": False}, {"deleted": timezone.now()}]):
        Season.objects.create(club=club, name="Hidden", slug=f"hidden-{number}", **hidden)
        for days_ago in (-9, 0, 99):
            event(club, "Hidden", days_ago, **hidden)
    page = organiser.page(f"/c/{club.slug}/")
    assert (rows(page), "<Open>" in page) == (["<Open>"], False)
    organiser.page("/c/nobody/", 404)


def test_past_events_come_in_pages_that_lose_none_and_cost_the_same(stranger, club):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            stranger.page(f"/c/{club.slug}/")
        return len(captured)

    event(club, "0", finished=True)
    with_one = queries()
    for number in range(1, 35):
        event(club, str(number), number, finished=True)
    first, second = (rows(stranger.page(f"/c/{club.slug}/?page={page}")) for page in (1, 2))
    assert (len(first), first + second) == (30, [str(number) for number in range(35)])
    assert queries() == with_one
    assert rows(stranger.page(f"/c/{club.slug}/?page=x")) == first


def test_an_association_names_its_clubs_and_each_leads_back(stranger, club, other):
    north = Club.objects.create(name="North", slug="north", kind=Kind.ASSOCIATION)
    Club.objects.filter(slug="pik").update(association=north)
    event(other, "Their evening")
    assert sections(stranger.page("/c/north/")) == {"Clubs": ["Pik Sieben"]}
    assert 'href="/c/north/"' in stranger.page("/c/pik/")


def test_a_club_is_found_however_its_name_is_typed(stranger, club):
    green, tokyo = "1. SC Grün-Weiß Köln", "東京スカートクラブ"
    Club.objects.bulk_create(Club(name=name) for name in (green, tokyo))
    for typed in ["grün", "GRUEN", "grun", "weiss", "koln 1.SC", "grünweiß", "Gru\u0308n", "ｓｃ"]:
        assert rows(stranger.pages.get("/c/", {"name": typed}).text) == [green], typed
    assert rows(stranger.page("/c/?name=すかーと")) == [tokyo]
    assert "No club here" in stranger.page("/c/?name=grün+bube%00")


def test_a_long_list_of_clubs_is_paged_and_keeps_the_search(stranger, club):
    Club.objects.bulk_create(Club(name=f"Skat {number:02}") for number in range(32))
    assert 'href="/c/?name=skat&amp;page=2"' in stranger.page("/c/?name=skat")
    assert rows(stranger.page("/c/?name=skat&page=2")) == ["Skat 30", "Skat 31"]


def test_with_several_clubs_no_page_lists_everybodys_events(stranger, organiser, club, other):
    for each in (club, other):
        event(each, f"Evening of {each.name}")
        Season.objects.create(club=each, name="A year", slug=each.slug)
    assert rows(stranger.page("/")) == ["Herz Bube", "Pik Sieben"]
    assert rows(stranger.pages.get("/s/", follow=True).text) == ["Herz Bube", "Pik Sieben"]
    assert rows(organiser.page("/")) == ["Evening of Herz Bube"]


def test_public_pages_lead_to_their_club_only_where_there_are_several(stranger, organiser, club):
    day = Day(organiser, 4)
    day.totals(day.seat()[0], 400, 300, 200, 100)
    organiser.api("POST", "club/new-season/", {"name": "This year", "slug": "year"})
    pages = [day.url, "/s/year/", reverse("person", args=[Player.objects.first().pk])]
    assert rows(stranger.page("/")) == ["Winter Cup"]
    for reader in (stranger, organiser):
        assert [url for url in ["/", *pages] if 'href="/c/' in reader.page(url)] == []
    Club.objects.create(name="Pik Sieben")
    assert [url for url in pages if f'href="/c/{club.slug}/"' in stranger.page(url)] == pages
