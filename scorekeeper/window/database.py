"""What the window asks of the database. Importing this loads Django."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "scorekeeper.site.settings"
django.setup()

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import connections
from django.utils import translation

from scorekeeper.accounts.actions.signing_in import new_password_field
from scorekeeper.organisations.services import account_set_password
from scorekeeper.site.first_page import first_page
from scorekeeper.window.words import system_language


@contextmanager
def _briefly() -> Iterator[None]:
    """On Windows an open database cannot be replaced, and the server tidies it up as it stops."""
    try:
        with translation.override(system_language()):
            yield
    finally:
        connections.close_all()


@_briefly()
def page_to_open() -> str:
    return first_page()


@_briefly()
def account_names() -> list[str]:
    users = User.objects.exclude(password__startswith=UNUSABLE_PASSWORD_PREFIX)
    return list(users.order_by("pk").values_list("username", flat=True))


@_briefly()
def password_refusal(password: str) -> str:
    try:
        new_password_field().clean(password)
    except ValidationError as error:
        return str(error.messages[0])
    return ""


@_briefly()
def set_password(name: str, password: str) -> None:
    account_set_password(user=User.objects.get(username=name), password=password)
