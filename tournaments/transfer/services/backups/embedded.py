"""The embedded database as a file. SQLite writes to a `-wal` file beside it first."""

import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from django.db import connection


def embedded_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def open_embedded() -> "closing[sqlite3.Connection]":
    return closing(sqlite3.connect(connection.settings_dict["NAME"], timeout=30, uri=True))


def wal_catch_up() -> None:
    """Bring the file up to date without making anyone wait, for whoever copies it after a crash."""
    if connection.vendor == "sqlite":
        connection.cursor().execute("PRAGMA wal_checkpoint(PASSIVE)")


def wal_empty() -> None:
    """All goes into the file itself. If no other process has it open, the `-wal` is removed."""
    if connection.vendor == "sqlite":
        with open_embedded() as database:
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def remains_wipe() -> None:
    """Write the file anew: unused parts of its pages, and the `-wal`, can still hold what was deleted."""
    if connection.vendor == "sqlite":
        with open_embedded() as database:
            database.execute("VACUUM")
        wal_empty()


def wal_copy(database: Path, copy: Path) -> None:
    """Give a copy of a database the `-wal` that lies beside the original, if one does."""
    with suppress(FileNotFoundError):
        shutil.copyfile(f"{database.resolve()}-wal", f"{copy}-wal")
