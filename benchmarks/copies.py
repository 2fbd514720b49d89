"""A championship with every deal entered goes to another Scorekeeper, where a second club plays meanwhile.

The line has 1 Mbit/s and a round trip of 100 ms. BENCH_PLAYERS and BENCH_SERIES make it smaller.
"""

import itertools
import os
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.connection import Connection
from benchmarks.figures import Figure
from tests.support.days import GRAND_WON, Day
from tests.support.line import Line
from tests.support.processes import wait_until
from tests.support.server import Server, free_port

_TIMED_DEALS = 3


def _play(far: Server, sheets: list[str], stop: threading.Event, seconds: list[float]) -> None:
    connection = Connection(far.port, far.token)
    for number, sheet in itertools.product(range(1, 49), sheets):
        if stop.wait(0.2):
            break
        body = {"number": number, "deal": GRAND_WON | {"declarer": number % 4 + 1}}
        started = time.perf_counter()
        connection.expect(201, f"/api/v1/sheets/{sheet}/deals/", body=body)
        seconds.append(time.perf_counter() - started)
    connection.close()


def _seconds_until_alike(laptop: Server, far: Server) -> float:
    started = time.monotonic()
    route = "tournaments/demo/standings/"
    wanted = laptop.fetch("GET", route)
    wait_until(lambda: far.fetch("GET", route) == wanted, 0.5)
    return time.monotonic() - started


def _measure(laptop: Server, far: Server, players: int, series: int) -> Iterator[Figure]:
    laptop.run("demo", "--players", players, "--series", series)
    laptop.start().api("POST", "tournaments/demo/reopen/", {})
    laptop.api("POST", "tournaments/demo/add-series/", {})
    table = laptop.api("POST", "tournaments/demo/series/", {"seating": "lot"})["tables"][0]["sheet"]
    sheets = Day(far.start(), 100).seat()
    token = far.run("token", "Sender", "--organisation", "other").stdout.decode().strip()
    stop, seconds, port = threading.Event(), list[float](), free_port()
    others = threading.Thread(target=_play, args=[far, sheets, stop, seconds])
    with Line([(port, far.port)], far_host="127.0.0.1", bits_a_second=1e6, round_trip=0.1) as line:
        others.start()
        try:
            form = {"kind": "scorekeeper", "address": f"http://127.0.0.1:{port}", "secret": token}
            laptop.api("POST", "club/save-destination/", form)
            yield Figure(
                "from setting it up until all is there", _seconds_until_alike(laptop, far), "s", at_most=60
            )
            first, delays = line.bytes_sent, []
            yield Figure("sent for that", first / 1000, "kB")
            for number in range(1, _TIMED_DEALS + 1):
                body = {"number": number, "deal": GRAND_WON | {"declarer": number % 4 + 1}}
                laptop.api("POST", f"sheets/{table}/deals/", body)
                delays.append(_seconds_until_alike(laptop, far))
            yield Figure("a deal is there, at worst", max(delays), "s", at_most=30 if players <= 100 else 60)
            yield Figure("sent for each", (line.bytes_sent - first) / _TIMED_DEALS / 1000, "kB")
        finally:
            stop.set()
            others.join()
    yield Figure("another club's deals there, median", statistics.median(seconds) * 1000, "ms", at_most=250)
    yield Figure("and at worst", max(seconds), "s", at_most=5)


def run() -> Iterator[Figure]:
    players, series = int(os.environ.get("BENCH_PLAYERS", "1000")), int(os.environ.get("BENCH_SERIES", "8"))
    with (
        tempfile.TemporaryDirectory() as near_folder,
        tempfile.TemporaryDirectory() as far_folder,
        Server(Path(near_folder)) as laptop,
        Server(Path(far_folder)) as far,
    ):
        yield from _measure(laptop, far, players, series)
