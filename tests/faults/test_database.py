"""The database restarts, or its disk is full."""

import json

import psutil
import psycopg
import pytest

from tests.support.days import GRAND_WON, Day
from tests.support.people import PASSWORD
from tests.support.processes import wait_until
from tests.support.server import in_background
from tests.support.visitor import Visitor

ROOM_FOR_ONE_PAGE = 5000


def send_deal(server, sheet):
    body = {"number": 1, "deal": GRAND_WON | {"declarer": 2}}
    status, content = server.fetch("POST", f"sheets/{sheet}/deals/", body, **{"Idempotency-Key": "first"})
    return status, json.loads(content).get("error", {}).get("code")


def check_nothing_then_once(server, day, sheet):
    assert day.sheet(sheet)["record"]["deals"] == []
    assert server.api("GET", f"sheets/{sheet}/entries/") == []
    assert day.points() == {1: 0, 2: 0, 3: 0}
    assert send_deal(server, sheet) == (201, None)
    assert day.points() == {1: 0, 2: 98, 3: 0}


def test_the_database_goes_down_in_the_middle_of_an_entry(large_server, postgresql, database_url):
    day = Day(large_server, players=3)
    (sheet,) = day.seat([[1, 2, 3]])
    large_server.run("password", "Olga", typed=PASSWORD.encode())
    organiser = Visitor(large_server.url)
    organiser.sign_in("Olga", PASSWORD)

    # The entry stops at this table, when it has written the sheet and its totals already.
    obstacle = psycopg.connect(database_url)
    obstacle.execute("LOCK TABLE sheets_entry IN SHARE MODE")
    sending = in_background(send_deal, large_server, sheet)
    wait_until(lambda: obstacle.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchone())
    postgresql.stop()
    obstacle.close()

    assert sending.result() == (503, "database-down")
    for visitor in (organiser, Visitor(large_server.url)):
        status, page = visitor.open(day.url)
        assert (status, visitor.last.headers["Retry-After"]) == (503, "5")
        assert "The database does not answer." in page
    assert organiser.open("/healthz")[0] == 503
    refused = large_server.run("token", "Olga", check=False)
    assert refused.stderr.decode().startswith("CommandError: The database cannot be used")

    postgresql.start()
    check_nothing_then_once(large_server, day, sheet)
    assert sheet not in large_server.log.read_text()


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs Linux, to keep a file from growing")
def test_the_disk_is_full(server):
    day = Day(server, players=3)
    (sheet,) = day.seat([[1, 2, 3]])
    web = server.processes()[-1]
    unlimited = web.rlimit(psutil.RLIMIT_FSIZE)
    web.rlimit(psutil.RLIMIT_FSIZE, (ROOM_FOR_ONE_PAGE, unlimited[1]))

    assert send_deal(server, sheet) == (503, "disk-full")
    assert Visitor(server.url).open(day.url)[0] == 200

    web.rlimit(psutil.RLIMIT_FSIZE, unlimited)
    check_nothing_then_once(server, day, sheet)
