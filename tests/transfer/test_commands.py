"""The commands on real data folders, some beside a running server."""

import json
import sqlite3
import subprocess
import sys
import time
import urllib.request
from contextlib import closing

import pytest

from tests.support.days import Day
from tests.support.server import Server

pytestmark = pytest.mark.system


def installation(folder, **environment):
    folder.mkdir()
    return Server(folder, **environment)


def sql(file, *statements):
    with closing(sqlite3.connect(file)) as database, database:
        return [database.execute(statement).fetchall() for statement in statements][-1]


def kept(server, occasion):
    return sorted((server.folder / "data" / "backups").glob(f"*-{occasion}.sqlite3"))


def refusal(server, *words):
    done = server.run(*words, check=False)
    assert done.returncode == 1
    assert b"Traceback" not in done.stderr
    return done.stderr.decode()


@pytest.fixture(scope="module")
def origin(tmp_path_factory):
    """Its folder holds the backup and the export of a demo."""
    laptop = Server(tmp_path_factory.mktemp("origin"))
    laptop.run("demo", "--players", "7", "--series", "1")
    laptop.run("backup", "backup")
    (laptop.folder / "export").write_bytes(laptop.run("export", "demo").stdout)
    return laptop.folder


def has_the_demo(server, origin):
    return json.loads(server.run("export", "demo").stdout) == json.loads((origin / "export").read_bytes())


@pytest.fixture
def empty(tmp_path):
    return installation(tmp_path / "empty")


def test_lists(empty):
    (empty.folder / "list.csv").write_text("name,born,total\nIda,03/04/1960,5\n")
    assert "--dates" in refusal(empty, "import-players", "list.csv", "--dry-run")
    printed = empty.run("import-players", "list.csv", "--dry-run", "--dates", "day-first").stdout
    assert json.loads(printed) == [{"name": "Ida", "club": None, "born": "1960-04-03", "pass_number": None}]
    stored = empty.run("import-results", "list.csv", "--tournament", "old", "--column", "b=ignore").stdout
    assert stored.decode().strip() == "1 result is imported. /t/old/"


@pytest.mark.parametrize(("command", "file"), [("import", "export"), ("restore", "backup")])
def test_an_empty_installation_comes_out_equal(origin, empty, command, file):
    empty.run(command, origin / file)
    assert has_the_demo(empty, origin)


def test_a_backup_goes_to_postgresql_and_back(origin, empty, tmp_path, database_url):
    server = installation(tmp_path / "server", DATABASE_URL=database_url)
    server.run("restore", origin / "backup")
    assert has_the_demo(server, origin)
    server.run("demo", "--players", "3", "--series", "1", "--slug", "later")
    server.run("backup", tmp_path / "back")
    empty.run("restore", tmp_path / "back")
    assert has_the_demo(empty, origin)
    assert sql(kept(server, "restore")[0], "SELECT count(*) FROM clubs_event") == [(0,)]


def test_damaged_and_newer_backups_change_nothing(origin, empty):
    sound, file = (origin / "backup").read_bytes(), empty.folder / "file"
    for damaged in (sound[: len(sound) // 2], sound.replace(b"invented", b"inverted")):
        file.write_bytes(damaged)
        assert "damaged" in refusal(empty, "restore", file)
    file.write_bytes(sound)
    sql(
        file,
        "PRAGMA user_version = 0",
        "INSERT INTO django_migrations VALUES (999, 'clubs', '9999_later', '2099-01-01')",
    )
    assert "newer" in refusal(empty, "restore", file)
    assert kept(empty, "restore") == []
    file.replace(empty.folder / "data" / "scorekeeper.sqlite3")
    assert "newer" in refusal(empty, "export", "demo")


def test_an_older_database_is_backed_up_and_migrated_and_so_is_its_backup(origin, empty, tmp_path):
    empty.run("restore", origin / "backup")
    backwards = [
        sys.executable,
        "-m",
        "django",
        "migrate",
        "transfer",
        "zero",
        "--settings=scorekeeper.site.settings",
    ]
    subprocess.run(backwards, env=empty.environment, check=True, capture_output=True)
    assert has_the_demo(empty, origin)
    (older,) = kept(empty, "upgrade")
    uploads = "SELECT count(*) FROM sqlite_master WHERE name = 'transfer_upload'"
    assert sql(older, uploads) == [(0,)]
    other = installation(tmp_path / "other")
    other.run("restore", older)
    assert sql(other.folder / "data" / "scorekeeper.sqlite3", uploads) == [(1,)]


def test_a_running_server_backs_up_each_series_and_can_be_restored(server):
    def etag():
        with urllib.request.urlopen(f"{server.url}/api/v1/tournaments/cup/standings/") as response:
            return response.headers["ETag"]

    day = Day(server, 6)
    first, second = day.seat([[1, 2, 3], [4, 5, 6]])
    day.totals(first, 30, 20, 10)
    status, backup = server.fetch("GET", "files/backup/")
    assert status == 200
    (server.folder / "backup").write_bytes(backup)
    seen = [etag()]
    day.totals(second, 60, 50, 40)
    seen.append(etag())
    for _attempt in range(600):
        if listed := server.api("GET", "files/backups/"):
            break
        time.sleep(0.05)
    assert [each["occasion"] for each in listed] == ["series"]
    server.run("restore", "backup")
    assert day.points()[4] == 0
    assert etag() not in seen
    day.totals(second, 3, 2, 1)
    server.run("restore", kept(server, "restore")[0])
    assert day.points()[4] == 60
