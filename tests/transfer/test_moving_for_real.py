"""The club that format 1 wrote moves from its laptop to a server, with real commands and databases."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.released.formats import FORMAT_1, NOTED, assert_kept
from tests.support.days import Day
from tests.support.processes import wait_until
from tests.support.server import Server
from tests.transfer.club_files import unpacked, without_ids

pytestmark = pytest.mark.system

# Others hold a list's key or a person's id. A seating that is not posted stays behind, as do reports.
ROUTES = [
    route
    for route in NOTED["answers"]
    if route.startswith(("tournaments/", "seasons/")) and not route.endswith(("preview/", "reports/"))
]


@pytest.fixture
def old_laptop(tmp_path):
    FORMAT_1.extractall(tmp_path / "laptop")
    with Server(tmp_path / "laptop", TZ="UTC") as laptop:
        laptop.token = NOTED["token"]
        yield laptop.start()


def answers(server):
    return {route: without_ids(json.loads(server.fetch("GET", route)[1])) for route in ROUTES}


def test_from_sqlite_to_postgresql_and_back(old_laptop, database_url, tmp_path):
    there, back = tmp_path / "there.zip", tmp_path / "back.zip"
    before = answers(old_laptop)
    old_laptop.run("export-club", there)
    with Server(tmp_path, DATABASE_URL=database_url, TZ="UTC") as server:
        server.run("token", "Otto", "--organisation", "first")
        assert "no club’s file" in server.refusal("import-club", old_laptop.log, "--organisation", "herz")
        assert "There are: first." in server.refusal("export-club", back, "--organisation", "herz")
        # As after a double click.
        twice = [server.launch("import-club", there, "--organisation", "first") for _ in range(2)]
        assert [process.wait(300) for process in twice] == [0, 0], server.log.read_text()
        server.token = server.run("token", "Olga", "--organisation", "first").stdout.decode().strip()
        assert_kept(before, answers(server.start()))
        server.run("export-club", back)
        name = unpacked(back.read_bytes())["club.json"]["club"]["name"]
        assert "export-club" in server.run("delete-club", "first", check=False).stderr.decode()
        server.run("delete-club", "first", "--confirm", name)
        assert server.fetch("GET", "tournaments/")[0] == 401
    assert old_laptop.fetch("POST", "files/delete-club/", {"name": name})[0] == 204
    old_laptop.run("import-club", back)
    old_laptop.token = None
    assert_kept(before, answers(old_laptop))
    assert "Traceback" not in old_laptop.log.read_text() + server.log.read_text()


def test_an_export_needs_no_write_lock_and_a_deleted_club_is_in_no_file(server):
    day = Day(server, ["Quirin Zwack", "B", "C"], series=1)
    day.totals(day.seat()[0], 1, 2, 3)
    data = server.folder / "data"
    wait_until(lambda: server.api("GET", "files/backups/"))
    with closing(sqlite3.connect(data / "scorekeeper.sqlite3", timeout=30)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        status, file = server.fetch("GET", "files/export-club/")
    assert (status, len(unpacked(file)["club.json"]["players"])) == (200, 3)
    assert server.fetch("POST", "files/delete-club/", {"name": "My club"})[0] == 204
    assert len(list(data.glob("backups/*.sqlite3"))) == 1
    assert [path for path in data.rglob("*") if path.is_file() and b"Zwack" in path.read_bytes()] == []
