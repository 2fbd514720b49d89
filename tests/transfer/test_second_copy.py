"""A stick that is sometimes there."""

import datetime
import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest
from django.db import connection
from django.utils import timezone

from scorekeeper.clubs.models import Player
from scorekeeper.engines.errors import RuleError
from tests.people.persons import erase, id_of
from tests.support.days import Day
from tests.support.people import PASSWORD
from tests.support.processes import wait_until
from tests.support.visitor import Visitor
from tournaments.publishing.models import Destination
from tournaments.publishing.services.kinds.folder import Folder
from tournaments.transfer.services.backups.files import checksum_holds
from tournaments.transfer.services.backups.kept import Occasion, backup_keep, kept_backups
from tournaments.transfer.services.backups.second_copy import second_copy_catch_up

PAGE = "/files/second-folder/"
REMINDER = "stored only on this computer"


@pytest.fixture
def stick(settings, tmp_path, monkeypatch):
    """A backup here is only the players' names."""
    settings.DATA_FOLDER = tmp_path / "data"
    settings.DATA_FOLDER.mkdir()
    for module in ("backups.kept", "downloads"):
        monkeypatch.setattr(
            f"tournaments.transfer.services.{module}.backup_write",
            lambda path: path.write_text(str(list(Player.objects.values_list("name", flat=True)))),
        )
    monkeypatch.setattr("tournaments.transfer.services.backups.after_erasure.remains_wipe", lambda: None)
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


def name(organiser, folder):
    return organiser.pages.post(PAGE, {"folder": str(folder)})


def on(folder):
    return sorted(each.name for each in folder.rglob("*") if each.is_file())


def kept():
    return sorted(each.name for each in kept_backups())


def finished(organiser, slug="cup"):
    day = Day(organiser, ["Anna Adler", "Bert Bach", "Cora Clement"], slug, series=1)
    day.totals(day.seat([[1, 2, 3]])[0], 30, 20, 10)
    day.do("finish")
    return day


def test_the_stick_gets_what_it_missed_and_keeps_foreign_files(stick, organiser):
    (stick / "holiday.sqlite3").touch()
    name(organiser, f'"{stick}"')
    second_copy_catch_up()
    assert len(kept()) == 1
    away = stick.rename(stick.with_name("away"))
    stick.mkdir()
    for _series in range(21):
        backup_keep(Occasion.SERIES)
        second_copy_catch_up()
    assert list(stick.iterdir()) == []
    assert "Is the stick plugged in?" in organiser.page(PAGE)
    stick.rmdir()
    away.rename(stick)
    second_copy_catch_up()
    backup_keep(Occasion.SERIES)
    second_copy_catch_up()
    assert (on(stick), len(kept())) == ([*kept(), "holiday.sqlite3"], 21)


def test_an_erasure_reaches_it_when_it_is_back(stick, organiser, django_capture_on_commit_callbacks):
    before_a_restore = backup_keep(Occasion.RESTORE)
    finished(organiser)
    backup_keep(Occasion.SERIES)
    name(organiser, stick)
    second_copy_catch_up()
    (own,) = stick.iterdir()
    (own / "backup.part").write_text("Anna Adler")
    before_a_restore.unlink()
    away = stick.rename(stick.with_name("away"))
    with django_capture_on_commit_callbacks(execute=True):
        erase(organiser, id_of("Anna Adler"))
    second_copy_catch_up()
    away.rename(stick)
    second_copy_catch_up()
    held = "".join(each.read_text() for each in own.iterdir())
    assert ("Adler" in held, "Bach" in held) == (False, True)
    assert before_a_restore.name in on(stick)


def test_the_desk_reminds_the_operator_until_the_stick_has_the_event(stick, organiser, desk_helper):
    name(organiser, stick)
    away = stick.rename(stick.with_name("away"))
    second_copy_catch_up()
    assert REMINDER not in organiser.page(Day(organiser, slug="running").url + "desk/")
    backup_keep(Occasion.SERIES)
    desk = finished(organiser).url + "desk/"
    assert REMINDER in organiser.page(desk)
    assert REMINDER not in desk_helper.page(desk)
    away.rename(stick)
    second_copy_catch_up()
    assert REMINDER not in organiser.page(desk)
    assert "Adler" in max(stick.glob("*/*")).read_text()


