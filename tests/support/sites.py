"""Real servers, in each of the two ways to run."""

import shutil

import pytest

from tests.support.server import Server


@pytest.fixture
def idle_server(tmp_path):
    """On SQLite, and not started yet."""
    with Server(tmp_path) as server:
        yield server


@pytest.fixture(scope="session")
def migrated_database(tmp_path_factory):
    """An SQLite file with no club in it yet."""
    folder = tmp_path_factory.mktemp("migrated")
    Server(folder).run("backup", folder / "empty.sqlite3")
    return folder / "empty.sqlite3"


@pytest.fixture
def server(tmp_path, migrated_database):
    (tmp_path / "data").mkdir(mode=0o700)
    shutil.copy(migrated_database, tmp_path / "data" / "scorekeeper.sqlite3")
    with Server(tmp_path) as server:
        yield server.start()
    assert "Traceback" not in server.log.read_text()


@pytest.fixture
def large_server(tmp_path, database_url, redis):
    """On PostgreSQL and Redis, with two web processes and no worker yet."""
    server = Server(tmp_path, DATABASE_URL=database_url, REDIS_URL=redis.url, options=["--workers", "2"])
    with server:
        yield server.start()
    assert "Traceback" not in server.log.read_text()


@pytest.fixture(params=["server", "large_server"])
def either_server(request):
    return request.getfixturevalue(request.param)
