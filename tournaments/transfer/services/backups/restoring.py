"""Putting a backup in place of everything, while the server runs."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import IO

from django.conf import settings
from django.db import Error, connection, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.loader import MigrationLoader
from filelock import FileLock

from scorekeeper.audit.journal import same_tail
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.web.storage import storage_fault
from tournaments.records.services import finishes_store
from tournaments.transfer.services.backups.embedded import open_embedded, wal_copy
from tournaments.transfer.services.backups.files import checksum_holds, opened, scratch_file
from tournaments.transfer.services.backups.kept import Occasion, backup_keep
from tournaments.transfer.services.backups.rows import (
    is_from_newer_version,
    migrate,
    rows_copy,
    stored_models,
)

# Fewer than the smallest database has, so that the copy always takes several steps.
_PAGES_A_STEP = 16


def backup_restore(source: IO[bytes], path: Path | None = None) -> Path:
    """Gives the copy of what was there. A backup is checked and upgraded apart, before anything changes.

    With the source's `path`, what a database that was not closed has left in its `-wal` is restored too.
    """
    with scratch_file() as file:
        with file.open("wb") as stream:
            shutil.copyfileobj(source, stream)
        if path:
            wal_copy(path, file)
        if not checksum_holds(file):
            raise _damaged()
        with opened(file) as backup, FileLock(settings.DATA_FOLDER / "prepare.lock"):
            try:
                _make_ready(backup)
            except (Error, sqlite3.Error, UnicodeError) as error:
                raise storage_fault(error) or _damaged() from error
            copy = _into_embedded(file) if connection.vendor == "sqlite" else _into_server(backup)
    # A backup from an earlier version has none.
    finishes_store()
    return copy


def _damaged() -> RuleError:
    return RuleError(
        "damaged", _("This file is damaged, or no backup of Scorekeeper. Nothing is changed."), "file"
    )


def _make_ready(backup: BaseDatabaseWrapper) -> None:
    with backup.cursor() as cursor:
        cursor.execute("PRAGMA integrity_check")
        intact = cursor.fetchone() == ("ok",)
        cursor.execute("PRAGMA user_version = 0")
    loader = MigrationLoader(backup)
    if not intact or ("clubs", "0001_initial") not in loader.applied_migrations:
        raise _damaged()
    if is_from_newer_version(loader):
        text = _("This backup is from a newer version of Scorekeeper. Upgrade first. Nothing is changed.")
        raise RuleError("newer-version", text, "file")
    migrate(backup)
    backup.check_constraints()
    for model in stored_models():
        rows = model._base_manager.using(backup.alias)
        # Fails if a table or a column is missing.
        rows.first()
        if any(field.name == "stamp" for field in model._meta.local_concrete_fields):
            rows.update(stamp=same_tail())


def _into_embedded(file: Path) -> Path:
    copies: list[Path] = []

    def keep_copy(status: int, remaining: int, total: int) -> None:
        # From the first step on writers wait, while readers still see the old data: no deal slips between.
        if status == sqlite3.SQLITE_OK and not copies:
            copies.append(backup_keep(Occasion.RESTORE))

    try:
        with closing(sqlite3.connect(file)) as backup, open_embedded() as database:
            database.execute("PRAGMA journal_mode=WAL")
            _skip_used_ids(database, backup)
            backup.backup(database, pages=_PAGES_A_STEP, progress=keep_copy)
    except sqlite3.Error as error:
        if fault := storage_fault(error):
            raise fault from error
        text = _(
            "The database %(file)s cannot be written: %(reason)s."
            " If it is damaged, stop Scorekeeper, move it to another folder, and restore again.",
            file=str(connection.settings_dict["NAME"]),
            reason=str(error),
        )
        raise RuleError("cannot-write", text, "file") from error
    return copies[0]


def _skip_used_ids(database: sqlite3.Connection, backup: sqlite3.Connection) -> None:
    """An open page, a program or a worker may still hold an id, such as a report's or a step's."""
    if database.execute("SELECT 1 FROM sqlite_master WHERE name = 'sqlite_sequence'").fetchone():
        last_ids = dict(backup.execute("SELECT name, seq FROM sqlite_sequence"))
        for table, last_id in database.execute("SELECT name, seq FROM sqlite_sequence"):
            last_ids[table] = max(last_id, last_ids.get(table, 0))
        with backup:
            backup.execute("DELETE FROM sqlite_sequence")
            backup.executemany("INSERT INTO sqlite_sequence VALUES (?, ?)", last_ids.items())


def _into_server(backup: BaseDatabaseWrapper) -> Path:
    tables = ", ".join(connection.ops.quote_name(model._meta.db_table) for model in stored_models())
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(f"LOCK TABLE {tables} IN EXCLUSIVE MODE")
        copy = backup_keep(Occasion.RESTORE)
        cursor.execute(
            "SELECT quote_ident(sequencename), last_value FROM pg_sequences"
            " WHERE schemaname = current_schema AND last_value IS NOT NULL"
        )
        last_ids = cursor.fetchall()
        rows_copy(backup, connection)
        # As in the embedded database, no id is given twice.
        for sequence, last_id in last_ids:
            cursor.execute("SELECT setval(%s, greatest(%s, nextval(%s)))", [sequence, last_id, sequence])
    return copy
