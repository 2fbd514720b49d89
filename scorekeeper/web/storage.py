"""A full or read-only data folder, told in the same words wherever it is met."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.db import OperationalError

from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _

_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_READ_ONLY = (errno.EROFS, errno.EACCES, errno.EPERM)


class StorageFault(RuleError):
    """The API answers 503."""


def storage_fault(error: BaseException | None) -> StorageFault | None:
    """What to say, if the error comes from the state of the data folder or of the database's disk."""
    if isinstance(error, StorageFault):
        return error
    if isinstance(error, OSError):
        is_full = error.errno in _FULL
        file = Path(str(error.filename))
        is_read_only = error.errno in _READ_ONLY and file.is_relative_to(settings.DATA_FOLDER)
    elif isinstance(error, OperationalError | sqlite3.OperationalError):
        # SQLite and PostgreSQL have no codes in common, but both name the disk or its space.
        is_full = "disk" in str(error) or "No space left" in str(error)
        is_read_only = "readonly database" in str(error) or "unable to open database" in str(error)
    else:
        return None
    if is_full:
        text = _("The server’s disk is full or faulty. Nothing was half saved. Make room, and try again.")
        return StorageFault("disk-full", text)
    if is_read_only:
        text = _("The data folder is read-only. Nothing was half saved. Make it writable, and try again.")
        return StorageFault("read-only", text)
    return None


@contextmanager
def naming_storage_faults() -> Iterator[None]:
    try:
        yield
    except (OSError, OperationalError, sqlite3.OperationalError) as error:
        if fault := storage_fault(error):
            raise fault from error
        raise
