"""Answers that are the same for every reader, made and compressed once."""

import gzip
from collections.abc import Callable, Hashable
from functools import wraps

from django.db import connection
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseNotModified
from django.utils.cache import get_conditional_response
from django.utils.encoding import force_bytes
from rest_framework.request import Request

from scorekeeper.clubs.access import View, may, roles_of
from scorekeeper.clubs.models import Event, Role
from scorekeeper.web.live import etag_for
from tournaments.events.models import Tournament
from tournaments.events.queries.access import readable_tournament
from tournaments.events.queries.snapshots import Snapshot, kept_snapshot, snapshot_of

_PUBLIC_STAMP = f"""
    SELECT event.id, event.stamp FROM {Tournament._meta.db_table} tournament
    JOIN {Event._meta.db_table} event ON event.id = tournament.event_ptr_id
    WHERE tournament.slug = %s AND event.public AND event.deleted IS NULL
"""
_HEADERS = {"Cache-Control": "private, no-cache", "Vary": "Accept-Encoding, X-Live"}


def _public_id_and_stamp(request: HttpRequest, slug: str) -> tuple[int, str] | None:
    """Of the tournament in the request's address. It is read once, since a poll may need it twice."""
    if "public_stamp" not in vars(request):
        with connection.cursor() as cursor:
            cursor.execute(_PUBLIC_STAMP, [slug])
            vars(request)["public_stamp"] = cursor.fetchone()
    found: tuple[int, str] | None = vars(request)["public_stamp"]
    return found


def readable_snapshot(request: HttpRequest, slug: str) -> tuple[Tournament, Snapshot]:
    """The club's own people see what they have just entered. A stranger's poll seldom needs a model."""
    is_strangers_poll = "X-Live" in request.headers and not roles_of(request)
    found = _public_id_and_stamp(request, slug) if is_strangers_poll else None
    if found and (kept := kept_snapshot(*found)):
        return kept.tournament, kept
    tournament = readable_tournament(request, slug)
    return tournament, snapshot_of(tournament, current=may(request, Role.DESK, tournament.club_id))


def answers_polls(view: View) -> View:
    """Most requests only ask whether public standings have changed. That takes one query, and no model."""

    @wraps(view)
    def answering(request: HttpRequest, slug: str) -> HttpResponseBase:
        held = request.META.get("HTTP_IF_NONE_MATCH")
        if held and request.method == "GET" and "internal" not in request.META.get("QUERY_STRING", ""):
            found = _public_id_and_stamp(request, slug)
            if found and held.removeprefix("W/") == etag_for(found[1]):
                return HttpResponseNotModified(headers={"ETag": held, **_HEADERS})
        return view(request, slug=slug)

    return answering


def shared_response(
    request: HttpRequest | Request,
    snapshot: Snapshot,
    key: Hashable,
    content_type: str,
    make: Callable[[], str | bytes],
) -> HttpResponse:
    etag = etag_for(snapshot.stamp)
    response = get_conditional_response(request, etag)
    if response is None:
        content = snapshot.once((key, "plain"), lambda: force_bytes(make()))
        response = HttpResponse(content, content_type)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            response.content = snapshot.once((key, "gzip"), lambda: gzip.compress(content, compresslevel=1))
            response["Content-Encoding"] = "gzip"
    response["ETag"] = f"W/{etag}" if response.has_header("Content-Encoding") else etag
    for name, value in _HEADERS.items():
        response[name] = value
    return response
