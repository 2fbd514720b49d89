"""A season's tables from stored results, and who may see what."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from scorekeeper.clubs.models import Player
from tests.seasons.year import NAMES, Year
from tournaments.events.models import Tournament

INTERNAL = "?internal=true"


def working_url(year, name):
    player = Player.objects.get(name__startswith=name)
    return f"{year.url}tables/{year.tables()[-1]['id']}/players/{player.pk}/"


def words(page):
    return " ".join(re.sub(r"<[^>]+>", " ", page).split())


def test_several_tables_over_the_same_results(year):
    year.do("add-table", name="Championship", series=[1])
    year.do("add-table", name="Cup", series=[2], method="place-points", place_points=[3, 2, 1])
    assert list(year.figures().items()) == [("Cleo", 540), ("Bert", 470), ("Anna", 100), ("Dora", 50)]
    assert year.figures(1) == {"Cleo": 390, "Bert": 350, "Anna": 110, "Dora": 40}
    assert year.figures(2) == {"Cleo": 6, "Bert": 4, "Anna": 1, "Dora": 1}


def test_a_correction_shows_at_once(year, stranger):
    etag = stranger.pages.get(year.url, headers={"X-Live": "1"})["ETag"]
    poll = {"X-Live": "1", "If-None-Match": etag}
    assert stranger.pages.get(year.url, headers=poll).status_code == 304
    year.days[0].totals(year.days[0].sheets[0], 1100, 200, 300, 40)
    assert ">1100<" in stranger.pages.get(year.url, headers=poll).text


def test_penalties_and_dropped_series_count_as_on_the_evening(year):
    first, second = year.days
    first.do("adjust", player="Bert", points=-25, reason="Late")
    first.do("adjust", player="Cleo", series=1, zeroes=True, reason="Wrong seat")
    second.do("drop-series", series=2)
    assert year.figures() == {"Bert": 220 - 25 + 150, "Cleo": 30 + 90, "Anna": 50 + 10, "Dora": 50}


def test_a_bye_counts_as_a_list_won(organiser):
    year = Year(organiser)
    day = year.evening(names=NAMES[:3], game="casino")
    day.seat([[1, 2], [3]], bye=True)
    (line,) = year.tables()[0]["standings"]
    assert (line["player"], line["sheets_won"], line["figure"]) == ("Cleo Conrad", 1, 21)


def test_an_evening_of_two_games_counts_its_place_points(organiser):
    year = Year(organiser)
    day = year.evening()
    day.do("set-game", series=2, game="casino")
    day.totals(day.seat([[1, 2, 3, 4]])[0], 100, 200, 300, 40)
    year.do("add-table", name="Evenings", unit="evenings")
    assert year.figures(0) == {"Cleo": 300, "Bert": 200, "Anna": 100, "Dora": 40}
    assert year.figures(1) == {"Cleo": 40, "Bert": 35, "Anna": 31, "Dora": 28}


def test_what_is_private_or_held_back_is_for_the_organiser_alone(year, organiser, stranger):
    year.days[0].do("hold-back", held_back=[2])
    Tournament.objects.filter(slug="evening-2").update(public=False)
    assert year.figures() == {"Cleo": 300, "Bert": 200, "Anna": 100, "Dora": 40}
    assert year.figures(query=INTERNAL)["Cleo"] == 540
    page = stranger.page(year.url)
    assert "held back" in page
    assert "Evening 2" not in page + stranger.page(working_url(year, "Cleo"))
    assert ">540<" in organiser.page(year.url + "desk/tables/")


def test_names_are_hidden_and_shortened(year, club, stranger):
    Player.objects.filter(name="Cleo Conrad").update(hidden=True)
    club.short_names = True
    club.save()
    table = year.tables()[0]
    assert [(line["player"], bool(line["player_id"])) for line in table["standings"][:2]] == [
        ("Anonymous", False),
        ("Bert B.", True),
    ]
    shown = stranger.page(year.url) + stranger.page(working_url(year, "Cleo"))
    shown += stranger.call("GET", f"{year.route}tables/{table['id']}/").text
    assert not re.search("Cleo|Conrad|Brandt", shown)
    assert f'href="/players/{Player.objects.get(hidden=True).pk}/"' not in shown
    assert f'href="/players/{table["standings"][1]["player_id"]}/"' in shown


def test_a_figure_opens_to_show_how_it_came_about(year, stranger):
    rule = {
        "method": "average",
        "keep": "best",
        "count": 3,
        "bonus": 5,
        "credit": "fixed",
        "credit_points": 30,
    }
    table = year.do("add-table", name="Best", **rule)["id"]
    assert working_url(year, "Dora") in stranger.page(f"{year.url}?table={table}")
    page = words(stranger.page(working_url(year, "Dora")))
    assert "Series 2 struck 10" in page
    assert page.count("credit for absence 30") == 2
    assert "Sum 100 Divided by the results that count ÷ 3 Bonus for attending: 1 × 5 +5 Average 38.33" in page
    dora = stranger.api("GET", f"{year.route}tables/{table}/")["standings"][-1]
    assert [(each["source"], each["worth"], each["struck"]) for each in dora["results"]] == [
        ("played", 40, False),
        ("played", 10, True),
        ("credit", 30, False),
        ("credit", 30, False),
    ]


def test_the_race_has_a_chart_and_its_table(year, stranger):
    year.evening((900, 0, 0, 0))
    page = stranger.page(year.url)
    assert "<svg" in page
    # Anna, Cleo, Bert and Dora, after the second evening and the third.
    assert " 2 Jan 2026 3 1 2 4 3 Jan 2026 1 2 3 4 " in words(page)


def test_the_race_runs_before_anyone_has_the_minimum(year, stranger):
    table = year.do("add-table", name="Averages", method="average", minimum=20)["id"]
    bert = stranger.api("GET", f"{year.route}tables/{table}/")["standings"][1]
    assert (bert["player"], bert["rank"]) == ("Bert Brandt", None)
    assert [each["position"] for each in bert["race"]] == [2, 2]


def test_queries_do_not_grow_with_the_season(year, organiser):
    def count():
        with CaptureQueriesContext(connection) as queries:
            for page in ("", "desk/", "desk/tables/"):
                organiser.page(year.url + page)
            organiser.page("/t/evening-2/desk/next-evening/")
        return len(queries)

    before = count()
    year.evening((1, 2, 3, 4), names=["Emil", "Fritz", "Gerd", "Hans"])
    assert count() == before


def test_a_private_season_exists_for_its_club_alone(year, stranger, outsider, desk_helper):
    working = working_url(year, "Anna")
    year.do("settings", public=False)
    for person in (stranger, outsider):
        person.page(year.url, 404)
        person.page(working, 404)
        person.refusal("GET", year.route, status=404)
        assert person.api("GET", "seasons/") == []
        assert "Year 2026" not in person.pages.get("/s/", follow=True).text
    assert "Anna" in desk_helper.page(year.url)


@pytest.mark.parametrize("page", ["", "tables/", "reports/", "add-table/", "guests/", "tables/{}/edit/"])
def test_the_desk_is_the_organisers(page, year, organiser, stranger, outsider, desk_helper):
    url = f"{year.url}desk/{page.format(year.tables()[0]['id'])}"
    for person, status in ((organiser, 200), (stranger, 302), (desk_helper, 403), (outsider, 404)):
        person.page(url, status)


def test_the_api_is_guarded_alike(year, stranger, outsider, desk_helper):
    for person, status in ((stranger, 401), (desk_helper, 403), (outsider, 404)):
        person.refusal("GET", year.route + INTERNAL, status=status)
        person.refusal("GET", year.route + "reports/", status=status)
        person.refusal("POST", year.route + "delete/", status=status)
        person.refusal("POST", "tournaments/evening-1/next-evening/", status=status)
