"""What whoever started a casual list can do about its link."""

import re

import pytest

from scorekeeper.sheets.models import Sheet
from tests.hall.tables import PASSED, PASSED_TAPS, post
from tests.recording.tables import NULL_LOST, Table
from tests.support.people import Person

NAMES = ["Anke", "Bernd", "Cleo"]


@pytest.fixture
def sheet(stranger):
    stranger.pages.post("/casual/", {"game": "skat", "players": "\n".join(NAMES)})
    return Sheet.objects.get()


def ask(person, sheet, step):
    return person.pages.post(f"/casual/{sheet.key}/{step}/")


def test_the_starter_replaces_both_links_and_keeps_the_list(stranger, sheet):
    friend = Person()
    post(friend, sheet.key, "deals/1/enter", PASSED_TAPS)
    assert "Replace the links" not in friend.page(f"/sheets/{sheet.key}/")
    assert [ask(friend, sheet, step).status_code for step in ("replace-links", "delete")] == [403, 403]
    url = ask(stranger, sheet, "replace-links").url
    for old in (sheet.key, sheet.link_key):
        for page in (f"/casual/{old}/", f"/sheets/{old}/", f"/api/v1/sheets/{old}/"):
            friend.page(page, 404)
    assert post(friend, sheet.key, "deals/2/enter", PASSED_TAPS).status_code == 404
    assert Sheet.objects.get().deals == [PASSED]
    assert url in stranger.page("/casual/")
    assert url not in friend.page("/casual/")


def test_the_link_for_reading_writes_nothing_and_never_shows_the_other(stranger, sheet):
    Table(stranger, sheet.key).begin().play(NULL_LOST).do("save")
    links = re.findall(r'href="http://testserver(/casual/\w+/)"', stranger.page(f"/sheets/{sheet.key}/"))
    reader = Person()
    url = reader.pages.get(links[1]).url
    page = reader.page(url)
    assert "Anke" in page
    assert "Save the deal" not in page
    for address in [*re.findall(rf'"({url}[^"]*)"', page), f"{url}state/", f"/api/v1{url}"]:
        assert sheet.key not in reader.page(address)
    reader.page(f"/q/{sheet.link_key}/", 404)
    for route in ("deals/2/enter", "deals/2/send", "deals/1/take-back", "close", "record"):
        assert post(reader, sheet.link_key, route, PASSED_TAPS).status_code == 403
    reader.refusal("POST", f"sheets/{sheet.link_key}/deals/", {"number": 2, "deal": PASSED}, 401)
    assert Sheet.objects.get().version == 1


def test_the_starter_deletes_the_list(stranger, sheet):
    post(stranger, sheet.key, "deals/1/enter", PASSED_TAPS)
    Table(stranger, sheet.key).begin()
    assert ask(stranger, sheet, "delete").url == "/casual/"
    assert not Sheet.objects.exists()


def test_a_list_with_no_known_starter_goes_to_the_first_who_replaces_its_link(sheet):
    Sheet.objects.update(starter="")
    first, second = Person(), Person()
    assert second.pages.post(f"/casual/{sheet.link_key}/delete/").status_code == 403
    assert post(second, sheet.key, "deals/1/enter", PASSED_TAPS).status_code == 302
    assert ask(first, sheet, "replace-links").status_code == 302
    sheet.refresh_from_db()
    assert [ask(person, sheet, "delete").status_code for person in (second, first)] == [403, 302]


def test_a_program_proves_itself_by_its_key_or_its_clubs_token(stranger, organiser, desk_helper, outsider):
    made = organiser.api("POST", "sheets/", {"players": NAMES})
    route = f"casual/{made['sheet']}/replace-links/"
    outsider.refusal("POST", route, {"starter_key": "guess"}, 403)
    new = stranger.api("POST", route, {"starter_key": made["starter_key"]})
    assert new["link"] != made["link"]
    assert new["read_link"] != made["read_link"]
    desk_helper.api("POST", f"casual/{new['sheet']}/delete/", {})
    assert not Sheet.objects.exists()