def test_without_a_folder_a_download_counts(stick, organiser):
    desk = finished(organiser).url + "desk/"
    assert (REMINDER in organiser.page(desk)) == (connection.vendor == "sqlite")
    organiser.pages.post("/files/backup/").getvalue()
    assert REMINDER not in organiser.page(desk)


def test_a_worker_that_has_stopped_is_noticed(stick, organiser, monkeypatch):
    name(organiser, stick)
    second_copy_catch_up()
    desk = finished(organiser).url + "desk/"
    assert REMINDER not in organiser.page(desk)
    later = timezone.now() + datetime.timedelta(days=2)
    monkeypatch.setattr("django.utils.timezone.now", lambda: later)
    assert REMINDER in organiser.page(desk)


def test_what_a_restore_replaced_does_not_pass_for_a_copy(stick, organiser, monkeypatch):
    desk = finished(organiser).url + "desk/"
    backup_keep(Occasion.RESTORE)
    name(organiser, stick)
    second_copy_catch_up()
    assert REMINDER in organiser.page(desk)
    later = timezone.now() + datetime.timedelta(minutes=2)
    monkeypatch.setattr("django.utils.timezone.now", lambda: later)
    second_copy_catch_up()
    assert REMINDER not in organiser.page(desk)


def test_a_full_stick_keeps_what_it_has_and_the_desk_says_why(stick, organiser, monkeypatch):
    name(organiser, stick)
    second_copy_catch_up()
    before = on(stick)
    desk = finished(organiser).url + "desk/"
    backup_keep(Occasion.SERIES)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=1))
    second_copy_catch_up()
    assert on(stick) == before
    assert "No space left" in organiser.page(desk)


def test_a_folder_that_will_not_do_is_refused(stick, organiser, settings):
    (stick / "file").touch()
    (stick / "link").symlink_to(settings.DATA_FOLDER)
    refusals = {
        "backups": "whole path",
        stick / "missing": "is not there",
        stick / "file": "Nothing can be written",
        stick / "link" / "backups": "own data folder",
    }
    for folder, words in refusals.items():
        assert words in name(organiser, folder).text
    assert "Backups go to" not in organiser.page(PAGE)


def test_backups_and_public_pages_never_share_a_folder(stick, organiser, club):
    for each in ("web/inner", "safe"):
        (stick / each).mkdir(parents=True)
    Destination.objects.create(club=club, url=(stick / "web").as_uri())
    for folder in (stick, stick / "web", stick / "web" / "inner"):
        assert "Public pages go to" in name(organiser, folder).text
    assert name(organiser, stick / "safe").status_code == 302
    for folder in (stick, stick / "safe", stick / "safe" / "inner"):
        with pytest.raises(RuleError, match="Backups go to"):
            Folder().check_url(folder.as_uri())
    Folder().check_url((stick / "web").as_uri())


def test_a_running_server_puts_a_finished_event_on_the_stick(server, tmp_path):
    def events_on_the_stick():
        for backup in sorted(stick.glob("*/*.sqlite3"))[-1:]:
            assert checksum_holds(backup)
            with closing(sqlite3.connect(backup)) as database:
                return database.execute("SELECT name, finished FROM clubs_event").fetchall()
        return []

    (stick := tmp_path / "stick").mkdir()
    operator = Visitor(server.url)
    setup = server.setup_url.removeprefix(server.url)
    operator.send(setup, club_name="Herz Bube", name="Olga", password=PASSWORD)
    finished(server)
    operator.send(PAGE, folder=stick)
    wait_until(lambda: events_on_the_stick() == [("Winter Cup", 1)], pause=0.5)
