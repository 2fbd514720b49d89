"""A body that comes in chunks, with no Content-Length."""

import json
from http.client import HTTPConnection

from tests.support.days import Day


def send_chunks(server, route, chunks, content_type="application/json"):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=60)
    headers = {"Authorization": f"Token {server.token}", "Content-Type": content_type}
    connection.request("POST", f"/api/v1/{route}", iter(chunks), headers)
    with connection.getresponse() as answer:
        return answer.status, json.load(answer).get("error", {}).get("code")


def test_json_is_read_and_all_else_is_refused(server):
    day = Day(server, players=3)
    add, enter = day.route + "add-series/", day.route + "entrants/"
    assert send_chunks(server, enter, [b'{"name"', b': "Ida"}']) == (201, None)
    assert send_chunks(server, add, [b'{"typo": 1}']) == (400, "unknown-field")
    assert send_chunks(server, add, [b"{"])[0] == 400
    assert send_chunks(server, add, [b"{", b" " * 2_499_999, b"}"]) == (413, "too-large")
    assert send_chunks(server, add, []) == (411, "length-required")
    assert send_chunks(server, add, [b"a=1"], "application/x-www-form-urlencoded") == (411, "length-required")
    assert len(server.api("GET", day.route + "series/")) == 3
    assert server.api("GET", enter)[-1]["name"] == "Ida"


def test_the_series_that_is_named_is_dropped(server):
    day = Day(server, players=3)
    (sheet,) = day.seat([[1, 2, 3]])
    day.totals(sheet, 30, 20, 10)
    assert send_chunks(server, day.route + "drop-series/", [b'{"series": 1}']) == (200, None)
    assert day.points() == {1: 0, 2: 0, 3: 0}
