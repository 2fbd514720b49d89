"""A full hall: every table enters a deal, and every reader polls, once in ten seconds.

Where the deals come by phone, the keeper's phone and a second one poll their list too.
"""

import gzip
import re
import statistics
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field

from benchmarks.connection import Connection
from benchmarks.figures import Figure, stolen_seconds
from benchmarks.laptop import megabytes
from benchmarks.tables import WORTH, Phone, Program
from scorekeeper.engines.records import score_record
from tests.support.server import Server

READERS = 1000
INTERVAL = 10
TURNS = 12
LIST_POLLS_A_TURN = 2
_POINTS = re.compile(r"<td><b>(−?\d+)</b>")


@dataclass
class Crowd:
    server: Server
    slug: str
    way: type[Phone | Program]
    errors: list[object] = field(default_factory=list)
    entry_seconds: list[float] = field(default_factory=list)
    acknowledged: list[float] = field(default_factory=list)
    # When a reader was answered, and with which version of the page.
    polls: list[tuple[float, str]] = field(default_factory=list)
    list_polls: list[float] = field(default_factory=list)
    pages: dict[str, bytes] = field(default_factory=dict)

    def _each_turn(self, offset: float, act: Callable[[int, float], None], times: int = 1) -> None:
        for turn in range(TURNS * times):
            due = self.start + offset + turn * INTERVAL / times
            time.sleep(max(0, due - time.monotonic()))
            try:
                act(turn, due)
            except (OSError, RuntimeError, IndexError) as error:
                self.errors.append(error)

    def _table(self, table: Phone | Program, offset: float) -> None:
        def enter(turn: int, due: float) -> None:
            table.enter(turn + 1)
            self.acknowledged.append(time.monotonic())
            # From when it was due, so that waiting to be sent counts too.
            self.entry_seconds.append(time.monotonic() - due)

        def enter_and_poll(part: int, due: float) -> None:
            if part % LIST_POLLS_A_TURN == 0:
                enter(part // LIST_POLLS_A_TURN, due)
            self._poll_list(table)

        with closing(table.connection):
            if isinstance(table, Phone):
                self._each_turn(offset, enter_and_poll, LIST_POLLS_A_TURN)
            else:
                self._each_turn(offset, enter)

    def _poll_list(self, phone: Phone) -> None:
        phone.poll()
        self.list_polls.append(time.monotonic())

    def _follower(self, phone: Phone, offset: float) -> None:
        with closing(phone.connection):
            self._each_turn(offset, lambda *_when: self._poll_list(phone), LIST_POLLS_A_TURN)

    def _reader(self, index: int) -> None:
        connection, held = Connection(self.server.port), {"X-Live": "1"}

        def poll(turn: int, due: float) -> None:
            status, headers, content = connection.ask(f"/t/{self.slug}/", held)
            if status not in (200, 304):
                raise RuntimeError(f"A poll was answered {status}")
            held["If-None-Match"] = version = headers["etag"].removeprefix("W/")
            self.pages.setdefault(version, content)
            self.polls.append((time.monotonic(), version))

        with closing(connection):
            self._each_turn(INTERVAL * index / READERS, poll)

    def _points_shown(self, page: bytes) -> int:
        return sum(
            int(points.replace("−", "-")) for points in _POINTS.findall(gzip.decompress(page).decode())
        )

    def _seconds_behind(self, points_before: int) -> float:
        """How long, at worst, a deal had been acknowledged when a reader was given a page without it."""
        deals = {
            version: (self._points_shown(page) - points_before) // WORTH
            for version, page in self.pages.items()
        }
        times = sorted(self.acknowledged)
        return max(
            (at - times[deals[version]] for at, version in self.polls if deals[version] < len(times)),
            default=0,
        )

    def run(self) -> list[Figure]:
        seated = self.server.api("GET", f"tournaments/{self.slug}/hall/")["series"][-1]["tables"]
        tables = [self.way(self.server, each["sheet"], each["link"]) for each in seated]
        followers = [Phone(self.server, each["sheet"], each["link"]) for each in seated if self.way is Phone]
        standings = f"tournaments/{self.slug}/standings/"
        before = sum(line["total"] for line in self.server.api("GET", standings)["standings"])
        self.start = time.monotonic() + 3
        memory, stolen_before = [], stolen_seconds()
        with ThreadPoolExecutor(READERS + len(tables) + len(followers)) as hall:
            people = [
                hall.submit(self._table, table, INTERVAL * index / len(tables))
                for index, table in enumerate(tables)
            ]
            people += [
                hall.submit(self._follower, phone, INTERVAL * (index + 0.5) / len(followers) + 2)
                for index, phone in enumerate(followers)
            ]
            people += [hall.submit(self._reader, index) for index in range(READERS)]
            for turn in range(1, TURNS + 1):
                time.sleep(max(0, self.start + turn * INTERVAL - time.monotonic()))
                memory.append(megabytes(self.server))
        stolen = (stolen_seconds() - stolen_before) / (time.monotonic() - self.start)
        for person in people:
            person.result()
        after = sum(line["total"] for line in self.server.api("GET", standings)["standings"])
        stored = sum(
            len(score_record(self.server.api("GET", f"sheets/{each['sheet']}/")["record"]).rows)
            for each in seated
        )
        sent = len(tables) * TURNS
        put_off = sum(each.polls_put_off for each in (*tables, *followers) if isinstance(each, Phone))
        self.memory = memory
        return [
            Figure(
                f"{sent} deals by {self.way.name} and {len(self.polls) + len(self.list_polls)} polls: errors",
                len(self.errors),
                "",
                at_most=0,
            ),
            Figure(
                "deals lost from lists or standings",
                max(sent - stored, sent - (after - before) // WORTH),
                "",
                at_most=0,
            ),
            Figure(
                "95% of entries within",
                statistics.quantiles(self.entry_seconds, n=20)[-1] * 1000,
                "ms",
                at_most=250,
            ),
            Figure("standings behind, at worst", self._seconds_behind(before), "s", at_most=2),
            Figure("taken from this virtual machine meanwhile", stolen, "cores"),
            *(
                [Figure("lists' polls put off", 100 * put_off / len(self.list_polls), "%")]
                if followers
                else []
            ),
        ]
