"""What a process says on standard error."""

import io
import sys


def errors_in_utf8() -> None:
    """Into a file or a pipe, Windows would write the system's old code page, which lacks most names."""
    if isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr.reconfigure(encoding="utf-8", errors="backslashreplace")
