"""Going past a limit is refused, by a real server whose memory is capped."""

import json
import sys
from contextlib import closing
from http.client import HTTPConnection

import psutil
import pytest

from tests.support.days import Day
from tests.support.server import Server

pytestmark = [
    pytest.mark.system,
    pytest.mark.skipif(not hasattr(psutil, "RLIMIT_DATA"), reason="needs Linux, to cap memory"),
]

HEADROOM = 250_000_000


@pytest.fixture(scope="module")
def day(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("capped"))
    try:
        day = Day(server.start(), players=3, series=30)
        web = server.processes()[-1]
        web.rlimit(psutil.RLIMIT_DATA, (web.memory_info().data + HEADROOM,) * 2)
        yield day
        assert web.is_running()
        assert "Traceback" not in server.log.read_text()
    finally:
        server.kill()


def answer(day, path, body=b"", **headers):
    with closing(HTTPConnection("127.0.0.1", day.organiser.port, timeout=60)) as connection:
        connection.request("POST", path, body, {"Content-Type": "application/json", **headers})
        response = connection.getresponse()
        return response.status, response.read().decode()


def refusal(day, route, body, **headers):
    body = body if isinstance(body, bytes) else json.dumps(body).encode()
    status, text = answer(
        day, f"/api/v1/{route}", body, Authorization=f"Token {day.organiser.token}", **headers
    )
    return status, json.loads(text)["error"]["message"]


def test_a_huge_request_is_refused_before_its_body_has_come(day):
    status, page = answer(day, "/sign-in/", **{"Content-Length": "2500001"})
    assert (status, "2.5 MB at most" in page) == (413, True)
    huge = {"Content-Length": "500000001"}
    assert refusal(day, "tournaments/", b"", **huge) == (413, "A request can have 500 MB at most.")


def test_json_has_a_limit_of_size_even_from_an_organiser(day):
    # No body: the server hangs up after its answer, which would break the sending of one.
    large = {"Content-Length": "2500001"}
    assert refusal(day, "tournaments/", b"", **large) == (413, "A request can have 2.5 MB at most.")


@pytest.mark.parametrize("depth", [21, 1_000_000])
def test_nesting(day, depth):
    assert refusal(day, "tournaments/", b"[" * depth + b"]" * depth) == (
        400,
        "JSON may nest 20 deep at most.",
    )


@pytest.mark.parametrize("count", [1998, 2001, 70_000])
def test_players(day, count):
    status, message = refusal(day, day.route + "entrants/", [{"name": f"A{n}"} for n in range(count)])
    assert (status, "2000" in message.replace(",", "")) == (400, True)
    assert len(day.points()) == 3


def test_series(day):
    status, message = refusal(day, "tournaments/", {"slug": "long", "name": "Long", "series": 31})
    assert (status, "30" in message) == (400, True)
    assert refusal(day, day.route + "add-series/", {}) == (400, "A tournament can have 30 series.")


def test_rounds(day):
    endless = {"slug": "long", "name": "Long", "rules": {"rounds": 10**9}}
    status, message = refusal(day, "tournaments/", endless)
    assert (status, "100" in message) == (400, True)


def test_deals(tmp_path):
    """A whole list comes in only as a record."""
    cap = f"import resource; resource.setrlimit(resource.RLIMIT_DATA, ({HEADROOM},) * 2);"
    capped = Server(tmp_path, [sys.executable, "-c", cap + "from scorekeeper.cli import main; main()"])
    record = {"game": "skat", "rules": {"preset": "pub"}, "players": list("ABC")}
    record["deals"] = [{"passed": True}] * 100_000
    done = capped.run("score", "-", typed=json.dumps(record).encode(), check=False)
    assert json.loads(done.stdout)["error"]["code"] == "too-long"
