from io import BytesIO
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from scorekeeper.cli.management import base
from scorekeeper.cli.management.clubs import find_club
from scorekeeper.cli.management.files import write_output
from tournaments.transfer.services.moving.writing import club_export


class Command(base.Command):
    help = "Write all of one club's data into a file, which import-club reads."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="such as club.zip")
        parser.add_argument("--organisation", type=base.slug, metavar="SLUG", help="the club; else the first")

    def run(self, **options: Any) -> None:
        club, content = find_club(options["organisation"]), BytesIO()
        club_export(club, content)
        write_output(content.getvalue(), options["file"])
        self.stdout.write(f"“{club.name}” is in {options['file']}")
