"""Erasing in a club that format 1 stored."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.released.formats import FORMAT_1, NOTED
from tests.support.server import Server

pytestmark = pytest.mark.system


def stored_log(folder):
    with closing(sqlite3.connect(folder / "data" / "scorekeeper.sqlite3")) as database:
        steps = database.execute("SELECT words, changes FROM audit_step").fetchall()
    return json.dumps([list(map(json.loads, step)) for step in steps], ensure_ascii=False)


def test_everyone_can_be_erased_from_an_old_log(tmp_path):
    FORMAT_1.extractall(tmp_path)
    with Server(tmp_path) as server:
        server.token = NOTED["token"]
        server.start()
        server.api("POST", "club/erase-player/", {"other_names": ["Paul Irrtum"], "confirmed": True})
        assert "Irrtum" not in stored_log(tmp_path)
        assert "Hans Meyer (4)" in stored_log(tmp_path)

        players = [each for each in server.api("GET", "club/players/") if "Anonymous" not in each["name"]]
        named = [each for each in players if each["name"] in stored_log(tmp_path)]
        assert len(named) > 5
        for player in named:
            server.api("POST", "club/erase-player/", {"player": player["id"], "confirmed": True})
        log = stored_log(tmp_path)
        assert [each["name"] for each in players if each["name"] in log] == []
        assert "Utta Ot" not in log
        assert "Kreuz König" in log
