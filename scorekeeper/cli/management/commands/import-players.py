from typing import Any

from django.core.management.base import CommandParser

from scorekeeper.cli.management import files
from tournaments.transfer.services.lists.importing import PLAYERS


class Command(files.ListCommand):
    help = "Read a list of players. Those whom the club knows are not added again."
    kind = PLAYERS

    def add_arguments(self, parser: CommandParser) -> None:
        self.add_list_arguments(parser, "enter them in this tournament", "add them to the club alone")
        parser.add_argument("--expected", action="store_true", help="they have yet to check in")
        parser.add_argument(
            "--entry-fee", default="", metavar="AMOUNT", help="if the list says who has paid, and none is set"
        )

    def own_choices(self, options: dict[str, Any]) -> dict[str, Any]:
        return {"expected": options["expected"], "entry_fee": options["entry_fee"]}
