"""Who is making a report. A claim ends with its process, so a killed worker's report is free at once."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress

from django.conf import settings
from django.db import Error, connection
from filelock import FileLock, Timeout


def claim(report_id: int, *, wait: bool) -> AbstractContextManager[bool]:
    """Gives False if another process has the report, unless it is to `wait` for that one."""
    return (_in_postgresql if connection.vendor == "postgresql" else _in_the_folder)(report_id, wait)


@contextmanager
def _in_postgresql(report_id: int, wait: bool) -> Iterator[bool]:
    with connection.cursor() as cursor:
        ask = "SELECT true FROM pg_advisory_lock(%s)" if wait else "SELECT pg_try_advisory_lock(%s)"
        cursor.execute(ask, [report_id])
        (claimed,) = cursor.fetchone()
    try:
        yield claimed
    finally:
        if claimed:
            # A connection that was cut has given its locks up already.
            with suppress(Error), connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_unlock(%s)", [report_id])


@contextmanager
def _in_the_folder(report_id: int, wait: bool) -> Iterator[bool]:
    file = settings.DATA_FOLDER / f"report-{report_id}.lock"
    try:
        held = FileLock(file).acquire(blocking=wait)
    except Timeout:
        yield False
        return
    with held:
        yield True
    # The report is finished, so it does no harm if two claim it from now on.
    with suppress(OSError):
        file.unlink()
