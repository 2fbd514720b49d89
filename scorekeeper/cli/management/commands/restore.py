from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser
from django.db import connection

from scorekeeper.cli.management import base
from scorekeeper.cli.management.files import opened_file
from tournaments.transfer.services.backups.restoring import backup_restore


class Command(base.Command):
    help = "Put a backup in place of everything. A copy of what was there is kept."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE")

    def prepare(self, **options: Any) -> None:
        # The embedded database is replaced whole, so it may be of any version.
        if connection.vendor != "sqlite":
            super().prepare(**options)

    def run(self, **options: Any) -> None:
        with opened_file(options["file"]) as file:
            copy = backup_restore(file, Path(options["file"]))
        self.stdout.write(f"The backup is restored. What was there before is kept in {copy}")
