"""Commands that answer each line of a file with one line of JSON."""

import argparse
import io
import json
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TextIO

from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _

MAX_LINE_CHARACTERS = 5_000_000

Answer = dict[str, object]


def add_file_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a UTF-8 file, or - for standard input")


def answer_lines(file: str, answer: Callable[[str], Answer], unreadable: Answer | None = None) -> int:
    """Print each line's answer, with the line's number added to an error. Gives the exit status.

    `unreadable` is what the answer holds beside the error when a line is not even text.
    """
    try:
        binary = sys.stdin.buffer if file == "-" else Path(file).open("rb")  # noqa: SIM115
    except OSError as error:
        print(f"scorekeeper: cannot read {file}: {error.strerror}", file=sys.stderr)
        return 2
    status, answered = 0, False
    with io.TextIOWrapper(binary, encoding="utf-8", errors="replace") as source:
        for number, line in enumerate(_lines(source), 1):
            if line is not None and not line.strip():
                continue
            fault = _fault(line)
            reply = {**(unreadable or {}), "error": fault.as_json()} if fault else answer(line or "")
            if isinstance(refusal := reply.get("error"), dict):
                refusal["line"] = number
                status = 1
            print(json.dumps(reply, ensure_ascii=False), flush=file == "-")
            answered = True
    if not answered:
        print(f"scorekeeper: there are no records in {file}", file=sys.stderr)
    return status


def _lines(source: TextIO) -> Iterator[str | None]:
    """Each line, or None for one that is too long; that one is never held whole."""
    while line := source.readline(MAX_LINE_CHARACTERS):
        too_long = len(line) == MAX_LINE_CHARACTERS and not line.endswith("\n")
        while too_long and line and not line.endswith("\n"):
            line = source.readline(MAX_LINE_CHARACTERS)
        # Files that were joined end to end keep their byte-order marks.
        yield None if too_long else line.removeprefix("\ufeff")


def _fault(line: str | None) -> RuleError | None:
    if line is None:
        return RuleError(
            "too-long", _("A line can have %(limit)s characters at most.", limit=MAX_LINE_CHARACTERS)
        )
    if "\0" in line:
        return RuleError("not-utf-8", _("This is not UTF-8 text. Save the file as UTF-8."))
    return None
