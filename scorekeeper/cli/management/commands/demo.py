from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.core.management.base import CommandError, CommandParser
from django.db import transaction

from scorekeeper.cli.arguments import number_between
from scorekeeper.cli.management import base
from scorekeeper.engines.games import DEFAULT_GAME, GAMES
from scorekeeper.organisations.services import club_find_or_make
from tournaments.demo.services.making import demo_make
from tournaments.events.models import MAX_ENTRANTS, MAX_SERIES


class Command(base.Command):
    help = "Make a public, finished tournament of invented players."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--game", choices=list(GAMES), default=DEFAULT_GAME)
        parser.add_argument("--players", type=number_between(1, MAX_ENTRANTS), default=22, metavar="N")
        parser.add_argument("--series", type=number_between(1, MAX_SERIES), default=3, metavar="K")
        parser.add_argument("--seed", type=number_between(0, 2**63 - 1), default=1, metavar="S")
        parser.add_argument("--slug", default="demo", help="the last part of its address")
        base.add_organisation_argument(parser)

    def run(self, **options: Any) -> None:
        try:
            slug = forms.SlugField(max_length=60).clean(options["slug"])
        except ValidationError as error:
            raise CommandError(f"--slug: {error.messages[0]}") from error
        chosen = {name: options[name] for name in ("game", "players", "series", "seed")}
        with transaction.atomic():
            tournament = demo_make(club=club_find_or_make(options["organisation"]), slug=slug, **chosen)
        self.stdout.write(
            f"Made “{tournament.name}”. Run `scorekeeper serve` and open {tournament.get_absolute_url()}"
        )
