"""Making a season, and changing its evenings and tables."""

import pytest

from scorekeeper.clubs.models import Player
from tests.seasons.year import Year
from tests.support.days import Day
from tournaments.seasons.models import MAX_TABLES


def test_an_empty_season_says_what_to_do(organiser, stranger):
    year = Year(organiser)
    assert "Start the first evening" in organiser.page(year.url + "desk/")
    assert "No result counts here yet" in stranger.page(year.url)
    year.do(f"tables/{year.tables()[0]['id']}/remove")
    assert "no ranking yet" in stranger.page(year.url)
    assert year.refused("make-report")["code"] == "no-table"


def test_a_new_season_can_take_over_the_rules(year, organiser):
    year.do("add-table", name="Cup", series=[2], bonus=3)
    made = organiser.api("POST", "club/new-season/", {"name": "2026", "like": "2026"})
    assert made["slug"] == "2026-2"
    copied = organiser.api("GET", "seasons/2026-2/")["tables"]
    assert [(each["name"], each["rule"]) for each in copied] == [
        (each["name"], each["rule"]) for each in year.tables()
    ]
    assert organiser.refusal("POST", "club/new-season/", {"name": "X", "slug": "2026"})["field"] == "slug"


def test_an_evening_is_taken_out_and_that_undone(year):
    step = year.do("take-out-evening", tournament="evening-1")
    assert year.figures() == {"Bert": 250, "Cleo": 210, "Anna": 50}
    year.days[0].undo(step)
    assert year.figures()["Cleo"] == 540


def test_only_the_clubs_free_tournaments_can_be_put_in(year, outsider):
    Day(outsider, slug="theirs")
    for slug in ("theirs", "evening-1"):
        assert year.refused("add-evenings", tournaments=[slug])["field"] == "tournaments"


def test_deleting_a_season_keeps_its_evenings_and_can_be_undone(year):
    step = year.do("delete")
    assert year.days[0].points()[3] == 330
    year.days[0].undo(step)
    assert year.figures()["Cleo"] == 540


def test_a_guest_is_left_out_until_they_join(year):
    year.do("add-table", name="Members", without_guests=True)
    year.do("guests", guests=[Player.objects.get(name="Cleo Conrad").pk])
    assert list(year.figures(1)) == ["Bert", "Anna", "Dora"]
    year.do("guests", guests=[])
    assert "Cleo" in year.figures(1)


def test_a_change_keeps_what_it_does_not_name_and_can_be_undone(year):
    table = year.do("add-table", name="Cup", series=[1], credit="fixed", credit_points=0, bonus=1)["id"]
    step = year.do(f"tables/{table}/edit", keep="best", count=1)
    assert year.figures(1) == {"Cleo": 302, "Bert": 202, "Anna": 102, "Dora": 41}
    year.days[0].undo(step)
    assert year.figures(1)["Cleo"] == 392


@pytest.mark.parametrize(
    ("rule", "field"),
    [
        ({"keep": "best"}, "count"),
        ({"keep": "strike-worst", "count": 0}, "count"),
        ({"credit": "fixed"}, "credit_points"),
        ({"method": "place-points", "place_points": []}, "place_points"),
        ({"method": "median"}, "method"),
        ({"unit": None}, "unit"),
        ({"bonus": 10**20}, "bonus"),
        ({"name": "All series"}, "name"),
    ],
)
def test_a_rule_that_is_not_whole_is_refused(rule, field, organiser):
    assert Year(organiser).refused("add-table", **{"name": "Cup"} | rule)["field"] == field


def test_options_that_the_form_hides_are_ignored(year, organiser):
    picked = {"unit": "series", "method": "total", "keep": "all", "credit": "none"}
    response = organiser.pages.post(
        year.url + "desk/add-table/", {"name": "Cup", "count": "x", "minimum": 9, **picked}
    )
    assert response.status_code == 302
    assert year.tables()[1]["rule"] == year.tables()[0]["rule"] | {"compare_games": False}


def test_the_number_of_tables_is_limited(organiser):
    year = Year(organiser)
    for number in range(1, MAX_TABLES):
        year.do("add-table", name=f"Cup {number}")
    assert year.refused("add-table", name="One more")["code"] == "too-many-tables"
