"""Many who sign up in the same moment, on a real server."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.days import Day
from tests.support.server import Server
from tests.support.visitor import Visitor


@pytest.fixture(params=["sqlite", "postgresql"])
def sign_up_server(request, tmp_path):
    if request.param == "postgresql":
        yield request.getfixturevalue("large_server")
    else:
        with Server(tmp_path, SCOREKEEPER_HOSTS="localhost,127.0.0.1") as server:
            yield server.start()


@pytest.mark.system
def test_the_limit_holds(sign_up_server):
    day = Day(sign_up_server, 0, date="2999-01-01")
    day.do("set-sign-ups", limit=5)

    def sign_up(number):
        return Visitor(sign_up_server.url).send("/t/cup/sign-up/", name=f"Player {number}")[1]

    with ThreadPoolExecutor(20) as crowd:
        pages = list(crowd.map(sign_up, range(20)))
    assert sum("You have a place" in page for page in pages) == 5
    for number in range(1, 16):
        assert sum(f"number {number} on the waiting list" in page for page in pages) == 1
