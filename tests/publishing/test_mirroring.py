"""What a folder gets. SFTP and FTPS share all of this but the protocol."""

import json
import shutil

import pytest

from tests.publishing.far_side import dead_links, files_in, pages_in
from tests.publishing.sender import Sender
from tests.support.days import GRAND_WON, Day
from tournaments.publishing.models import Destination
from tournaments.publishing.queries.site import events
from tournaments.publishing.queries.stamps import site_of
from tournaments.publishing.services.kinds import mirror
from tournaments.publishing.services.kinds.folder import FolderStorage
from tournaments.publishing.services.kinds.holdings import LIST_NAME
from tournaments.publishing.services.private_files import private_file

# Whole stories, each of which renders a site several times.
pytestmark = pytest.mark.system


class Killed(BaseException):
    pass


@pytest.fixture(autouse=True)
def no_typesetting(monkeypatch):
    monkeypatch.setattr(events, "standings_pdf", lambda tournament: b"%PDF")


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "web" / "skat"


@pytest.fixture
def cup(organiser):
    cup = Day(organiser, ["Anna Alt", "Bernd Bauer", "Carla Christ", "Dora Dorn"], series=1)
    (cup.table,) = cup.seat()
    return cup


@pytest.fixture
def sender(organiser, cup, folder):
    return Sender(organiser, kind="file", folder=str(folder))


@pytest.fixture
def after_each_file(monkeypatch):
    """Takes a function, which gets the path of each file that arrives."""
    rename = FolderStorage.rename

    def watch(function):
        def renaming(self, path, new_path):
            rename(self, path, new_path)
            function(new_path)

        monkeypatch.setattr(FolderStorage, "rename", renaming)

    return watch


def assert_equal_to_the_public_view(sender, folder):
    assert sender.round()["state"] == "online"
    assert pages_in(folder) == site_of(sender.row).all_files()


def test_a_deal_sends_only_what_it_changes_and_no_change_sends_nothing(sender, cup, folder, after_each_file):
    sender.round()
    before, sent = pages_in(folder), []
    after_each_file(sent.append)
    sender.round()
    assert sent == []
    cup.deal(cup.table, GRAND_WON, declarer=2)
    assert sender.state()["state"] == "sending"
    assert_equal_to_the_public_view(sender, folder)
    assert sorted(sent) == sorted(path for path, new in pages_in(folder).items() if new != before[path])
    assert sent[0] == "t/cup/index.html"
    assert json.loads((folder / "t/cup/standings.json").read_bytes()) == cup.standings()


def test_no_link_is_dead_at_any_moment(sender, cup, folder, after_each_file, monkeypatch):
    dead, remove = [], FolderStorage.remove
    after_each_file(lambda _path: dead.extend(dead_links(folder)))
    sender.round()
    assert b'players/1.html"' in (folder / "t/cup/index.html").read_bytes()
    monkeypatch.setattr(
        FolderStorage, "remove", lambda *given: (remove(*given), dead.extend(dead_links(folder)))
    )
    cup.do("take-back-seating")
    assert_equal_to_the_public_view(sender, folder)
    assert not (folder / "t/cup/lists").exists()
    assert dead == []


@pytest.mark.parametrize(
    ("action", "body"), [("settings", {"public": False}), ("delete", {"name": "Winter Cup"})]
)
def test_an_event_that_is_withdrawn_goes_and_other_files_stay(sender, cup, folder, action, body):
    sender.round()
    theirs = {"impressum.html": b"Ours", "t/cup/photo.jpg": b"Ours too"}
    for path, content in theirs.items():
        (folder / path).write_bytes(content)
    cup.do(action, **body)
    sender.round()
    assert pages_in(folder) == site_of(sender.row).all_files() | theirs
    assert not any(b"cup" in content or b"Bauer" in content for content in files_in(folder).values())


def test_an_event_goes_in_the_middle_of_a_long_round(sender, cup, folder, after_each_file, monkeypatch):
    monkeypatch.setattr(mirror, "_TURN_SECONDS", -1)
    sent = []

    def withdraw(path):
        sent.append(path)
        if path == "t/cup/players/1.html":
            cup.do("settings", public=False)

    after_each_file(withdraw)
    sender.round()
    assert [path for path in sent if "players/" in path] == ["t/cup/players/1.html"]
    assert not (folder / "t").exists()


