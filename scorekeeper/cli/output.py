"""What a command writes arrives whole, or the command fails and says why."""

import errno
import io
import sys
from collections.abc import Callable
from typing import Any

from scorekeeper.base.streams import errors_in_utf8

_READER_GONE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


class OutputFailed(Exception):
    """No `OSError`, so that nothing on its way takes it for a fault of the data folder."""


class _StandardOutput(io.RawIOBase):
    def __init__(self, raw: Any) -> None:
        self.raw = raw
        self.failed = False

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return int(self.raw.fileno())

    def isatty(self) -> bool:
        return bool(self.raw.isatty())

    def write(self, data: Any) -> Any:
        if self.failed:
            # Python flushes once more as it ends, and would complain again.
            return len(data)
        try:
            return self.raw.write(data)
        except OSError as error:
            self.failed = True
            raise OutputFailed(f"cannot write the output: {error.strerror}") from error


def run_with_checked_output(command: Callable[[], int]) -> int:
    """Gives the exit status. With PYTHONUNBUFFERED, Python itself overlooks a write that only half fits."""
    errors_in_utf8()
    given = sys.stdout
    if given is sys.__stdout__ and isinstance(given, io.TextIOWrapper):
        sys.stdout = io.TextIOWrapper(
            io.BufferedWriter(_StandardOutput(getattr(given.buffer, "raw", given.buffer))),
            encoding="utf-8",
            errors="backslashreplace",
            line_buffering=given.line_buffering or given.write_through,
        )
    try:
        try:
            return command()
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except OutputFailed as failure:
        # A reader that has gone, as with `| head`, needs no word.
        if getattr(failure.__cause__, "errno", None) not in _READER_GONE:
            print(f"scorekeeper: {failure}", file=sys.stderr)
        return 1
