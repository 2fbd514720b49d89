"""An association's season over its clubs' events, and starting an event from the best."""

import re

import pytest

from scorekeeper.clubs.models import Club, Kind, Player, Role
from tests.publishing.static_copy import StaticCopy
from tests.seasons.year import Year
from tests.support.days import Day
from tests.support.people import Person
from tournaments.reports.tasks import make_report


def evening(person, slug, *players):
    """One table. Each player is a name, a pass number and a total."""
    day = Day(person, 0, slug, series=1)
    person.api("POST", day.route + "entrants/", [{"name": n, "pass_number": p} for n, p, _total in players])
    (sheet,) = day.seat([list(range(1, len(players) + 1))])
    day.totals(sheet, *(total for *_who, total in players))
    return day


@pytest.fixture
def year(organiser, outsider):
    """Anna plays in both clubs, under one pass number. The two Berts are two people."""
    association = Club.objects.create(name="North", kind=Kind.ASSOCIATION)
    Club.objects.filter(kind=Kind.CLUB).update(association=association)
    year = Year(Person.of(association, "Vera", Role.ORGANISER))
    year.days = [
        evening(
            organiser,
            "herz",
            ("Anna Adler", "SK 7701", 300),
            ("Bert Brandt", "", 200),
            ("Cleo Conrad", "SK 7703", 100),
        ),
        evening(
            outsider, "pik", ("Anna Adler", "sk7701", 250), ("Bert Brandt", "", 400), ("Dora Dietz", "", 200)
        ),
    ]
    for day in year.days:
        day.handed_in = day.organiser.api("POST", "club/hand-in/", {"tournaments": [day.slug]})
    return year


def points(year, query=""):
    return [(line["player"], line["figure"]) for line in year.tables(query)[0]["standings"]]


def entered(day):
    return list(Player.objects.filter(entrants__tournament__slug=day.slug).order_by("entrants__start_number"))


def test_people_are_joined_by_pass_number_and_never_by_name(year, stranger):
    assert [total for _name, total in points(year)] == [550, 400, 200, 200, 100]
    pages = [
        stranger.page(year.url),
        *(year.organiser.page(f"{year.url}desk/{page}") for page in ("", "tables/", "leave-out/")),
    ]
    assert all("Winter Cup" in page and not re.search("(?i)sk ?7701", page) for page in pages)
    assert "/t/herz/desk/" not in "".join(pages)


def test_what_stops_counting(year, organiser, outsider):
    pik = year.days[1]
    alone = [("Anna Adler", 300), ("Bert Brandt", 200), ("Cleo Conrad", 100)]
    for person, route, body in (
        (outsider, "club/take-back/", {"handed_in": ["2026/pik"]}),
        (outsider, pik.route + "settings/", {"public": False}),
        (outsider, pik.route + "hold-back/", {"held_back": [1]}),
        (year.organiser, year.route + "leave-out/", {"left_out": ["pik"]}),
    ):
        step = person.api("POST", route, body)["step"]
        assert [line for line in points(year, "?internal=true") if line[1]] == alone
        person.api("POST", f"steps/{step}/undo/")
    assert points(year)[0] == ("Anna Adler", 550)
    organiser.refusal("POST", "club/hand-in/", {"tournaments": ["pik"]})
    organiser.refusal("POST", "club/take-back/", {"handed_in": ["2026/pik"]})
    Club.objects.filter(name="Pik Sieben").update(association=None)
    assert points(year) == alone


def test_the_association_reads_no_hidden_or_shortened_name(year):
    asked = year.do("make-report", format="csv")
    make_report(asked["id"])
    Club.objects.filter(name="Pik Sieben").update(short_names=True)
    assert points(year, "?internal=true")[:2] == [("Anna A.", 550), ("Bert B.", 400)]
    assert year.organiser.api("GET", f"reports/{asked['id']}/")["state"] == "failed"
    Player.objects.filter(pass_number="sk7701").update(hidden=True)
    assert points(year, "?internal=true")[1:3] == [("Anna Adler", 300), ("Anonymous", 250)]


def test_a_final_from_the_best_counts_for_the_same_people(year):
    source = f"s/2026/{year.tables()[0]['id']}"
    final = Day(year.organiser, 0, "final", series=1)
    final.undo(answer := final.do("enter-best", source=source, count=3))
    assert "left out by the tie-break" in answer["message"]
    assert not year.organiser.member.club.players.exists()
    final.do("enter-best", source=source, count=3, with_level=True)
    players = entered(final)
    assert [each.name for each in players[:2]] == ["Anna Adler", "Bert Brandt"]
    assert {(each.club.name, each.pass_number) for each in players} == {("North", "")}
    assert len(players) == 4
    assert final.refused("enter-best", source=source, count=2)["code"] == "entered-already"

    final.do("check-in", players=[1, 2, 3, 4])
    final.totals(final.seat([[1, 2, 3, 4]])[0], 50, 0, 0, 0)
    year.do("add-evenings", tournaments=["final"])
    assert [total for _name, total in points(year)] == [600, 400, 200, 200, 100]


def test_the_best_of_an_event(year, organiser, outsider):
    second = Day(organiser, 0, "second")
    second.refused("enter-best", source="t/pik", count=2)
    second.do("enter-best", source="t/herz", count=2)
    assert entered(second) == entered(year.days[0])[:2]

    Player.objects.filter(club=outsider.member.club, name="Bert Brandt").update(hidden=True)
    final = Day(year.organiser, 0, "final")
    assert "Place 1 has a hidden name" in final.do("enter-best", source="t/pik", count=2)["message"]
    assert [each.name for each in entered(final)] == ["Place 1 of Winter Cup", "Anna Adler"]


def test_the_report_names_each_players_club(year):
    asked = year.do("make-report", format="csv")
    make_report(asked["id"])
    assert (
        b"Bert Brandt,Pik Sieben,400" in year.organiser.call("GET", f"reports/{asked['id']}/file/").getvalue()
    )


def test_its_static_pages_follow_the_clubs(year, outsider):
    copy = StaticCopy(year.organiser.member.club)
    copy.update()
    assert copy.holding("Dora Dietz")
    assert not copy.holding("SK 7701", "sk7701")
    dora = Player.objects.get(name="Dora Dietz").pk
    outsider.api("POST", "club/edit-player/", {"player": dora, "hidden": True})
    copy.update()
    assert not copy.holding("Dietz")
    outsider.api("POST", "club/take-back/", {"handed_in": ["2026/pik"]})
    copy.update()
    assert not copy.holding("Pik Sieben")
