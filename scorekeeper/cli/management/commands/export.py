import sys
from typing import Any

from django.core.management.base import CommandParser

from scorekeeper.cli.management import base
from tournaments.transfer.exports.writing import tournament_export


class Command(base.Command):
    help = "Write a whole tournament as JSON, to standard output."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", metavar="SLUG")

    def run(self, **options: Any) -> None:
        sys.stdout.buffer.write(tournament_export(base.find_tournament(options["slug"])))
