"""Importing 10,000 rows through the command, each time into an empty installation."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import xlsxwriter

from benchmarks.figures import Figure

Rows = Iterator[list[object]]

_COMMAND = [sys.executable, "-m", "scorekeeper.cli"]
_SERIES = 10


def _players(count: int) -> Rows:
    yield ["Name", "Verein", "Geburtsdatum"]
    for number in range(count):
        yield [f"Jörg Spieler {number}", f"Verein {number % 40}", f"{number % 28 + 1}.3.{1940 + number % 60}"]


def _at_tables(count: int) -> Rows:
    yield ["Name", "Serie", "Tisch", "Punkte", "gew.", "verl."]
    for number in range(count):
        series, player = divmod(number, count // _SERIES)
        yield [f"Jörg Spieler {player}", series + 1, player // 4 + 1, number % 1500, number % 9, number % 3]


def _without_tables(count: int) -> Rows:
    return (row[:2] + row[3:] for row in _at_tables(count))


def _write(file: Path, rows: Rows) -> None:
    if file.suffix == ".csv":
        file.write_text("".join(";".join(map(str, row)) + "\n" for row in rows), "cp1252")
        return
    with xlsxwriter.Workbook(file) as workbook:
        sheet = workbook.add_worksheet()
        for index, row in enumerate(rows):
            sheet.write_row(index, 0, row)


def _measure(data: Path, *words: object) -> tuple[float, float, float]:
    """Seconds on the clock, seconds of CPU, and the peak in MB."""
    environment = {
        name: value for name, value in os.environ.items() if name not in ("DATABASE_URL", "REDIS_URL")
    }
    began = time.perf_counter()
    process = subprocess.Popen(
        [*_COMMAND, *map(str, words)],
        env=environment | {"SCOREKEEPER_DATA": str(data)},
        stdout=subprocess.DEVNULL,
    )
    _pid, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return time.perf_counter() - began, usage.ru_utime + usage.ru_stime, megabytes


def run() -> list[Figure]:
    cases: list[tuple[str, str, str, Callable[[int], Rows]]] = [
        ("players, CSV", "import-players", "list.csv", _players),
        ("results at tables, XLSX", "import-results", "list.xlsx", _at_tables),
        ("results without tables, CSV", "import-results", "list.csv", _without_tables),
    ]
    figures = []
    with TemporaryDirectory() as name:
        folder = Path(name)
        _measure(folder / "empty", "token", "Olga")
        for what, command, file, rows in cases:
            measured = []
            for count in (1000, 10_000):
                _write(folder / file, rows(count))
                data = shutil.copytree(folder / "empty", folder / f"{len(figures)}-{count}")
                measured.append(_measure(data, command, folder / file, "--club"))
            (_seconds, tenth, _megabytes), (seconds, cpu, megabytes) = measured
            figures += [
                Figure(f"10,000 rows of {what}", seconds, "s", at_most=10),
                Figure("  CPU time", cpu, "s"),
                Figure("  memory", megabytes, "MB", at_most=300),
                Figure("  CPU time against 1,000 rows", cpu / tenth, "times", at_most=12),
            ]
    return figures
