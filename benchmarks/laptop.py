"""A club's tournament on a laptop: 100 players and 8 series."""

import tempfile
import time
import timeit
from pathlib import Path

from benchmarks.figures import Figure
from scorekeeper.engines.records import score_record
from tests.support.server import Server

_REPORT_ROUNDS = 12
_FORMATS = ("pdf", "xlsx", "csv", "html", "json")


def megabytes(server: Server) -> float:
    return sum(process.memory_info().rss for process in server.processes()) / 1e6


def make_report(server: Server, slug: str, format_: str) -> None:
    report = server.api("POST", f"tournaments/{slug}/reports/", {"format": format_})
    while report["state"] in ("queued", "running"):
        time.sleep(0.02)
        report = server.api("GET", f"reports/{report['id']}/")
    if report["state"] != "done":
        raise RuntimeError(report["error"])


def run() -> list[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        server.run("demo", "--players", 100, "--series", 8)
        try:
            server.start()
            sheet = server.api("GET", "tournaments/demo/series/")[0]["tables"][0]["sheet"]
            record = server.api("GET", f"sheets/{sheet}/")["record"]
            memory = []
            for _round in range(_REPORT_ROUNDS):
                for format_ in _FORMATS:
                    make_report(server, "demo", format_)
                memory.append(megabytes(server))
        finally:
            server.kill()
    seconds = min(timeit.repeat(lambda: score_record(record).as_json(), number=50, repeat=5)) / 50
    reports = _REPORT_ROUNDS * len(_FORMATS)
    return [
        Figure(
            f"scoring and explaining a list of {len(record['deals'])} deals", seconds * 1000, "ms", at_most=5
        ),
        Figure(f"server and worker after {reports} reports", max(memory), "MB", at_most=300),
        Figure(
            "that, against after half as many",
            memory[-1] / memory[_REPORT_ROUNDS // 2 - 1],
            "×",
            at_most=1.05,
        ),
    ]
