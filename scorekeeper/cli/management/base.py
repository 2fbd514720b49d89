"""What the database commands share."""

import argparse
from collections.abc import Callable
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import Error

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


class Command(BaseCommand):
    """Prepares the database first, and turns a refusal into a plain message."""

    requires_system_checks = []
    suppressed_base_arguments = _DJANGO_OPTIONS

    def run(self, **options: Any) -> None:
        raise NotImplementedError

    def prepare(self, **options: Any) -> None:
        prepare_database()

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            with naming_storage_faults():
                self.prepare(**options)
                self.run(**options)
        except RuleError as error:
            raise CommandError(str(error)) from error
        except Error as error:
            raise CommandError(f"The database cannot be used: {' '.join(str(error).split())}") from error


def number_between(low: int, high: int) -> Callable[[str], int]:
    def number(typed: str) -> int:
        if not low <= int(typed) <= high:
            raise argparse.ArgumentTypeError(f"{typed} is not from {low} to {high}")
        return int(typed)

    return number


def find_tournament(slug: str) -> Tournament:
    known = list(Tournament.objects.order_by("-pk"))
    for tournament in known:
        if tournament.slug == slug:
            return tournament
    there_are = ", ".join(tournament.slug for tournament in known[:10]) or "none"
    raise CommandError(f"There is no tournament {slug!r}. There are: {there_are}.")
