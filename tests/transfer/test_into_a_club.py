"""Imports that meet what the club has already."""

import datetime

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from scorekeeper.clubs.models import Player
from scorekeeper.sheets.models import Sheet
from tests.support.days import Day
from tournaments.events.models import Series


def send(person, route, content, **fields):
    file = SimpleUploadedFile("list.csv", content if isinstance(content, bytes) else content.encode())
    return Client().post(f"/api/v1/files/{route}/", {"file": file, **fields}, headers=person.headers)


def send_series(organiser, number, slug="cup"):
    rows = f"Name,Serie {number}\nPlayer A,90{number}\nPlayer B,700\n"
    return send(organiser, "import-results", rows, tournament=slug)


def test_results_leave_no_gap_in_a_live_tournament(day, organiser):
    assert "Series 1 of “Winter Cup” is not seated yet." in send_series(organiser, 2).text
    assert not Series.objects.exclude(seating="").exists()
    send_series(organiser, 1)
    send_series(organiser, 2)
    assert day.points()[1] == 901 + 902


def test_an_imported_tournament_may_have_a_gap_and_takes_more_results(organiser):
    for number in (2, 1, 3):
        send_series(organiser, number, "old")
    assert organiser.api("GET", "tournaments/old/standings/")["standings"][0]["total"] == 901 + 902 + 903


def test_a_tournament_that_was_finished_at_the_desk_takes_no_results(day, organiser):
    day.do("finish")
    assert send_series(organiser, 1).status_code == 409
    assert not Sheet.objects.exists()


def test_an_export_fills_what_a_known_player_lacks(organiser, outsider):
    day = Day(organiser, ["Anna Berg"])
    day.do("edit-player", player=1, born="1950-01-01", categories=["women"], reading="from the file")
    Player.objects.update(pass_number="0042")
    Day(outsider, ["Anna Berg"], slug="other").do("edit-player", player=1, reading="our own")
    Player.objects.update(pass_number="0042")
    send(outsider, "import", organiser.call("GET", day.route + "export/").content, slug="copy")
    anna = Player.objects.get(entrants__tournament__slug="copy")
    assert (anna.born, anna.categories, anna.reading) == (datetime.date(1950, 1, 1), ["women"], "our own")


def test_an_imported_list_of_one_player_takes_no_deals(organiser):
    send_series(organiser, 1, "old")
    url = f"/sheets/{Sheet.objects.first().key}/"
    assert organiser.pages.get(url + "coming-deals/").json()["deals"] == []
    assert organiser.pages.post(url + "deals/1/preview/").status_code == 404


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ["Lië Tîfö-Neçtüvü", "Éü Öçñ", "山田 花子"])
def test_a_name_that_is_dense_with_accents_is_read_as_written(organiser, name, encoding):
    send(organiser, "import-players", f"Name\n{name}\n".encode(encoding))
    assert Player.objects.get().name == name
