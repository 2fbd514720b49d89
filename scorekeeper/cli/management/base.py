"""What the database commands share."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import Error

from scorekeeper.clubs.models import SLUG_LENGTH
from scorekeeper.engines.errors import RuleError
from scorekeeper.site.database import prepare_database
from scorekeeper.web.storage import naming_storage_faults
from tournaments.events.models import Tournament

_DJANGO_OPTIONS = {
    "--version",
    "--verbosity",
    "--settings",
    "--pythonpath",
    "--traceback",
    "--no-color",
    "--force-color",
}


@contextmanager
def plain_refusals() -> Iterator[None]:
    try:
        with naming_storage_faults():
            yield
    except RuleError as error:
        raise CommandError(str(error)) from error
    except Error as error:
        raise CommandError(f"The database cannot be used: {' '.join(str(error).split())}") from error


class Command(BaseCommand):
    """Prepares the database first, and turns a refusal into a plain message."""

    requires_system_checks = []
    suppressed_base_arguments = _DJANGO_OPTIONS

    def run(self, **options: Any) -> None:
        raise NotImplementedError

    def prepare(self, **options: Any) -> None:
        prepare_database()

    def handle(self, *args: Any, **options: Any) -> None:
        with plain_refusals():
            self.prepare(**options)
            self.run(**options)


def slug(typed: str) -> str:
    try:
        return str(forms.SlugField(max_length=SLUG_LENGTH).clean(typed))
    except ValidationError as error:
        raise argparse.ArgumentTypeError(error.messages[0]) from error


def add_organisation_argument(parser: CommandParser) -> None:
    parser.add_argument(
        "--organisation",
        type=slug,
        metavar="SLUG",
        help="the club, which is made if it is new; else the first",
    )


def find_tournament(slug: str) -> Tournament:
    if tournament := Tournament.objects.filter(slug=slug).first():
        return tournament
    there_are = ", ".join(Tournament.objects.order_by("-pk").values_list("slug", flat=True)[:10]) or "none"
    raise CommandError(f"There is no tournament {slug!r}. There are: {there_are}.")
