"""What `serve` says once the database is ready."""

from collections.abc import Iterator
from io import StringIO

import segno
from django.conf import settings
from django.core.management.base import CommandError
from django.db import connections
from django.urls import reverse

from scorekeeper.cli.management.base import plain_refusals
from scorekeeper.laptop.memory import Memory
from scorekeeper.organisations.services import setup_key
from scorekeeper.site.database import prepare_database
from scorekeeper.site.first_page import first_page
from scorekeeper.web.addresses import laptop_reach


def prepared_and_greeting(workers: int) -> str:
    if workers > 1 and not settings.REDIS_URL:
        raise CommandError("Several web processes need REDIS_URL, to share their cache and their limits.")
    with plain_refusals():
        prepare_database()
        greeting = "\n".join(_lines())
        # For the window, which would have to load Django to find it.
        Memory(settings.DATA_FOLDER).write("first-page", first_page())
    # This thread serves no request.
    connections.close_all()
    return greeting


def _lines() -> Iterator[str]:
    site = f"http://localhost:{settings.PORT}"
    if settings.BEHIND_PROXY:
        site = f"https://{settings.ALLOWED_HOSTS[0]}"
    yield f"Scorekeeper is at {site}/  (stop it with Ctrl+C)"
    yield f"Its data folder is {settings.DATA_FOLDER}"
    if settings.REDIS_URL:
        yield "Reports are made by `scorekeeper worker`, which must run too."
    if settings.OPEN_TO_HALL and not settings.BEHIND_PROXY:
        yield from _hall()
    if key := setup_key():
        yield "\nTo make your club and its organiser, open this link. It works once:"
        yield f"{site}{reverse('setup', args=[key])}\n"


def _hall() -> Iterator[str]:
    reach = laptop_reach()
    if not (host := reach.hand_out()):
        yield "This computer is in no network yet. Join the hall's, so that phones reach it."
        return
    yield f"In the hall: http://{host}/"
    segno.make(f"http://{host}/", micro=False).terminal(code := StringIO(), compact=True)
    yield code.getvalue().rstrip("\n")
    if len(reach.networks) > 1:
        yield "This computer is in several networks. The desk's Hall page lets you pick one."