def test_the_standings_interrupt_other_pages(sender, cup, folder, after_each_file, monkeypatch):
    monkeypatch.setattr(mirror, "_TURN_SECONDS", -1)
    monkeypatch.setattr(mirror, "_URGENT_TURN_SECONDS", -1)
    sent = []

    def play(path):
        if path == "t/cup/players/1.html" and not sent:
            cup.deal(cup.table, GRAND_WON, declarer=2)
        if sent or path == "t/cup/players/1.html":
            sent.append(path)

    after_each_file(play)
    sender.round()
    assert sent.index("t/cup/standings.json") < sent.index("t/cup/players/2.html")
    assert_equal_to_the_public_view(sender, folder)


def test_files_of_the_same_name_are_left_alone(organiser, cup, folder):
    (folder / "t/cup").mkdir(parents=True)
    (folder / "index.html").write_text("Our home page")
    (folder / "t/cup/standings.json").write_text("Ours")
    sender = Sender(organiser, kind="file", folder=str(folder))
    assert "index.html of its own" in sender.tested["remark"]
    assert "“t/cup/standings.json” is in the way" in sender.round()["why"]
    assert (folder / "t/cup/standings.json").read_text() == "Ours"
    (folder / "t/cup/standings.json").unlink()
    state = sender.round()
    assert (state["state"], "index.html of its own" in state["remark"]) == ("online", True)
    sender.do("remove-destination")
    assert sender.round() is None
    assert files_in(folder) == {"index.html": b"Our home page"}


def test_a_round_that_is_killed_forgets_no_file(sender, cup, folder, after_each_file):
    notes, kept = private_file(sender.row, "json"), []

    def kill(path):
        if path == "t/cup/players/2.html":
            kept.append(notes.read_bytes())
            raise Killed

    after_each_file(kill)
    with pytest.raises(Killed):
        sender.round()
    # A kill leaves no time for last notes.
    notes.write_bytes(kept[0])
    cup.do("settings", public=False)
    assert_equal_to_the_public_view(sender, folder)


def test_a_new_laptop_takes_the_pages_over(organiser, sender, cup, folder):
    Day(organiser, 4, slug="old")
    sender.round()
    sender.do("remove-destination", take_down=False)
    assert not Destination.objects.exists()
    organiser.api("POST", "tournaments/old/settings/", {"public": False})
    assert_equal_to_the_public_view(Sender(organiser, kind="file", folder=str(folder)), folder)


def test_a_folder_that_was_emptied_is_filled_again_around_what_is_new_there(sender, cup, folder):
    sender.round()
    shutil.rmtree(folder)
    folder.mkdir()
    (folder / "index.html").write_text("Our home page")
    sender.round()
    assert (folder / "index.html").read_text() == "Our home page"
    assert json.loads((folder / "t/cup/standings.json").read_bytes()) == cup.standings()


def test_a_stick_that_is_pulled_out_is_waited_for(sender, cup, folder):
    sender.round()
    away = folder.parent.rename(folder.parent.with_name("pocket"))
    cup.deal(cup.table, GRAND_WON, declarer=2)
    assert "Is the stick plugged in?" in sender.round()["why"]
    assert not folder.parent.exists()
    away.rename(folder.parent)
    assert_equal_to_the_public_view(sender, folder)


def test_a_list_that_names_a_file_outside_the_folder_is_not_believed(sender, folder):
    outside = folder.parent / "accounts.txt"
    outside.write_text("Ours")
    entry = {"club": sender.row.club.slug, "paths": ["../accounts.txt"]}
    (folder / LIST_NAME).write_text(json.dumps({"writer": "x", "destinations": {"other": entry}}))
    assert sender.round()["problem"] == "damaged-list"
    assert outside.exists()


def test_sending_everything_again_mends_a_page(sender, folder):
    sender.round()
    (folder / "t/cup/index.html").write_text("Garbled")
    sender.do("send-again")
    assert_equal_to_the_public_view(sender, folder)
    assert not sender.row.overrules
