from io import BytesIO
from typing import Any

from django.core.management.base import CommandParser

from scorekeeper.cli.management import base, files
from scorekeeper.clubs.models import Club
from scorekeeper.engines.errors import RuleError
from scorekeeper.organisations.services import club_find_or_make
from tournaments.transfer.services.moving.archive import MAX_BYTES
from tournaments.transfer.services.moving.arriving import club_import


class Command(base.Command):
    help = "Bring a club's file in. What the club has already stays as it is."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", help="- is standard input")
        base.add_organisation_argument(parser)

    def run(self, **options: Any) -> None:
        with files.opened_file(options["file"]) as file:
            content = BytesIO(file.read(MAX_BYTES + 1))
        earlier = set(Club.objects.values_list("pk", flat=True))
        club = club_find_or_make(options["organisation"])
        try:
            arrival = club_import(club=club, actor=None, file=content)
        except RuleError:
            if club.pk not in earlier:
                club.delete()
            raise
        self.stdout.write(str(arrival.step.text))
