"""What the data folder holds after a stop, clean or not."""

import json
import os
import shutil
import signal
import sqlite3
from contextlib import closing

from tests.support.days import Day
from tests.support.processes import wait_until
from tests.support.server import Server


def press_ctrl_c(server):
    os.killpg(server.process.pid, signal.SIGINT)
    assert server.process.wait(60) == 0


def events_in(file):
    with closing(sqlite3.connect(f"file:{file}?immutable=1", uri=True)) as database:
        return [name for (name,) in database.execute("SELECT name FROM clubs_event")]


def test_a_clean_stop_leaves_one_whole_file(server):
    Day(server)
    press_ctrl_c(server)
    (file,) = (server.folder / "data").glob("scorekeeper.sqlite3*")
    assert events_in(file) == ["Winter Cup"]


def test_the_file_catches_up_while_the_server_runs(server):
    Day(server)
    file = server.folder / "data" / "scorekeeper.sqlite3"
    assert wait_until(lambda: b"Winter Cup" in file.read_bytes())


def test_a_restore_takes_what_is_still_in_the_wal(server, tmp_path_factory):
    data, other = server.folder / "data", Server(tmp_path_factory.mktemp("other"))
    server.api("GET", "tournaments/")
    # While this reads, nothing newer can go into the file itself.
    with closing(sqlite3.connect(data / "scorekeeper.sqlite3")) as reader:
        reader.executescript("BEGIN; SELECT * FROM clubs_event")
        Day(server)
        server.kill()
        for name in ("scorekeeper.sqlite3", "scorekeeper.sqlite3-wal"):
            shutil.copy(data / name, other.folder)
    assert events_in(other.folder / "scorekeeper.sqlite3") == []
    other.run("restore", "scorekeeper.sqlite3")
    assert len(json.loads(other.run("export", "cup").stdout)["players"]) == 8


def test_of_two_servers_started_at_once_on_one_port_one_refuses(idle_server, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("other")) as other:
        servers, port = [idle_server, other], str(idle_server.port)
        for each in servers:
            each.process = each.launch("serve", "--port", port)

        def greets(server):
            return "Scorekeeper is at" in server.log.read_text()

        wait_until(lambda: all(greets(each) or each.process.poll() is not None for each in servers))
        refused, running = sorted(servers, key=greets)
        assert (refused.process.poll(), running.process.poll()) == (1, None)
        assert f"Port {port} cannot be used" in refused.log.read_text()
