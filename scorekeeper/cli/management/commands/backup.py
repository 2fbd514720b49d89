from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser
from django.db import OperationalError, connection

from scorekeeper.cli.management import base
from scorekeeper.web.storage import storage_fault
from tournaments.transfer.services.backups.embedded import embedded_file
from tournaments.transfer.services.backups.files import backup_rescue, backup_write


class Command(base.Command):
    help = "Copy everything into one file. The server may go on running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def prepare(self, **options: Any) -> None:
        # A database that exists is copied as it is: an upgrade would need room in the data folder.
        if connection.vendor != "sqlite" or not embedded_file().exists():
            super().prepare(**options)

    def run(self, **options: Any) -> None:
        try:
            connection.introspection.table_names()
        except OperationalError as error:
            if connection.vendor != "sqlite" or not storage_fault(error):
                raise
            connection.close()
            backup_rescue(options["file"])
        else:
            backup_write(options["file"])
        self.stdout.write(f"Everything is in {options['file']}")
