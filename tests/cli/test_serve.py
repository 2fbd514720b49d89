import os
import signal
import socket
import sqlite3
import sys
from contextlib import closing
from http.client import HTTPConnection

import pytest

from tests.support.days import Day
from tests.support.people import PASSWORD
from tests.support.processes import command_of, has_ended, wait_until
from tests.support.server import Server, free_port
from tests.support.visitor import Visitor

# How Windows and macOS start a web process.
SPAWNING = (
    "import multiprocessing, sys; multiprocessing.set_start_method('spawn');"
    "from scorekeeper.cli import main; sys.exit(main())"
)


def test_the_set_up_link_works_once_and_signing_in_works_by_name_and_by_address(server):
    path = server.setup_url.removeprefix(server.url)
    status, page = Visitor(server.url).send(path, club_name="Herz Bube", name="Olga", password=PASSWORD)
    assert (status, "Sign out" in page) == (200, True)
    assert "used up" in Visitor(server.url).open(path)[1]
    for host in ("localhost", "127.0.0.1"):
        assert "Sign out" in Visitor(f"http://{host}:{server.port}").sign_in("olga", PASSWORD)[1]


def test_a_second_server_on_the_folder_or_the_port_is_refused(server, tmp_path_factory):
    assert "running already on the data folder" in server.refusal("serve", "--port", free_port())
    other = Server(tmp_path_factory.mktemp("other"), PORT=str(server.port))
    assert f"Port {server.port} cannot be used" in other.refusal("serve")
    assert server.is_healthy()


def test_a_port_that_another_program_holds_is_refused(idle_server):
    with socket.create_server(("127.0.0.1", idle_server.port)):
        assert "Choose another with --port" in idle_server.refusal("serve", "--port", idle_server.port)


def test_a_database_from_a_newer_version_is_refused(idle_server):
    idle_server.run("token", "Olga")
    with closing(sqlite3.connect(idle_server.folder / "data" / "scorekeeper.sqlite3")) as database, database:
        database.execute(
            "INSERT INTO django_migrations (app, name, applied) VALUES ('sheets', '9999_later', '2099-01-01')"
        )
    assert "newer" in idle_server.refusal("serve", "--port", idle_server.port)


def test_several_web_processes_need_redis(idle_server):
    assert "REDIS_URL" in idle_server.refusal("serve", "--port", idle_server.port, "--workers", 2)


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_it_stops_without_a_word(idle_server, name):
    """As from a terminal, the signal reaches all its processes. A phone's connection is still open."""
    default_hangup = "import signal; signal.signal(signal.SIGHUP, signal.SIG_DFL);"
    run = "import sys; from scorekeeper.cli import main; sys.exit(main())"
    idle_server.command = [sys.executable, "-c", default_hangup + run]
    server = idle_server.start()
    server.report_file(Day(server).do("reports", format="csv"))
    processes = server.processes()
    with closing(HTTPConnection("127.0.0.1", server.port)) as phone:
        phone.request("GET", "/healthz")
        phone.getresponse().read()
        for process in reversed(processes):
            os.kill(process.pid, getattr(signal, name))
        assert server.process.wait(60) == 0
    assert all(map(has_ended, processes))
    greeting = server.log.read_text().strip().splitlines()
    assert (len(greeting), greeting[-1].rpartition("/setup/")[0]) == (5, f"http://localhost:{server.port}")


def test_a_spawned_web_process_makes_reports_and_ends_with_its_parent(idle_server):
    idle_server.command = [sys.executable, "-c", SPAWNING]
    server = idle_server.start()
    assert server.report_file(Day(server).do("reports", format="pdf")).startswith(b"%PDF")
    parent, *children = server.processes()
    assert any("spawn_main" in command_of(child) for child in children)
    parent.kill()
    wait_until(lambda: all(map(has_ended, children)))
