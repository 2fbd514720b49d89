from typing import Any

from django.core.management.base import CommandError, CommandParser
from django.db import transaction

from scorekeeper.base.errors import Conflict
from scorekeeper.cli.management import base, files
from scorekeeper.organisations.services import club_find_or_make
from tournaments.transfer.services.exports.parsing import MAX_EXPORT_BYTES
from tournaments.transfer.services.exports.reading import tournament_import


class Command(base.Command):
    help = "Read a tournament that was exported."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", help="- is standard input")
        parser.add_argument("--slug", type=base.slug, help="another address than the one in the file")
        base.add_organisation_argument(parser)

    def run(self, **options: Any) -> None:
        with files.opened_file(options["file"]) as file:
            data = file.read(MAX_EXPORT_BYTES + 1)
        try:
            with transaction.atomic():
                step, tournament = tournament_import(
                    club=club_find_or_make(options["organisation"]),
                    actor=None,
                    data=data,
                    slug=options["slug"] or "",
                )
        except Conflict as error:
            raise CommandError(f"{error} Use --slug.") from error
        self.stdout.write(f"{step.text} {tournament.get_absolute_url()}")
