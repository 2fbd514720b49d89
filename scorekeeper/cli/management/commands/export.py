from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from scorekeeper.cli.management import base
from scorekeeper.cli.management.files import write_output
from tournaments.transfer.services.exports.writing import tournament_export


class Command(base.Command):
    help = "Write a whole tournament as JSON."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument("--output", type=Path, metavar="FILE", help="default: standard output")

    def run(self, **options: Any) -> None:
        write_output(tournament_export(base.find_tournament(options["slug"])), options["output"])
