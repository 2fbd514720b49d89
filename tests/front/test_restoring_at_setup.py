"""A new laptop takes the old one's backup, by the set-up link alone."""

import io
from urllib.parse import urlsplit

import pytest
from django.test import Client
from playwright.sync_api import expect

from scorekeeper.organisations.services import setup_key
from tests.support.days import Day
from tests.support.people import PASSWORD
from tests.support.server import Server


def send(key, size=100):
    file = io.BytesIO(b"x" * size)
    file.name = "old.sqlite3"
    return Client().post(f"/setup/{key}/restore/", {"file": file})


def test_only_the_set_up_link_may_send_a_file_as_large_as_a_backup(db, settings):
    large = settings.DATA_UPLOAD_MAX_MEMORY_SIZE + 1
    assert (send("wrong").status_code, send("wrong", large).status_code) == (404, 413)
    assert "no backup of Scorekeeper" in send(setup_key(), large).text


def test_the_link_is_used_up_once_somebody_has_a_password(db, settings, request):
    key = setup_key()
    request.getfixturevalue("organiser")
    assert send(key).url == Client().get(f"/setup/{key}/restore/").url == "/"
    assert send(key, settings.DATA_UPLOAD_MAX_MEMORY_SIZE + 1).status_code == 413


@pytest.mark.system
def test_a_club_moves_to_a_new_laptop(laptop, open_device, server, tmp_path):
    Day(server, 4)
    backup = tmp_path / "old.sqlite3"
    server.run("backup", backup)
    (tmp_path / "new").mkdir()
    with Server(tmp_path / "new").start() as new:
        page = open_device()
        page.goto(new.setup_url)
        page.get_by_role("link", name="Restore a backup").click()
        page.get_by_label("The backup").set_input_files(backup)
        page.get_by_role("button", name="Restore").click()
        expect(page.get_by_text("Sign in with your old name and password.")).to_be_visible()
        page.goto(new.setup_url + "restore/")
        assert urlsplit(page.url).path == "/"
        page.goto(new.url + "/sign-in/")
        page.locator("[name=username]").fill("Olga")
        page.locator("[name=password]").fill(PASSWORD)
        page.keyboard.press("Enter")
        expect(page.get_by_role("link", name="New tournament")).to_be_visible()
        expect(page.get_by_role("link", name="Winter Cup")).to_be_visible()
