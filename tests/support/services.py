"""A throwaway PostgreSQL and Redis on loopback. Where one is not installed, its tests skip.

`python -m tests.support.services COMMAND…` runs a command with DATABASE_URL set to such a PostgreSQL.
"""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest

from tests.support.processes import ProcessGroup, wait_until
from tests.support.server import free_port


def program(name, *folders):
    path = shutil.which(name, path=os.pathsep.join([*map(str, folders), os.environ["PATH"], "/usr/sbin"]))
    return path or pytest.skip(f"{name} is not installed")


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class PostgreSQL:
    def __init__(self, folder):
        debians = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        self.programs = Path(program("initdb", *debians)).parent
        self.folder = folder
        self.port = free_port()
        password = secrets.token_hex(8)
        self.url = f"postgresql://scorekeeper:{password}@127.0.0.1:{self.port}"
        (folder / "password").write_text(password)
        # PostgreSQL will not run as root.
        self.user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self.user:
            for path in (folder, folder / "password"):
                shutil.chown(path, self.user)
        access = ["--username=scorekeeper", "--pwfile=password", "--auth=scram-sha-256"]
        self._run("initdb", *access, "--encoding=UTF8", "--locale=C.UTF-8", "--no-sync")
        with (folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(f"port={self.port}\nlisten_addresses='127.0.0.1'\nunix_socket_directories=''\n")

    def _run(self, name, *words):
        words = [self.programs / name, "--pgdata=data", *words]
        done = subprocess.run(words, cwd=self.folder, user=self.user, capture_output=True, check=False)
        assert done.returncode == 0, done.stderr.decode()

    def start(self):
        if not is_listening(self.port):
            self._run("pg_ctl", "start", "--log=log", "--timeout=120")

    def stop(self):
        """As in a power cut: the next start has to recover."""
        if (self.folder / "data" / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--mode=immediate")

    def new_database(self):
        """The DATABASE_URL of an empty database."""
        self.start()
        name = f"club_{secrets.token_hex(4)}"
        with psycopg.connect(f"{self.url}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{self.url}/{name}"

    def dump(self, url):
        """A database as SQL."""
        return subprocess.check_output([self.programs / "pg_dump", "--no-owner", "--no-privileges", url])

    def load(self, url, file):
        words = [
            self.programs / "psql",
            "--no-psqlrc",
            "--quiet",
            "--set=ON_ERROR_STOP=1",
            "--file",
            file,
            url,
        ]
        subprocess.run(words, stdout=subprocess.DEVNULL, check=True)


class Redis:
    def __init__(self, folder):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.words = [program("redis-server"), "--bind", "127.0.0.1", "--port", str(self.port)]
        self.words += ["--dir", folder, "--save", ""]

    def start(self):
        self.process = ProcessGroup(self.words, stdout=subprocess.DEVNULL)
        try:
            wait_until(lambda: is_listening(self.port))
        except BaseException:
            self.stop()
            raise

    def stop(self):
        """It forgets everything."""
        self.process.end()


@contextmanager
def running_postgresql():
    # Not under pytest's own folder, which only its owner may enter.
    with tempfile.TemporaryDirectory(prefix="scorekeeper-postgresql-") as folder:
        cluster = PostgreSQL(Path(folder))
        try:
            cluster.start()
            yield cluster
        finally:
            cluster.stop()


@pytest.fixture(scope="session")
def postgresql():
    with running_postgresql() as cluster:
        yield cluster


@pytest.fixture
def database_url(postgresql):
    """An empty database, for `Server(folder, DATABASE_URL=database_url)`."""
    return postgresql.new_database()


@pytest.fixture
def redis(tmp_path):
    redis = Redis(tmp_path)
    redis.start()
    try:
        yield redis
    finally:
        redis.stop()


if __name__ == "__main__":
    with running_postgresql() as cluster:
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {"DATABASE_URL": cluster.new_database()}))
