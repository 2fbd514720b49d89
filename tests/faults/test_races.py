"""Writes that race, through two servers on one database: one wins, and the others are told."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

import pytest

from tests.support.days import GRAND_WON, Day
from tests.support.server import Server

pytestmark = pytest.mark.system

RIVALS = 6
ROUNDS = 4


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def servers(request, tmp_path_factory):
    first, second = (tmp_path_factory.mktemp("rival") for _each in range(2))
    if request.param == "postgresql":
        shared = {"DATABASE_URL": request.getfixturevalue("postgresql").new_database()}
    else:
        shared = {}
        # A data folder takes one server, so the second folder borrows the database of the first.
        (second / "data").mkdir()
        (second / "data" / "scorekeeper.sqlite3").symlink_to(first / "data" / "scorekeeper.sqlite3")
    servers = [Server(first, **shared), Server(second, **shared)]
    try:
        for server in servers:
            server.start().api("GET", "club/")
        yield servers
    finally:
        for server in servers:
            server.kill()


def race(servers, method, route, bodies, **headers):
    """The status and the JSON for each body, all sent at the same moment."""
    ready = threading.Barrier(len(bodies))

    def send(body, server):
        ready.wait()
        status, content = server.fetch(method, route, body, **headers)
        return status, json.loads(content)

    with ThreadPoolExecutor(len(bodies)) as rivals:
        return list(rivals.map(send, bodies, cycle(servers)))


def winner_of(answers, status):
    statuses = [each for each, _answer in answers]
    assert sorted(statuses) == [status] + [409] * (len(answers) - 1), answers
    assert all(answer["error"]["message"] for each, answer in answers if each == 409)
    return statuses.index(status)


def grands(declarer):
    """Six different deals: with 1 to 3 matadors, or without. Each comes with what its declarer gains."""
    return [
        (GRAND_WON | {"declarer": declarer, "matadors": matadors}, (abs(matadors) + 1) * 24 + 50)
        for matadors in (1, 2, 3, -1, -2, -3)
    ]


def test_entries(servers):
    day, total = Day(servers[0], players=3, slug="entries"), 0
    (sheet,) = day.seat([[1, 2, 3]])
    for number in range(1, ROUNDS + 1):
        bodies = [{"number": number, "deal": deal} for deal, _gain in grands(2)]
        deal, gain = grands(2)[winner_of(race(servers, "POST", f"sheets/{sheet}/deals/", bodies), 201)]
        total += gain
        assert day.sheet(sheet)["record"]["deals"][number - 1 :] == [deal]
        assert day.points() == {1: 0, 2: total, 3: 0}


def test_one_entry_sent_many_times(servers):
    day = Day(servers[0], players=3, slug="repeats")
    (sheet,) = day.seat([[1, 2, 3]])
    bodies = [{"number": 1, "deal": GRAND_WON | {"declarer": 2}}] * RIVALS
    answers = race(servers, "POST", f"sheets/{sheet}/deals/", bodies, **{"Idempotency-Key": "one"})
    assert sorted(status for status, _answer in answers) == [200] * (RIVALS - 1) + [201]
    assert day.points() == {1: 0, 2: 98, 3: 0}


def test_corrections(servers):
    day, total = Day(servers[0], players=3, slug="corrections"), 0
    (sheet,) = day.seat([[1, 2, 3]])
    wrong = GRAND_WON | {"declarer": 1}
    for number in range(1, ROUNDS + 1):
        day.deal(sheet, wrong)
        bodies = [{"deal": deal, "replaces": wrong} for deal, _gain in grands(3)]
        answers = race(servers, "PUT", f"sheets/{sheet}/deals/{number}/", bodies)
        total += grands(3)[winner_of(answers, 200)][1]
        assert day.points() == {1: 0, 2: 0, 3: total}


def test_seatings(servers):
    day = Day(servers[0], players=12, slug="seatings", series=ROUNDS)
    for number in range(1, ROUNDS + 1):
        asked = {"seating": "lot", "number": number, "despite_open_tables": True}
        answers = race(servers, "POST", day.route + "series/", [asked | {"seed": n} for n in range(RIVALS)])
        _status, posted = answers[winner_of(answers, 201)]
        assert day.seating(number) == [table["start_numbers"] for table in posted["tables"]]


def test_seatings_that_name_no_series(servers):
    day = Day(servers[0], players=12, slug="unnamed")
    winner_of(race(servers, "POST", day.route + "series/", [{"seating": "lot"}] * RIVALS), 201)
    assert day.seating(2) == []
