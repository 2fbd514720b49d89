import shlex
from typing import Any

from django.core.management.base import CommandError, CommandParser

from scorekeeper.cli.management import base
from scorekeeper.cli.management.clubs import find_club
from tournaments.transfer.services.moving.deleting import club_delete


class Command(base.Command):
    help = "Delete a club for good, with all that is its own."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", type=base.slug, metavar="SLUG")
        parser.add_argument("--confirm", metavar="NAME", help="the club's name")

    def run(self, **options: Any) -> None:
        club = find_club(options["slug"])
        if options["confirm"] is None:
            raise CommandError(
                f"This deletes “{club.name}” for good. Take its file first:\n"
                f"  scorekeeper export-club {club.slug}.zip --organisation {club.slug}\n"
                f"Then add --confirm {shlex.quote(club.name)}."
            )
        club_delete(club=club, name=options["confirm"])
        self.stdout.write(f"“{club.name}” is deleted for good.")
