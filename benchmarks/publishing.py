"""Publishing to real web space over a line of 1 Mbit/s with a round trip of 100 ms.

BENCH_PLAYERS=100 and BENCH_PROTOCOL=sftp run only that part. The players can be any multiple of 4 from 28.
"""

import itertools
import os
import re
import statistics
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from html import unescape
from pathlib import Path

from benchmarks.connection import Connection
from benchmarks.figures import Figure
from tests.support.days import GRAND_WON
from tests.support.server import Server
from tests.support.web_space import OpenSsh, Vsftpd, WebSpace

_CLUB, _CHAMPIONSHIP = 100, 1000
# A table takes about three minutes for a deal.
_SECONDS_A_DEAL = 180
_TIMED_DEALS = 4


def _wait(condition: Callable[[], object], most_seconds: float = 1800) -> float:
    started = time.monotonic()
    while not condition():
        if time.monotonic() - started > most_seconds:
            raise RuntimeError("It never arrived.")
        time.sleep(0.2)
    return time.monotonic() - started


class Hall:
    """The third series of a tournament. The first table is the benchmark's, and the others play on."""

    def __init__(self, server: Server, players: int) -> None:
        self.server = server
        server.run("demo", "--players", players, "--series", 2)
        server.start()
        server.api("POST", "tournaments/demo/reopen/", {})
        server.api("POST", "tournaments/demo/add-series/", {})
        server.api("POST", "tournaments/demo/settings/", {"date": time.strftime("%Y-%m-%d")})
        self.tables = server.api("POST", "tournaments/demo/series/", {"seating": "lot"})["tables"]
        self.numbers = [itertools.count(1) for _table in self.tables]
        self.others = itertools.cycle(range(1, len(self.tables)))

    def deal(self, table: int, connection: Connection) -> float:
        number = next(self.numbers[table])
        body = {"number": number, "deal": GRAND_WON | {"declarer": number % 4 + 1}}
        started = time.perf_counter()
        connection.expect(201, f"/api/v1/sheets/{self.tables[table]['sheet']}/deals/", body=body)
        return time.perf_counter() - started

    def play(self, stop: threading.Event) -> None:
        while not stop.wait(_SECONDS_A_DEAL / len(self.tables)):
            connection = Connection(self.server.port, self.server.token)
            self.deal(next(self.others), connection)
            connection.close()

    def seconds_of_deals(self) -> list[float]:
        """Spread over 15 s, so that they meet each phase of a round."""
        connection, seconds = Connection(self.server.port, self.server.token), []
        for _deal in range(75):
            time.sleep(0.2)
            seconds.append(self.deal(next(self.others), connection))
        connection.close()
        return seconds

    def totals_at_first_table(self) -> dict[str, int]:
        lines = self.server.api("GET", "tournaments/demo/standings/")["standings"]
        return {
            line["player"]: line["total"] for line in lines if line["player"] in self.tables[0]["players"]
        }

    def is_online(self) -> bool:
        return self.server.api("GET", "club/destinations/")[0]["state"] == "online"


def _shows(page: Path, totals: dict[str, int]) -> bool:
    rows = [
        re.sub("<.*?>", "|", row).replace("−", "-").replace(",", "")
        for row in unescape(page.read_text()).split("<tr")
    ]
    return all(any(name in row and f"|{total}|" in row for row in rows) for name, total in totals.items())


def _delays(hall: Hall, space: WebSpace, *, with_list: bool) -> tuple[float, float]:
    """From saving a deal until the page of standings has it, and until its list has."""
    standings, own_list = space.folder / "t/demo/index.html", space.folder / "t/demo/lists/3-1.html"
    list_size = with_list and own_list.stat().st_size
    hall.deal(0, Connection(hall.server.port, hall.server.token))
    started = time.monotonic()
    totals = hall.totals_at_first_table()
    _wait(lambda: _shows(standings, totals), 300)
    first = time.monotonic() - started
    _wait(lambda: not with_list or own_list.stat().st_size > list_size + 50)
    return first, time.monotonic() - started


def _measure(server: Server, space: WebSpace, players: int) -> Iterator[Figure]:
    hall, is_small = Hall(server, players), players <= _CLUB
    without = hall.seconds_of_deals()
    line = space.line
    bits_a_second, round_trip = line.bits_a_second, line.round_trip
    if is_small:
        # The evening's pages are there already. A large field is measured while they are still going up.
        line.bits_a_second, line.round_trip = None, 0
    server.api("POST", "club/save-destination/", space.form)
    if is_small:
        _wait(hall.is_online)
        line.bits_a_second, line.round_trip = bits_a_second, round_trip
        sent = line.bytes_sent
        time.sleep(10)
        yield Figure("sent in 10 s without a change", line.bytes_sent - sent, "bytes", at_most=0)
    else:
        seconds = _wait((space.folder / "t/demo/index.html").exists)
        yield Figure("from setting it up until the standings are online", seconds, "s", at_most=60)
    stop = threading.Event()
    others = threading.Thread(target=hall.play, args=[stop])
    others.start()
    try:
        delays = [_delays(hall, space, with_list=is_small) for _deal in range(_TIMED_DEALS)]
    finally:
        stop.set()
        others.join()
    standings, lists = map(max, zip(*delays, strict=True))
    yield Figure("a deal is in the standings, at worst", standings, "s", at_most=30 if is_small else 60)
    if is_small:
        yield Figure("and on its list", lists, "s", at_most=30)
    sending = hall.seconds_of_deals()
    server.api("POST", "club/remove-destination/", {"take_down": False})
    time.sleep(6)
    without += hall.seconds_of_deals()
    ratio = statistics.median(sending) / statistics.median(without)
    yield Figure("entering a deal, against publishing off", ratio, "×", at_most=1.2)


def run() -> Iterator[Figure]:
    sizes = [int(os.environ["BENCH_PLAYERS"])] if "BENCH_PLAYERS" in os.environ else [_CLUB, _CHAMPIONSHIP]
    kinds = [
        kind for kind in (OpenSsh, Vsftpd) if os.environ.get("BENCH_PROTOCOL", kind.scheme) == kind.scheme
    ]
    for players, kind in itertools.product(sizes, kinds):
        with (
            tempfile.TemporaryDirectory() as folder,
            kind(bits_a_second=1e6, round_trip=0.1) as space,
            Server(Path(folder), **space.environment) as server,
        ):
            for figure in _measure(server, space, players):
                yield replace(figure, what=f"{kind.scheme.upper()}, {players} players: {figure.what}")
