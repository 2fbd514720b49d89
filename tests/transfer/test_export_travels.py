"""An export on its way through a shell, and back into its season."""

import json

import pytest

from scorekeeper.clubs.models import Player
from tests.support.days import Day
from tests.transfer.lists import send
from tournaments.events.models import Tournament
from tournaments.seasons.models import Season, SeasonTable
from tournaments.seasons.services.organising import evenings_add, season_create

NAMES = ["Käthe Öztürk", "山田 花子", "Ida Lau"]
BEST_TWO = {"keep": "best", "count": 2, "credit": "fixed", "credit_points": -5, "credit_limit": None}


def export(person):
    return person.call("GET", "tournaments/cup/export/").content


def names_in(slug):
    return [each.name for each in Tournament.objects.get(slug=slug).entrants.all()]


def through_powershell(data, console):
    """Version 5.1 reads a program's output in the console's code page, and `>` writes UTF-16."""
    return data.decode(console, "replace").replace("\n", "\r\n").encode("utf-16")


def as_format_1(data):
    return json.dumps(json.loads(data) | {"format": 1}, ensure_ascii=False).encode()


@pytest.fixture
def cup(organiser):
    return Day(organiser, NAMES)


@pytest.mark.parametrize("console", ["cp850", "cp932"])
def test_no_shell_can_garble_an_export(organiser, cup, console):
    assert export(organiser).isascii()
    send(organiser, "import", through_powershell(export(organiser), console), 201, slug="copy")
    assert names_in("copy") == NAMES


@pytest.mark.parametrize("console", ["cp850", "cp437", "utf-8"])
def test_an_older_export_that_a_shell_garbled_is_read_as_it_was_written(organiser, cup, console):
    send(organiser, "import", through_powershell(as_format_1(export(organiser)), console), 201, slug="copy")
    assert names_in("copy") == NAMES


def test_letters_that_are_lost_for_good_are_refused(organiser, cup):
    older = as_format_1(export(organiser))
    for garbled in (through_powershell(older, "cp932"), older.decode().encode("cp1252", "replace")):
        assert send(organiser, "import", garbled, 400, slug="copy")["error"]["code"] == "garbled"
    assert Player.objects.count() == 3


@pytest.fixture
def season(club, cup):
    season = season_create(club=club, actor=None, name="Fridays", slug="fridays", public=False)
    SeasonTable.objects.create(season=season, name="Cup", options=BEST_TWO)
    evenings_add(season=season, actor=None, tournaments=[Tournament.objects.get()])
    return season


def test_an_evening_comes_back_into_its_season(organiser, season):
    data = export(organiser)
    Tournament.objects.all().delete()
    assert "an evening of “Fridays”" in send(organiser, "import", data, 201)["message"]
    assert [each.slug for each in season.tournaments] == ["cup"]
    assert season.tables.count() == 2


def test_another_club_gets_a_season_of_its_own_with_the_same_rankings(organiser, outsider, season):
    data = export(organiser)
    send(outsider, "import", data, 201, slug="first")
    Tournament.objects.filter(slug="first").delete()
    send(outsider, "import", data, 201, slug="second")
    theirs = Season.objects.exclude(pk=season.pk).get()
    assert (theirs.name, theirs.public) == ("Fridays", False)
    assert [table.name for table in theirs.tables.all()] == ["All series", "Cup"]
    assert theirs.tables.last().options == BEST_TWO
    assert [[each.slug for each in one.tournaments] for one in (season, theirs)] == [["cup"], ["second"]]


def test_a_copy_does_not_count_twice(organiser, season):
    data = export(organiser)
    Tournament.objects.update(name="Renamed")
    assert "stays out of “Fridays”" in send(organiser, "import", data, 201, slug="copy")["message"]
    assert [each.slug for each in season.tournaments] == ["cup"]


@pytest.mark.parametrize("options", [[], {"keep": "most"}, {"count": "2"}, {"series": 1}, {"colour": 1}])
def test_a_damaged_ranking_is_refused(organiser, season, options):
    whole = json.loads(export(organiser))
    whole["season"]["tables"][1]["options"] = options
    error = send(organiser, "import", json.dumps(whole), 400, slug="copy")["error"]
    assert error["field"] == "season.tables.2.options"
