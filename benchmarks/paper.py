"""The blank Skat lists of 250 tables, made by a laptop's server."""

import contextlib
import tempfile
import time
from io import BytesIO
from pathlib import Path

import psutil
from pypdf import PdfReader

from benchmarks.figures import Figure
from tests.support.server import Server

_TABLES = 250


def _megabytes(server: Server) -> float:
    """Of the server and all its children, which come and go."""
    resident = 0
    for process in server.processes():
        with contextlib.suppress(psutil.NoSuchProcess):
            resident += process.memory_info().rss
    return resident / 1e6


def _processor_seconds(server: Server) -> float:
    """With the children that have ended."""
    return sum(sum(process.cpu_times()[:4]) for process in server.processes())


def run() -> list[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        try:
            server.start()
            server.api("POST", "tournaments/", {"slug": "open", "name": "Open", "series": 1})
            names = [{"name": f"Player {number} of the Open"} for number in range(4 * _TABLES)]
            server.api("POST", "tournaments/open/entrants/", names)
            server.api("POST", "tournaments/open/series/", {"seating": "lot"})
            used, began = _processor_seconds(server), time.perf_counter()
            report = server.api("POST", "tournaments/open/reports/", {"kind": "blank-lists", "format": "pdf"})
            peak, percents = 0.0, set()
            while report["state"] in ("queued", "running"):
                for _sample in range(10):
                    peak = max(peak, _megabytes(server))
                    time.sleep(0.05)
                report = server.api("GET", f"reports/{report['id']}/")
                percents.add(report["percent"])
            seconds, used = time.perf_counter() - began, _processor_seconds(server) - used
            pages = len(PdfReader(BytesIO(server.report_file(report))).pages)
        finally:
            server.kill()
    return [
        Figure(f"the lists of {_TABLES} tables", seconds, "s", at_most=20),
        Figure("processor time for them", used, "s"),
        Figure("server, worker and typesetter at their peak", peak, "MB", at_most=500),
        Figure("pages", pages, "pages", at_most=_TABLES, at_least=_TABLES),
        Figure("steps of progress shown", len(percents - {0, 100}), "steps", at_least=3),
    ]
