"""1,000 players, 8 series and 96,000 deals, on a real server with each database."""

import dataclasses
import itertools
import os
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from benchmarks.connection import Connection, median_seconds
from benchmarks.crowd import Crowd
from benchmarks.figures import Figure
from benchmarks.laptop import make_report, megabytes
from benchmarks.tables import Phone, Program
from tests.support.server import Server
from tests.support.services import Redis, running_postgresql

_FIELDS = {"large": 1000, "middling": 100, "small": 16}


def _seconds(call: Callable[[], object]) -> float:
    started = time.perf_counter()
    call()
    return time.perf_counter() - started


def _next_series(server: Server, slug: str) -> list[str]:
    server.api("POST", f"tournaments/{slug}/reopen/", {})
    server.api("POST", f"tournaments/{slug}/add-series/", {})
    seated = server.api(
        "POST", f"tournaments/{slug}/series/", {"seating": "lot", "despite_open_tables": True}
    )
    return [table["sheet"] for table in seated["tables"]]


def _reading(server: Server, name: str, address: str, headers: dict[str, str]) -> Iterator[Figure]:
    reader, organiser = Connection(server.port), Connection(server.port, server.token)
    large, middling = address.format("large"), address.format("middling")
    held = headers | {"If-None-Match": reader.expect(200, large, headers)["etag"]}
    calls = {
        "health": partial(reader.expect, 200, "/healthz"),
        "poll": partial(reader.expect, 304, large, held),
    }
    warm = median_seconds(calls, 1000)
    yield Figure("/healthz", warm["health"] * 1000, "ms")
    yield Figure(f"an unchanged poll of the {name}", warm["poll"] / warm["health"], "× /healthz", at_most=2)

    def chill() -> None:
        """A step on the club gives every event a new stamp, and the pause outlasts a crowd's copy."""
        organiser.expect(200, "/api/v1/club/settings/", body={})
        time.sleep(1.5)

    calls = {path: partial(reader.expect, 200, path, headers) for path in (large, middling)}
    cold = median_seconds(calls, 7, before=chill)
    yield Figure(f"cold standings of the {name}", cold[large] / warm["health"], "× /healthz", at_most=150)
    yield Figure("that, against 100 players", cold[large] / cold[middling], "×", at_most=12)


def _entering(server: Server) -> Iterator[Figure]:
    organiser = Connection(server.port, server.token)

    def entering(slug: str) -> Callable[[], object]:
        places = itertools.product(_next_series(server, slug)[:4], range(1, 48))

        def enter() -> None:
            sheet, number = next(places)
            deal = {"declarer": number % 4 + 1, "contract": "grand", "matadors": 1, "won": True}
            organiser.expect(201, f"/api/v1/sheets/{sheet}/deals/", body={"number": number, "deal": deal})

        return enter

    seconds = median_seconds({slug: entering(slug) for slug in ("large", "small")}, 150)
    yield Figure("entering a deal", seconds["large"] * 1000, "ms")
    yield Figure("that, against 16 players", seconds["large"] / seconds["small"], "×", at_most=1.5)


def _measure(server: Server, *, embedded: bool) -> Iterator[Figure]:
    for slug, players in _FIELDS.items():
        seconds = _seconds(partial(server.run, "demo", "--players", players, "--series", 8, "--slug", slug))
        if slug == "large":
            yield Figure("demo", seconds, "s", at_most=20)
    server.start()
    if not embedded:
        server.start_worker()
    make_report(server, "small", "csv")
    yield Figure("the standings PDF", _seconds(lambda: make_report(server, "large", "pdf")), "s", at_most=3)
    yield from _reading(server, "page", "/t/{}/", {"X-Live": "1"})
    yield from _reading(server, "API", "/api/v1/tournaments/{}/standings/", {})
    yield from _entering(server)
    for way in (Program, Phone):
        _next_series(server, "large")
        crowd = Crowd(server, "large", way)
        yield from crowd.run()
        if embedded:
            memory = crowd.memory
            most = max(*memory, megabytes(server))
            yield Figure("memory of the server and its worker", most, "MB", at_most=400)
            growth = memory[-1] / memory[len(memory) // 2]
            yield Figure("that, at the end against half way", growth, "×", at_most=1.05)


def _on(name: str, server: Server, *, embedded: bool) -> Iterator[Figure]:
    try:
        for figure in _measure(server, embedded=embedded):
            yield dataclasses.replace(figure, what=f"{name}: {figure.what}")
    finally:
        server.kill()


def run() -> Iterator[Figure]:
    """BENCH_DATABASE=sqlite or postgresql runs only that one."""
    only = os.environ.get("BENCH_DATABASE")
    if only != "postgresql":
        with tempfile.TemporaryDirectory() as folder:
            yield from _on("SQLite", Server(Path(folder)), embedded=True)
    if only != "sqlite":
        with tempfile.TemporaryDirectory() as folder, running_postgresql() as cluster:
            redis = Redis(Path(folder))
            redis.start()
            settings = {"DATABASE_URL": cluster.new_database(), "REDIS_URL": redis.url}
            try:
                yield from _on(
                    "PostgreSQL", Server(Path(folder), options=["--workers", "2"], **settings), embedded=False
                )
            finally:
                redis.stop()
