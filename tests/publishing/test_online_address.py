"""The hall's codes and its papers lead to the copy online."""

import pytest

from tests.handouts.printed import printed, unspaced
from tests.seasons.year import Year
from tournaments.events.models import Tournament
from tournaments.events.queries.online import online_address
from tournaments.publishing.models import Destination

ONLINE = "https://example.org/skat/t/cup/"


@pytest.fixture
def destination(club):
    return Destination.objects.create(
        club=club, url="file:///web", online_address="https://example.org/skat/"
    )


@pytest.mark.parametrize(
    ("fields", "address"),
    [
        ({}, ONLINE),
        ({"slugs": ["2026"]}, ONLINE),
        ({"slugs": ["other"]}, ""),
        ({"kept_current": False}, ""),
        ({"online_address": ""}, ""),
        ({"moved_paths": {"/t/cup/": "/t/cup-2/"}}, "https://example.org/skat/t/cup-2/"),
    ],
)
def test_only_a_destination_that_follows_the_event_gives_the_address(day, destination, fields, address):
    Year(day.organiser).do("add-evenings", tournaments=["cup"])
    Destination.objects.update(**fields)
    assert online_address(Tournament.objects.get()) == address


def test_a_private_event_has_none(day, destination):
    day.do("settings", public=False)
    assert online_address(Tournament.objects.get()) == ""


def test_the_desk_names_it(day, destination):
    assert f'<a href="{ONLINE}">' in day.organiser.page(day.url + "desk/")


@pytest.mark.parametrize("page", ["desk/hall/code/", "projector/"])
def test_the_hall_gets_each_code_that_a_phone_can_reach(day, destination, page):
    def captions(host):
        html = day.organiser.pages.get(day.url + page, headers={"Host": host}).text
        return {each.partition("<")[0] for each in html.split("<figcaption>")[1:]}

    assert captions("localhost") == {ONLINE}
    assert captions("192.168.0.5") == {ONLINE, "http://192.168.0.5/t/cup/"}


@pytest.mark.system
@pytest.mark.parametrize("kind", ["standings", "seating-by-name", "blank-lists"])
def test_papers_carry_it(day, destination, kind):
    day.seat()
    assert unspaced(f"Online: {ONLINE}") in unspaced(printed(day, kind).pages[0])
