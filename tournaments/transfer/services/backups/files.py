"""A backup is a SQLite database, whichever database it was made from."""

import shutil
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.db import connection, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.utils import ConnectionHandler

from scorekeeper.base.files import flush_to_disk, passing_folder, put_in_place
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.web.storage import naming_storage_faults, storage_fault
from tournaments.transfer.services.backups.embedded import embedded_file, open_embedded, wal_copy
from tournaments.transfer.services.backups.rows import migrate, rows_copy

_HEADER_BYTES = 100
# SQLite leaves these four bytes of its header, `user_version`, to the application.
_CHECKSUM_AT = 60
_MODE_AT, _WAL_MODE = 18, b"\2\2"


def backup_write(target: Path) -> None:
    """One moment of the database, while others go on writing. The file appears whole or not at all."""
    backup_write_with(_from_embedded if connection.vendor == "sqlite" else _from_server, target)


def backup_rescue(target: Path) -> None:
    """Where the data folder is full or read-only, so that SQLite cannot even open the database there.

    Only for a process that has it not open: closing the plain file would give up SQLite's locks.
    """

    def from_plain_copy(draft: Path) -> None:
        copy = shutil.copyfile(embedded_file(), draft.with_name("plain"))
        wal_copy(embedded_file(), copy)
        with closing(sqlite3.connect(copy)) as source:
            copy_in_use(source, draft)

    backup_write_with(from_plain_copy, target)


def backup_write_with(fill: Callable[[Path], None], target: Path) -> None:
    """`fill` writes a database into the empty file that it is given."""
    if connection.vendor == "sqlite" and _is_the_database(target):
        raise RuleError("own-database", _("That is the database itself. Name another file."), "file")
    try:
        with passing_folder(target.parent, ".backup-") as folder:
            draft = folder / "backup"
            draft.touch(mode=0o600)
            fill(draft)
            with draft.open("r+b") as file:
                file.seek(_CHECKSUM_AT)
                file.write(_checksum(draft))
                flush_to_disk(file)
            put_in_place(draft, target)
    except (OSError, sqlite3.Error) as error:
        if target.resolve().is_relative_to(settings.DATA_FOLDER) and (fault := storage_fault(error)):
            raise fault from error
        reason = getattr(error, "strerror", None) or str(error)
        text = _("The backup %(file)s cannot be made: %(reason)s.", file=str(target), reason=reason)
        raise RuleError("cannot-write", text, "file") from error


def _is_the_database(file: Path) -> bool:
    """A Mac's disk takes a name in any spelling of upper and lower case."""
    try:
        return file.samefile(embedded_file())
    except OSError:
        return False


def copy_in_use(source: sqlite3.Connection, file: Path) -> None:
    """Without the unused parts of the source's pages, where deleted text can linger."""
    try:
        source.execute("VACUUM INTO ?", [str(file)])
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_CORRUPT:
            raise
        # A damaged database is kept page by page, for whatever can be saved from it.
        file.write_bytes(b"")
        with closing(sqlite3.connect(file)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")


def _from_embedded(file: Path) -> None:
    with open_embedded() as source:
        copy_in_use(source, file)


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
    # A backup that was moved into the data folder and used there keeps a checksum that means nothing.
    has_none = written == bytes(4) or header[_MODE_AT : _MODE_AT + 2] == _WAL_MODE
    return header.startswith(b"SQLite format 3\0") and (has_none or written == _checksum(file))


@contextmanager
def scratch_file() -> Iterator[Path]:
    """In the data folder, which only its owner can read."""
    with naming_storage_faults(), passing_folder(Path(settings.DATA_FOLDER), ".scratch-") as folder:
        yield folder / "backup"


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
