"""From a file's bytes to rows of text, within the limits of size."""

import csv
import io
import json
import math
import re
import subprocess
import sys
import zipfile
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from charset_normalizer import from_bytes

from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from tournaments.transfer.queries.reading.headings import roles_named

MAX_MEGABYTES = 10
MAX_BYTES = MAX_MEGABYTES * 2**20
MAX_ROWS = 50_000
MAX_COLUMNS = 256
# How far down the headings may stand, below titles and notes.
HEAD_ROWS = 30

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# Text that looks more garbled than this, by charset-normalizer's measure, is no list.
_MOST_CHAOS = 0.5
# What umlauts become in the wrong encoding: a sign or a foreign letter in the middle of a Latin word.
_MISREAD = re.compile(
    "[A-Za-z][„”‚™¤§†›Ÿ\u0370-\u1dff\u2e80-\ufdff][a-z]|[a-z][ŠŽŸ]|[a-z][\uff61-\uff9f](?![\uff61-\uff9f])"
)
_SECONDS_FOR_A_WORKBOOK = 60
_END = "\uffff"


class Row(NamedTuple):
    """`number` is the one that a spreadsheet shows."""

    number: int
    cells: list[str]


def read_grids(data: bytes) -> dict[str, list[Row]]:
    """The rows that hold anything, by the name of their worksheet. Text has one sheet, with no name."""
    _check_size(len(data))
    sheets = _workbook(data) if data.startswith((_ZIP, _OLD_EXCEL)) else {"": _text_rows(data)}
    grids = {name: grid for name, rows in sheets.items() if (grid := _filled(rows))}
    if not grids:
        raise RuleError("empty-file", _("The file is empty."), "file")
    return grids


def check_row_count(count: int) -> None:
    if count > MAX_ROWS:
        raise RuleError("too-many-rows", _("A list can have %(limit)s rows.", limit=MAX_ROWS), "file")


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        text = _("A list can have %(limit)s MB, also when it is unpacked.", limit=MAX_MEGABYTES)
        raise RuleError("too-large", text, "file")


def _filled(rows: Iterable[Row]) -> list[Row]:
    grid = []
    for number, cells in rows:
        if "".join(cells[MAX_COLUMNS:]).strip():
            text = _("Row %(row)s has more than %(limit)s columns.", row=number, limit=MAX_COLUMNS)
            raise RuleError("too-many-columns", text, "file")
        if "".join(cells).strip():
            grid.append(Row(number, [cell.strip() for cell in cells[:MAX_COLUMNS]]))
            check_row_count(len(grid) - HEAD_ROWS)
    return grid


def _unreadable() -> RuleError:
    text = _(
        "This file cannot be read: it is damaged, locked by a password, or no list."
        " Save it as XLSX, ODS or CSV (UTF-8), or paste its rows."
    )
    return RuleError("unreadable", text, "file")


def _workbook(data: bytes) -> dict[str, Iterable[Row]]:
    if data.startswith(_ZIP):
        _check_size(_unpacked_size(data))
    command = [sys.executable, "-P", str(Path(__file__).with_name("workbook.py"))]
    try:
        done = subprocess.run(
            command, input=data, capture_output=True, check=True, timeout=_SECONDS_FOR_A_WORKBOOK
        )
    except subprocess.SubprocessError:
        raise _unreadable() from None
    return {name: [Row(*row) for row in rows] for name, rows in json.loads(done.stdout).items()}


def _unpacked_size(data: bytes) -> int:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return sum(member.file_size for member in archive.infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise _unreadable() from None


def _text_rows(data: bytes) -> Iterator[Row]:
    matches = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252", "cp932"], threshold=math.inf)
    # Other text is practically never valid UTF-8 by chance, however odd its accents look.
    certain = (match for match in matches if match.bom or (match.encoding == "utf_8" and not data.isascii()))
    plausible = (match for match in matches if match.chaos < _MOST_CHAOS and not _MISREAD.search(str(match)))
    decoded = next(chain(certain, plausible), None)
    if decoded is None and b"\0" not in data and any(map(_MISREAD.search, map(str, matches))):
        fault = _(
            "The letters of this file would come out garbled."
            " Save it as XLSX, ODS or CSV (UTF-8), or paste its rows."
        )
        raise RuleError("garbled", fault, "file")
    if decoded is None or data.startswith(b"%PDF"):
        raise _unreadable()
    text = str(decoded)
    # Excel's hint at the separator is no row of the list.
    if hint := re.match(r'"?sep=([;,|\t])"?', text, re.IGNORECASE):
        return _split(text[hint.end() :], hint[1])
    return _split(text, _separator(text))


def _separator(text: str) -> str:
    """The one that brings out most headings. A comma before a space may belong to a name: Meier, Anna."""
    head = text[:20_000]

    def merit(separator: str) -> tuple[int, int, bool]:
        rows = islice(csv.reader(io.StringIO(head, newline=""), delimiter=separator), 2 * HEAD_ROWS)
        used = re.search(r",(?! )|, \d", head) if separator == "," else separator in head
        headings = ((len(named), len(cells)) for cells in rows if (named := roles_named(cells)))
        return *max(headings, default=(0, 0)), bool(used)

    return max("\t;,|", key=merit)


def _split(text: str, separator: str) -> Iterator[Row]:
    # The last line comes out as a row of its own unless a quotation mark swallows it.
    lines = io.StringIO(f"{text}\n{_END}", newline="")
    number = 0
    try:
        for number, cells in enumerate(csv.reader(lines, delimiter=separator, skipinitialspace=True), 1):
            if cells == [_END]:
                return
            yield Row(number, cells)
    except csv.Error:
        number += 1
    fault = _("Row %(row)s has a cell that never ends. Is a quotation mark missing?", row=number)
    raise RuleError("open-quote", fault, "file")
