import sys
from getpass import getpass
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import CommandError, CommandParser

from scorekeeper.accounts.forms import new_password_field
from scorekeeper.cli.management import base
from scorekeeper.clubs.models import Member
from scorekeeper.organisations.services import member_set_password


class Command(base.Command):
    help = "Give someone who signs in a new password. It is asked for, or read from standard input."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", metavar="NAME")

    def run(self, **options: Any) -> None:
        member = _find_member(options["name"])
        try:
            password = new_password_field().clean(_ask_for_password())
        except ValidationError as error:
            raise CommandError(f"The password is unchanged. {error.messages[0]}") from error
        member_set_password(actor=member, member=member, password=password)
        self.stdout.write(f"{member.name} has a new password, and is signed out everywhere.")


def _find_member(name: str) -> Member:
    members = list(Member.objects.select_related("user").order_by("pk"))
    found = [each for each in members if each.name.casefold() == name.casefold()]
    if not found:
        there_are = ", ".join(each.name for each in members[:20]) or "none"
        raise CommandError(f"Nobody signs in as {name!r}. There are: {there_are}.")
    return next((each for each in found if each.name == name), found[0])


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
