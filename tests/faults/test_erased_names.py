"""After an erasure, no file of the data folder holds the name."""

import os
import signal
import sqlite3
import sys
from contextlib import closing

from tests.support.days import Day
from tests.support.processes import wait_until

# As where SQLite is built with its own default. Debian's build has secure_delete on.
PLAIN_SQLITE = """
import sqlite3, sys
def connect(*words, real=sqlite3.connect, **options):
    database = real(*words, **options)
    database.execute("PRAGMA secure_delete=OFF")
    return database
sqlite3.connect = sqlite3.dbapi2.connect = connect
from scorekeeper.cli import main
sys.exit(main())
"""


def files_with(text, folder):
    return [file.name for file in folder.rglob("*") if file.is_file() and text.encode() in file.read_bytes()]


def test_an_erased_name_is_in_no_file_with_secure_delete_off(server):
    server.kill()
    server.command = [sys.executable, "-c", PLAIN_SQLITE]
    day = Day(server.start(), ["Quirin Zappelmann", "Berta", "Carla"])
    day.do("adjust", player=1, points=-50, reason="Late")
    day.totals(day.seat([[1, 2, 3]])[0], 30, 20, 10)
    wait_until(lambda: server.api("GET", "files/backups/"))
    server.report_file(day.do("reports", format="html"))
    data = server.folder / "data"
    # What an earlier version has deleted and left readable.
    with closing(sqlite3.connect(data / "scorekeeper.sqlite3")) as database:
        database.executescript(
            "PRAGMA secure_delete=OFF; CREATE TABLE gone AS SELECT printf('%.*c', 90000, 'x') || name"
            " || printf('%.*c', 90000, 'x') FROM clubs_player; DROP TABLE gone"
        )
    player = server.api("GET", day.route + "entrants/")[0]["player"]["id"]
    server.api("POST", "club/erase-player/", {"player": player, "confirmed": True})
    server.run("backup", data / "next.sqlite3")
    (kept,) = server.api("GET", "files/backups/")
    assert {"next.sqlite3", kept["name"]} <= set(files_with("Berta", data))
    assert files_with("Zappelmann", data) == []
    os.killpg(server.process.pid, signal.SIGINT)
    assert server.process.wait(60) == 0
    assert files_with("Zappelmann", data) == []
