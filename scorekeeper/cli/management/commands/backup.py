from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from scorekeeper.cli.management import base
from tournaments.transfer.backups.files import backup_write


class Command(base.Command):
    help = "Copy everything into one file. The server may go on running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def run(self, **options: Any) -> None:
        backup_write(options["file"])
        self.stdout.write(f"Everything is in {options['file']}")
