import pytest
from django.core.cache import cache
from django.urls import reverse

from scorekeeper.clubs.models import Player
from tests.transfer.lists import as_file
from tournaments.events.models import Tournament
from tournaments.transfer.models import Upload

EVENT = {"name": "Autumn", "date": "2020-10-03", "game": "skat"}


def preview(person, url, **fields):
    response = person.pages.post(url, fields, follow=True)
    assert response.status_code == 200
    return response.redirect_chain[-1][0], response.text


def test_pasted_players_are_previewed_asked_about_and_entered(organiser, day):
    pasted = "Name\tOrt\tGeboren\n<b>Ida</b>\tKiel\t03/04/1960\nPlayer A\t\t\n"
    url, page = preview(organiser, reverse("import-players", args=["cup"]), pasted=pasted)
    assert "Row 2, column C (Geboren)" in page
    assert "<b>Ida" not in page
    assert "needs an answer" in preview(organiser, url, store="")[1]
    assert Player.objects.count() == 8
    answers = {"dates": "day-first", "column-B": "club"}
    assert "Kiel</td>" in preview(organiser, url, **answers)[1]
    assert "1 new, 1 known" in preview(organiser, url, store="", **answers)[1]
    assert str(Player.objects.get(home_club="Kiel").born) == "1960-04-03"
    assert bytes(Upload.objects.get().content) == b""
    assert "1 new, 1 known" in organiser.pages.post(url, {"store": ""}).text


def test_the_page_asks_who_is_meant(organiser):
    url, page = preview(organiser, reverse("import-club-players"), pasted="Jan Ott\nJan Ott")
    assert "Row 2: who is Jan Ott?" in page
    preview(organiser, url, store="", **{"row-2": "new"})
    assert Player.objects.count() == 2


def long_list(organiser):
    text = "name,total\n" + "".join(f"Player {number},{number}\n" for number in range(400))
    return preview(organiser, reverse("import-results"), file=as_file(text))[0]


@pytest.mark.parametrize("broker_down", [False, True])
def test_a_long_list_is_stored_with_or_without_the_worker(organiser, monkeypatch, broker_down):
    if broker_down:
        monkeypatch.setattr("tournaments.transfer.views.lists.task_send", lambda *arguments: False)
    assert "400 results are imported" in preview(organiser, long_list(organiser), store="", **EVENT)[1]
    assert Tournament.objects.get(name="Autumn").entrants.count() == 400


def test_an_import_that_went_down_with_the_server_can_be_started_again(organiser, monkeypatch):
    monkeypatch.setattr("tournaments.transfer.views.lists.task_send", lambda *arguments: True)
    url, page = preview(organiser, long_list(organiser), store="", **EVENT)
    assert "<progress" in page
    cache.clear()
    assert "interrupted" in organiser.page(url)
    assert 'name="store"' in organiser.page(url)


@pytest.mark.parametrize(
    ("name", "fields", "words"),
    [
        ("import-results", {}, "Choose a file or paste rows"),
        ("import-results", {"file": b"PK\x03\x04"}, "cannot be read"),
        ("import-tournament", {"file": b"[]"}, "no export"),
        ("restore", {"file": b"text", "sure": "on"}, "no backup"),
        ("restore", {"file": b"text"}, "Tick this"),
    ],
)
def test_a_wrong_file_is_refused_on_its_page(organiser, name, fields, words):
    files = {key: as_file(value) for key, value in fields.items() if key == "file"}
    response = organiser.pages.post(reverse(name), fields | files)
    assert response.status_code == 400
    assert words in response.text


def test_access(organiser, day, desk_helper, stranger, outsider):
    upload, _page = preview(organiser, reverse("import-club-players"), pasted="Jan Ott")
    of_the_club = [upload, reverse("import-players", args=["cup"]), reverse("export", args=["cup"])]
    general = map(reverse, ["files", "import-club-players", "import-results", "import-tournament", "restore"])
    for url in [*of_the_club, *general]:
        organiser.page(url)
        desk_helper.page(url, 403)
        stranger.page(url, 302)
    for url in of_the_club:
        outsider.page(url, 404)


def test_backups_are_for_the_first_club(organiser, outsider):
    assert "Download a backup" in organiser.page(reverse("files"))
    assert "Download a backup" not in outsider.page(reverse("files"))
    for url in (reverse("backup"), reverse("restore"), reverse("restore-kept", args=["any"])):
        assert outsider.pages.post(url).status_code == 403
    outsider.page(reverse("kept-backup", args=["any"]), 403)
    organiser.page(reverse("kept-backup", args=["secret-key"]), 404)
    for route in ("files/backup/", "files/backups/", "files/backups/any/"):
        outsider.refusal("GET", route, status=403)
    outsider.refusal("POST", "files/restore/", status=403)
