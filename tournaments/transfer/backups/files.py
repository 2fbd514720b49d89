"""A backup is a SQLite database, whichever database it was made from."""

import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.db import connection, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.utils import ConnectionHandler

from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from tournaments.transfer.backups.rows import migrate, rows_copy

_HEADER_BYTES = 100
# SQLite leaves these four bytes of its header, `user_version`, to the application.
_CHECKSUM_AT = 60


def backup_write(target: Path) -> None:
    """One moment of the database, while others go on writing. The file appears whole or not at all."""
    if connection.vendor == "sqlite" and target.resolve() == Path(connection.settings_dict["NAME"]).resolve():
        raise RuleError("own-database", _("That is the database itself. Name another file."), "file")
    try:
        with TemporaryDirectory(prefix=".backup-", dir=target.parent) as folder:
            draft = Path(folder, "backup")
            draft.touch(mode=0o600)
            (_from_embedded if connection.vendor == "sqlite" else _from_server)(draft)
            with draft.open("r+b") as file:
                file.seek(_CHECKSUM_AT)
                file.write(_checksum(draft))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        reason = getattr(error, "strerror", None) or str(error)
        text = _("The backup %(file)s cannot be made: %(reason)s.", file=str(target), reason=reason)
        raise RuleError("cannot-write", text, "file") from error


def open_embedded() -> "closing[sqlite3.Connection]":
    return closing(sqlite3.connect(connection.settings_dict["NAME"], timeout=30, uri=True))


def _from_embedded(file: Path) -> None:
    with open_embedded() as source, closing(sqlite3.connect(file)) as copy:
        source.backup(copy)
        # One file, which can be read from a stick that is locked.
        copy.execute("PRAGMA journal_mode=DELETE")


def _from_server(file: Path) -> None:
    with opened(file) as copy:
        migrate(copy)
        outermost = not connection.in_atomic_block
        with transaction.atomic():
            if outermost:
                connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            rows_copy(connection, copy)


def _checksum(file: Path) -> bytes:
    checksum = 0
    with file.open("rb") as stream:
        stream.seek(_HEADER_BYTES)
        while chunk := stream.read(2**20):
            checksum = zlib.crc32(chunk, checksum)
    return checksum.to_bytes(4)


def checksum_holds(file: Path) -> bool:
    """A plain copy of the embedded database has none, and passes."""
    with file.open("rb") as stream:
        header = stream.read(_HEADER_BYTES)
    written = header[_CHECKSUM_AT : _CHECKSUM_AT + 4]
    return header.startswith(b"SQLite format 3\0") and written in (bytes(4), _checksum(file))


@contextmanager
def scratch_file() -> Iterator[Path]:
    """In the data folder, which only its owner can read."""
    with TemporaryDirectory(prefix=".scratch-", dir=settings.DATA_FOLDER) as folder:
        yield Path(folder, "backup")


@contextmanager
def opened(file: Path) -> Iterator[BaseDatabaseWrapper]:
    """A scratch file as a second database of Django's, for this thread alone."""
    # A restore onto a server has two open: the backup, and the copy that it keeps.
    alias = file.parent.name
    options = {"init_command": "PRAGMA synchronous=OFF"}
    config = {"ENGINE": "django.db.backends.sqlite3", "NAME": file, "OPTIONS": options}
    database = connections[alias] = ConnectionHandler({"default": {}, alias: config})[alias]
    try:
        yield database
    finally:
        database.close()
        del connections[alias]
