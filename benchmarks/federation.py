"""One club of 50 evenings on PostgreSQL: alone, among 1,000 such clubs, and with ten times its history."""

import json
import os
import secrets
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

import psycopg

from benchmarks.connection import Connection, median_seconds
from benchmarks.figures import Figure
from tests.support.server import Server
from tests.support.services import PostgreSQL, Redis, running_postgresql

CLUBS = int(os.environ.get("BENCH_CLUBS", "1000"))
_TURNS = 40
_REGULAR = "a regular's page"
_PUBLIC_PAGES = {
    _REGULAR: "/players/{regular}/",
    "the club's public page": "/c/{club}/",
    "an evening's standings": "/t/{evening}/",
    "a list": "/sheets/{sheet}/",
    "a season": "/s/{season}/",
}
_OWN_PAGES = {
    "the organiser's front page": "/",
    "the desk": "/t/{evening}/desk/",
    "the club's players": "/club/players/",
    "the club's log": "/club/log/",
}


class Club:
    """A club's way to its server."""

    def __init__(self, server: Server, handles: dict[str, Any]) -> None:
        self.server, self.handles = server, handles
        self._numbers = count()
        self._places: list[tuple[str, int]] = []

    def connect(self) -> None:
        """Before each part, since the server ends a connection that has been idle for long."""
        self.visitor = Connection(self.server.port)
        self.program = Connection(self.server.port, self.handles["token"])

    def api(self, route: str, body: object = None) -> Any:
        status, _headers, content = self.program.ask(
            f"/api/v1/{route}", {"Accept-Encoding": "identity"}, body
        )
        assert status < 300, content
        return json.loads(content)

    def open(self, page: str) -> None:
        headers = {"Cookie": self.handles["cookie"]} if page in _OWN_PAGES else {}
        self.visitor.expect(200, (_PUBLIC_PAGES | _OWN_PAGES)[page].format(**self.handles), headers)

    def edit_player(self) -> None:
        """That ends whatever the server has kept of the club's pages."""
        self.api(
            "club/edit-player/", {"player": self.handles["regular"], "reading": f"R{next(self._numbers)}"}
        )

    def begin_evening(self) -> None:
        slug = f"tonight-{self.handles['regular']}-{next(self._numbers)}"
        self.api("tournaments/", {"slug": slug, "name": "Tonight", "series": 1})
        self.api(f"tournaments/{slug}/entrants/", [{"name": name} for name in self.handles["names"]])
        tables = self.api(f"tournaments/{slug}/series/", {"seating": "lot", "seed": 1})["tables"]
        self._places += [(table["sheet"], number) for table in tables for number in range(1, 48)]

    @property
    def deals_left(self) -> int:
        return len(self._places)

    def enter_deal(self) -> None:
        sheet, number = self._places.pop(0)
        deal = {"declarer": number % 4 + 1, "contract": "grand", "matadors": 1, "won": True}
        self.program.expect(201, f"/api/v1/sheets/{sheet}/deals/", body={"number": number, "deal": deal})


def _fill(server: Server, *words: int) -> Any:
    environment = server.environment | {"DJANGO_SETTINGS_MODULE": "scorekeeper.site.settings"}
    command = [sys.executable, "-m", "benchmarks.clubs", *map(str, words)]
    return json.loads(subprocess.check_output(command, env=environment))


def _servers(stack: ExitStack, cluster: PostgreSQL) -> list[Server]:
    """Three, each with a database of its own that holds the same club."""
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    redis = Redis(folder)
    redis.start()
    stack.callback(redis.stop)
    servers: list[Server] = []
    with psycopg.connect(f"{cluster.url}/postgres", autocommit=True) as database:
        for number in range(3):
            database.execute(f"CREATE DATABASE db{number} TEMPLATE {'db0' if number else 'template0'}")
            (folder / str(number)).mkdir()
            urls = {"DATABASE_URL": f"{cluster.url}/db{number}", "REDIS_URL": f"{redis.url[:-1]}{number}"}
            server = Server(folder / str(number), SCOREKEEPER_SECRET_KEY=secrets.token_hex(), **urls)
            servers.append(stack.enter_context(server))
            if not number:
                _fill(servers[0])
    return servers


