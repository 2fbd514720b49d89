import sys
from getpass import getpass
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.core.management.base import CommandError, CommandParser

from scorekeeper.accounts.actions.signing_in import new_password_field
from scorekeeper.accounts.queries import account_named
from scorekeeper.cli.management import base
from scorekeeper.organisations.services import account_set_password


class Command(base.Command):
    help = "Give someone who signs in a new password. It is asked for, or read from standard input."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", metavar="NAME")

    def run(self, **options: Any) -> None:
        user = _find_account(options["name"])
        try:
            password = new_password_field().clean(_ask_for_password())
        except ValidationError as error:
            raise CommandError(f"The password is unchanged. {error.messages[0]}") from error
        account_set_password(user=user, password=password)
        self.stdout.write(f"{user.username} has a new password, and is signed out everywhere.")


def _find_account(name: str) -> User:
    if user := account_named(name):
        return user
    there_are = ", ".join(User.objects.order_by("pk").values_list("username", flat=True)[:20]) or "none"
    raise CommandError(f"Nobody signs in as {name!r}. There are: {there_are}.")


def _ask_for_password() -> str:
    if not sys.stdin.isatty():
        return sys.stdin.buffer.readline(1000).decode(errors="replace").rstrip("\r\n")
    try:
        first, second = getpass("New password: "), getpass("The same again: ")
    except EOFError:
        raise CommandError("The password is unchanged.") from None
    if first != second:
        raise CommandError("The two differ, so the password is unchanged.")
    return first
