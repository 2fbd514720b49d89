import datetime
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from scorekeeper.base.names import tidy
from scorekeeper.cli.arguments import number_between
from scorekeeper.cli.management import files
from scorekeeper.engines.games import DEFAULT_GAME, GAMES
from tournaments.transfer.queries.reading.evenings import FIRST_YEAR, LAST_YEAR
from tournaments.transfer.services.lists.importing import RESULTS


def date(typed: str) -> str:
    return datetime.date.fromisoformat(typed).isoformat()


class Command(files.ListCommand):
    help = "Read a list of past results, which become a finished tournament."
    kind = RESULTS

    def add_arguments(self, parser: CommandParser) -> None:
        self.add_list_arguments(
            parser,
            "store them in this tournament, which is made if need be",
            "store them as the tournaments that the list names",
        )
        parser.add_argument("--name", default="", help="of a new tournament, if the list has none")
        parser.add_argument("--date", type=date, metavar="YYYY-MM-DD", help="likewise; default: today")
        parser.add_argument("--game", choices=list(GAMES), default=DEFAULT_GAME)
        parser.add_argument(
            "--year",
            type=number_between(FIRST_YEAR, LAST_YEAR),
            help="of the first evening, if headings such as 10.01. have none",
        )
        parser.add_argument("--public", action="store_true", help="anyone may read the new tournaments")
        parser.add_argument("--again", action="store_true", help="though the club has the same figures")

    def own_choices(self, options: dict[str, Any]) -> dict[str, Any]:
        name = tidy(options["name"]) or options["tournament"] or tidy(Path(options["file"]).stem)
        return {
            "name": name,
            "date": options["date"] or "",
            **{key: options[key] for key in ("game", "year", "public", "again")},
        }