def _ratios(what: str, seconds: dict[str, float], history_bar: float | None = 1.3) -> Iterator[Figure]:
    yield Figure(what, seconds["alone"] * 1000, "ms")
    yield Figure(f"  among {CLUBS:,} clubs", seconds["among"] / seconds["alone"], "×", at_most=1.3)
    yield Figure("  at 500 evenings", seconds["old"] / seconds["alone"], "×", at_most=history_bar)


def _compare(clubs: dict[str, Club]) -> Iterator[Figure]:
    for club in clubs.values():
        club.connect()
    evenings = [len(club.api(f"players/{club.handles['regular']}/")["events"]) for club in clubs.values()]
    assert evenings == [50, 50, 500], evenings
    pages = [*_PUBLIC_PAGES, *_OWN_PAGES]
    seconds: dict[str, dict[str, list[float]]] = {page: {name: [] for name in clubs} for page in pages}
    for _turn in range(_TURNS):
        for club in clubs.values():
            club.edit_player()
        for page in pages:
            calls = {name: partial(club.open, page) for name, club in clubs.items()}
            for name, taken in median_seconds(calls, 1).items():
                seconds[page][name].append(taken)
    for page in pages:
        medians = {name: statistics.median(each) for name, each in seconds[page].items()}
        yield from _ratios(f"{page}, cold", medians, 2 if page == _REGULAR else 1.3)
    edits = median_seconds({name: club.edit_player for name, club in clubs.items()}, _TURNS)
    yield from _ratios("editing a player", edits, None)
    for club in clubs.values():
        club.begin_evening()
    yield from _ratios("a deal", median_seconds({name: club.enter_deal for name, club in clubs.items()}, 100))


def _deals_during(what: str, club: Club, *work: Callable[[], object]) -> Iterator[Figure]:
    club.connect()
    while club.deals_left < 500:
        club.begin_evening()
    waits = []
    with ThreadPoolExecutor(len(work)) as pool:
        running = [pool.submit(each) for each in work]
        while club.deals_left and not all(each.done() for each in running):
            waits.append(median_seconds({"deal": club.enter_deal}, 1)["deal"] * 1000)
            time.sleep(0.02)
        for each in running:
            each.result()
    yield Figure(f"{len(waits)} deals during {what}, median", statistics.median(waits), "ms")
    yield Figure("  the slowest", max(waits), "ms", at_most=1000)


def _import_results(club: Club) -> None:
    club.connect()
    rows = (f"Guest {n % 1000};{n // 1000 + 1};{n % 1000 // 4 + 1};{n * 7 % 1500}" for n in range(10_000))
    parts = {
        'name="file"; filename="results.csv"': "\n".join(["Name;Series;Table;Total", *rows]),
        'name="tournament"': "past",
        'name="date"': "2001-01-01",
    }
    body = "".join(f"--end\r\nContent-Disposition: form-data; {k}\r\n\r\n{v}\r\n" for k, v in parts.items())
    headers = {"Content-Type": "multipart/form-data; boundary=end"}
    club.program.expect(200, "/api/v1/files/import-results/", headers, f"{body}--end--\r\n".encode())


def _print_standings(club: Club) -> None:
    club.connect()
    report = club.api("tournaments/past/reports/", {"format": "pdf"})
    while (state := club.api(f"reports/{report['id']}/")["state"]) != "done":
        assert state != "failed"
        time.sleep(0.2)


def _read_whole_record(club: Club) -> None:
    reader = Connection(club.server.port)
    for _view in range(5):
        reader.expect(200, f"/players/{club.handles['regular']}/?all")


def run() -> Iterator[Figure]:
    """BENCH_CLUBS gives another number of clubs."""
    with running_postgresql() as cluster, ExitStack() as stack:
        started = time.perf_counter()
        small, long, wide = _servers(stack, cluster)
        handles = _fill(small, 1, 1), _fill(long, 10, 1), _fill(wide, 1, CLUBS)
        yield Figure("filling the databases", time.perf_counter() - started, "s")
        wide.start_worker()
        for server in (small, long, wide):
            server.start()
        (alone,), (old,), (among, other) = (
            [Club(server, each) for each in some]
            for server, some in zip((small, long, wide), handles, strict=True)
        )
        yield from _compare({"alone": alone, "among": among, "old": old})
        yield from _deals_during("another club's import", among, partial(_import_results, other))
        yield from _deals_during("another club's report", among, partial(_print_standings, other))
        yield from _deals_during(
            "four readers of all 500 evenings", old, *[partial(_read_whole_record, old)] * 4
        )
