"""The data folder is full, or read-only. A limit on the size of files stands in for a full disk."""

import json
import os
import sqlite3
import urllib.error
import urllib.request
from contextlib import closing

import psutil
import pytest

from tests.faults.typesetters import hold_typesetter
from tests.support.days import Day
from tests.support.processes import wait_until
from tests.support.server import COMMAND, Server
from tests.support.services import program

pytestmark = pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs Linux's limits")

FULL = "The server’s disk is full or faulty. Nothing was half saved. Make room, and try again."
READ_ONLY = "The data folder is read-only. Nothing was half saved. Make it writable, and try again."


def limit_files(server, size):
    server.processes()[1].rlimit(psutil.RLIMIT_FSIZE, (size, psutil.RLIM_INFINITY))


def upload(server, route, content):
    body = b'--end\r\nContent-Disposition: form-data; name="file"; filename="list.csv"\r\n\r\n'
    headers = {"Authorization": f"Token {server.token}", "Content-Type": "multipart/form-data; boundary=end"}
    request = urllib.request.Request(
        f"{server.url}/api/v1/{route}", body + content + b"\r\n--end--\r\n", headers
    )
    with pytest.raises(urllib.error.HTTPError) as refusal:
        urllib.request.urlopen(request, timeout=60)
    return refusal.value.code, refusal.value.read()


def test_uploads_and_backups_on_a_full_disk(server):
    day = Day(server)
    backup = server.fetch("GET", "files/backup/")[1]
    limit_files(server, 20_000)
    for status, answer in (
        server.fetch("GET", "files/backup/"),
        upload(server, "files/restore/", backup),
        upload(server, "files/import-players/", b"name\nIda\n"),
        # So large that it goes to a temporary file.
        upload(server, "files/restore/", backup.ljust(2_700_000)),
    ):
        assert (status, json.loads(answer)["error"]["message"]) == (503, FULL)
    assert len(day.points()) == 8


def test_a_report_on_a_full_disk_says_so_and_is_made_when_there_is_room(server):
    report = Day(server).do("reports", format="pdf")
    route = f"reports/{report['id']}/"
    typesetter = hold_typesetter(server.process)
    limit_files(server, 20_000)
    typesetter.resume()
    assert wait_until(lambda: server.api("GET", route)["error"]) == FULL
    limit_files(server, psutil.RLIM_INFINITY)
    wait_until(lambda: server.api("GET", route)["state"] == "done")


def test_commands_on_a_full_disk(server):
    Day(server)
    server.run("backup", "backup")
    server.kill()
    server.command = [program("prlimit"), "--fsize=1000", *COMMAND]
    for words in (["token", "Olga"], ["restore", "backup"], ["report", "cup", "--format", "csv"]):
        assert server.refusal(*words).partition(": ")[2] == f"{FULL}\n"


@pytest.mark.parametrize("closed", [True, False])
def test_a_read_only_folder_is_named_and_its_data_can_be_rescued(server, tmp_path_factory, closed):
    Day(server)
    server.kill()
    data = server.folder / "data"
    if closed:
        with closing(sqlite3.connect(data / "scorekeeper.sqlite3")) as database:
            database.execute("PRAGMA wal_checkpoint")
    for file in data.iterdir():
        file.chmod(0o400)
    data.chmod(0o500)
    if os.geteuid() == 0:
        server.command = [program("setpriv"), "--bounding-set=-dac_override", *COMMAND]
    try:
        server.run("backup", "rescued")
        for words in (["token", "Olga"], ["restore", "rescued"], ["serve", "--port", server.port]):
            assert server.refusal(*words).partition(": ")[2] == f"{READ_ONLY}\n"
    finally:
        data.chmod(0o700)
    other = Server(tmp_path_factory.mktemp("other"))
    other.run("restore", server.folder / "rescued")
    assert len(json.loads(other.run("export", "cup").stdout)["players"]) == 8
