"""What the players and events of format 1 are given on upgrade."""

import sqlite3
from contextlib import closing

import pytest

from tests.released.formats import FORMAT_1
from tests.support.server import Server

pytestmark = pytest.mark.system


def test_each_row_gets_its_own_uuid_and_the_erased_stay_erased(tmp_path):
    FORMAT_1.extractall(tmp_path)
    file = tmp_path / "data" / "scorekeeper.sqlite3"
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("UPDATE clubs_player SET hidden = 0")
        database.execute("UPDATE clubs_player SET hidden = 1, name = 'Anonym 2' WHERE id IN (2, 3)")
    with Server(tmp_path) as server:
        server.start()
    with closing(sqlite3.connect(file)) as database:
        for table in ("clubs_player", "clubs_event"):
            [(rows, uuids)] = database.execute(f"SELECT count(*), count(DISTINCT uuid) FROM {table}")
            assert rows == uuids > 1
        assert database.execute("SELECT id FROM clubs_player WHERE erased").fetchall() == [(2,)]
