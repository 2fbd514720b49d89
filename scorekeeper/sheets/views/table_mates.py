"""All phones at a table ask for the list within seconds of a deal. They get what its keeper was answered."""

import zlib
from typing import Any

import orjson
from django.conf import settings
from django.core.cache import caches
from django.http import HttpRequest
from django.middleware.csrf import get_token

from scorekeeper.sheets.queries.access import LINK_COOKIE
from scorekeeper.sheets.views.context import fingerprint
from scorekeeper.web.live import etag_for
from scorekeeper.web.wording import faces_of

# Each phone polls within five seconds.
_SECONDS_KEPT = 15


def as_seen_by(request: HttpRequest, glance: str) -> str:
    reader = [request.COOKIES.get(name) for name in (LINK_COOKIE, settings.SESSION_COOKIE_NAME)]
    return fingerprint([etag_for(glance), reader, faces_of(request)])


def share_state(seen: str, state: dict[str, object]) -> None:
    own = {"token", "next", "tools", "glance"}
    shared = orjson.dumps(
        {name: part for name, part in state.items() if name not in own}, option=orjson.OPT_NON_STR_KEYS
    )
    # A form, such as the one to confirm a list, holds the keeper's own token.
    if b"csrfmiddlewaretoken" not in shared:
        caches["lists"].set(seen, zlib.compress(shared, 1), _SECONDS_KEPT)


def shared_state(request: HttpRequest, seen: str, stamps_held: list[str]) -> dict[str, Any] | None:
    """Only for a phone that lacks neither the next form nor the tools."""
    if not (kept := caches["lists"].get(seen)):
        return None
    state: dict[str, Any] = orjson.loads(zlib.decompress(kept))
    is_enough = {state["comingStamp"], state["toolsStamp"]} <= set(stamps_held)
    return state | {"token": get_token(request)} if is_enough else None
