"""What reaches the log: no address, since some are secrets, and nobody's text on a line of its own."""

import logging
import traceback

from django.db import InterfaceError, OperationalError

from scorekeeper.web.storage import storage_fault


class Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        message = record.getMessage()
        if request := getattr(record, "request", None):
            route = request.resolver_match.route if request.resolver_match else "…"
            message = f"{getattr(record, 'status_code', '')} for {request.method} /{route}"
        error = record.exc_info[1] if record.exc_info else None
        if error:
            message += f": {type(error).__name__}: {error}"
        line = f"{self.formatTime(record, '%Y-%m-%d %H:%M:%S')} {record.levelname} {_one_line(message)}"
        # An outage is no fault of the code, so where it was noticed does not matter.
        if error is None or isinstance(error, OperationalError | InterfaceError) or storage_fault(error):
            return line
        frames = "".join(traceback.format_tb(error.__traceback__))
        return f"{line}\nTraceback (most recent call last):\n{frames.rstrip()}"


def _one_line(text: str) -> str:
    return "".join(each if each.isprintable() else repr(each)[1:-1] for each in text.strip()[:2000])
