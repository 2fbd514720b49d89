"""200 league matches of one association enter deals at once, by their tables' phones, on PostgreSQL."""

import os
import re
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

from benchmarks.connection import Connection
from benchmarks.figures import Figure
from benchmarks.tables import WORTH, Phone
from tests.leagues.league import Season
from tests.support.server import Server
from tests.support.services import Redis, running_postgresql

MATCHES = int(os.environ.get("BENCH_MATCHES", "200"))
# A table really needs about 150 s for a deal.
_FAST_SECONDS, _FAST_TURNS = 20, 3
_WATCHED_SECONDS = 60


@dataclass
class Match:
    slug: str
    phones: list[Phone]
    captain: Connection
    held: dict[str, str] = field(default_factory=lambda: {"X-Live": "1"})

    def seconds_between_polls(self) -> int:
        _status, _headers, page = self.captain.ask(f"/t/{self.slug}/desk/", {"Accept-Encoding": "identity"})
        return int(re.findall(rb'data-seconds="(\d+)"', page)[0])

    def poll(self) -> None:
        status, headers, _content = self.captain.ask(f"/t/{self.slug}/desk/", self.held)
        if status not in (200, 304):
            raise RuntimeError(f"A desk's poll was answered {status}")
        self.held["If-None-Match"] = headers["etag"]


def _slugs(server: Server) -> list[str]:
    seasons = [Season(server, 16, f"league-{number}") for number in range(-(-MATCHES // 20))]
    slugs = [match["tournament"] for season in seasons for day in season.days() for match in day["matches"]]
    return slugs[:MATCHES]


def _seat(server: Server, slug: str) -> tuple[str, str, list[dict[str, str]]]:
    route = f"tournaments/{slug}/"
    server.api("POST", route + "seat-match/", {})
    tables = server.api("GET", route + "hall/")["series"][0]["tables"]
    return slug, server.api("GET", route + "captains/")["link"], tables


def _open(server: Server, slug: str, link: str, tables: list[dict[str, str]]) -> Match:
    captain = Connection(server.port)
    captain.always["Cookie"] = captain.expect(302, urlsplit(link).path)["set-cookie"].partition(";")[0]
    return Match(slug, [Phone(server, each["sheet"], each["link"]) for each in tables], captain)


class Hall:
    def __init__(self, matches: list[Match]) -> None:
        self.matches = matches
        self.phones = [match.phones[table] for table in range(4) for match in matches]
        self.sent = dict.fromkeys(self.phones, 0)
        self.errors: list[Exception] = []

    def _at(self, times: list[float], act: Callable[[], None]) -> list[float]:
        """Each wait counts from when the request was due."""
        waits = []
        for due in times:
            time.sleep(max(0, due - time.monotonic()))
            try:
                act()
            except (OSError, RuntimeError, IndexError) as error:
                self.errors.append(error)
            waits.append(time.monotonic() - due)
        return waits

    def _enter(self, phone: Phone) -> None:
        self.sent[phone] += 1
        phone.enter(self.sent[phone])

    def play(self, phones: list[Phone], seconds: int, turns: int = 1, *, desks: bool = False) -> list[float]:
        """Each phone enters a deal once in so many seconds. Gives the milliseconds that each took."""
        pause = self.matches[0].seconds_between_polls()
        start, watching = time.monotonic() + 2, self.matches if desks else []
        with ThreadPoolExecutor(len(phones) + len(watching)) as pool:
            entering = []
            for index, phone in enumerate(phones):
                times = [start + seconds * (turn + index / len(phones)) for turn in range(turns)]
                entering.append(pool.submit(self._at, times, partial(self._enter, phone)))
            for index, match in enumerate(watching):
                polls = range(seconds * turns // pause)
                times = [start + pause * (poll + index / len(watching)) for poll in polls]
                pool.submit(self._at, times, match.poll)
        return [wait * 1000 for each in entering for wait in each.result()]


def _most_within(waits: list[float]) -> float:
    return statistics.quantiles(waits, n=20)[-1]


def _measure(server: Server) -> Iterator[Figure]:
    seated = [_seat(server, slug) for slug in _slugs(server)]
    hall = Hall([_open(server, *each) for each in seated])
    fast = hall.play(hall.phones, _FAST_SECONDS, _FAST_TURNS)
    what = f"{len(hall.phones)} tables, a deal each {_FAST_SECONDS} s: 95% within"
    yield Figure(what, _most_within(fast), "ms", at_most=250)
    for match in hall.matches:
        match.poll()
    watched = hall.play(hall.phones, _WATCHED_SECONDS, desks=True)
    what = f"a deal each {_WATCHED_SECONDS} s, and each captain's desk open: 95% within"
    yield Figure(what, _most_within(watched), "ms", at_most=250)
    burst = hall.play(hall.phones[:MATCHES], 0)
    yield Figure(f"{len(burst)} deals in the same instant: the last within", max(burst) / 1000, "s")
    sent = sum(hall.sent.values())
    yield Figure(f"{sent} deals: errors", len(hall.errors), "", at_most=0)
    standings = (server.api("GET", f"tournaments/{match.slug}/standings/") for match in hall.matches)
    points = sum(line["total"] for each in standings for line in each["standings"])
    yield Figure("deals lost or doubled", abs(sent - points / WORTH), "", at_most=0)


def run() -> Iterator[Figure]:
    """BENCH_MATCHES gives another number of matches."""
    with tempfile.TemporaryDirectory() as folder, running_postgresql() as cluster:
        redis = Redis(Path(folder))
        redis.start()
        settings = {"DATABASE_URL": cluster.new_database(), "REDIS_URL": redis.url}
        try:
            with Server(Path(folder), options=["--workers", "2"], **settings) as server:
                yield from _measure(server.start())
        finally:
            redis.stop()
