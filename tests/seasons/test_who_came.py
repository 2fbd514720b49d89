"""The next evening offers every member, and asks before it makes a second Jäger."""

import re

import pytest

from scorekeeper.clubs.models import Player
from scorekeeper.people.queries.doubles import perhaps_meant
from tests.seasons.year import Year
from tournaments.events.models import Tournament

URL = "/t/evening-2/desk/next-evening/"


@pytest.fixture
def jaeger(year, organiser):
    return Player.objects.create(club=organiser.member.club, name="Hans Jäger")


def came():
    return list(Tournament.objects.get(name="Three").entrants.values_list("player__name", flat=True))


def test_a_member_who_has_not_played_this_season_is_offered(jaeger, year, organiser):
    assert f'value="{jaeger.pk}"> Hans Jäger' in organiser.page(URL)
    year.days[1].do("next-evening", name="Three", players=[jaeger.pk], seating="later")
    assert came() == ["Hans Jäger"]


@pytest.mark.parametrize("is_meant", [True, False])
def test_a_name_like_a_known_one_is_asked_about(jaeger, organiser, is_meant):
    form = {
        "name": "Three",
        "date": "2026-01-09",
        "seating": "later",
        "suggest": "",
        "members": "Jaeger\nUwe",
    }
    page = organiser.pages.post(URL, form).text
    assert "Who is “Jaeger”?" in page
    assert not Tournament.objects.filter(name="Three").exists()
    (question,) = set(re.findall(r'name="(who-\d+)"', page))
    organiser.pages.post(URL, form | {question: jaeger.pk if is_meant else "new"})
    assert came() == ["Hans Jäger" if is_meant else "Jaeger", "Uwe"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Hans Jaeger", ["Hans Jäger"]),
        ("Jager", ["Hans Jäger", "Uta Jäger"]),
        ("Jäger Hans", ["Hans Jäger"]),
        ("Hans Jägre", ["Hans Jäger"]),
        ("Jäger, Hans", None),
        ("Hans Meier", None),
        ("Ute", None),
    ],
)
def test_who_may_be_meant(typed, meant):
    found = perhaps_meant([typed], [Player(name="Hans Jäger"), Player(name="Uta Jäger")])
    assert {name: [each.name for each in players] for name, players in found.items()}.get(typed) == meant


def test_who_has_played_ahead_is_marked_and_the_organiser_is_warned(year, organiser):
    anna = Player.objects.get(name="Anna Adler").pk
    year.do("other-day", player=anna, date="2026-01-09", points=900)
    assert "Anna Adler · played ahead for" in organiser.page(URL)
    form = {"name": "Three", "date": "2026-01-09", "season": "2026", "seating": "later", "players": [anna]}
    assert "ticked all the same: Anna Adler" in organiser.pages.post(URL, form, follow=True).text


def test_the_first_evening_joins_its_season_and_the_front_page_offers_the_next(organiser):
    year = Year(organiser)
    assert "Start the next evening" not in organiser.page("/")
    organiser.api("POST", "club/first-evening/", {"season": "2026", "name": "One"})
    assert [each["slug"] for each in organiser.api("GET", year.route)["evenings"]] == ["one"]
    assert "/t/one/desk/next-evening/?season=2026" in organiser.page("/")
