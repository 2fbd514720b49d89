from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import CommandError, CommandParser

from scorekeeper.cli.management import base
from scorekeeper.organisations.services import organiser_find_or_make, token_create
from scorekeeper.web.fields import NameField


class Command(base.Command):
    help = "Print a new API token for an organiser. Makes the organiser and a club if there are none."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", metavar="NAME")
        base.add_organisation_argument(parser)

    def run(self, **options: Any) -> None:
        try:
            name = NameField().clean(options["name"])
        except ValidationError as error:
            raise CommandError(f"NAME: {error.messages[0]}") from error
        member = organiser_find_or_make(name=name, slug=options["organisation"])
        if others := member.user.roles.exclude(pk=member.pk).values_list("club__slug", flat=True):
            self.stderr.write(
                f"This token is for {member.club.slug}. The same account has a role in: {', '.join(others)}."
            )
        self.stdout.write(token_create(member=member))
