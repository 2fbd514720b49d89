"""The tables that a device has been at, kept in a cookie."""

from collections.abc import Sequence
from datetime import timedelta

from django.conf import settings
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone

from scorekeeper.base.names import name_key
from scorekeeper.casual.queries.starters import digest
from scorekeeper.clubs.access import member_of
from scorekeeper.sheets.models import Sheet

RECENT_COOKIE = "recent_tables"
MOST_RECENT = 20
_YEAR = 365 * 24 * 60 * 60
_ONE_SITTING = timedelta(hours=12)


def casual_sheets() -> QuerySet[Sheet]:
    return Sheet.objects.filter(event=None)


def _keys(request: HttpRequest) -> list[str]:
    return [key for key in request.COOKIES.get(RECENT_COOKIE, "").split(".") if key.isalnum()][:MOST_RECENT]


def recent_tables(request: HttpRequest) -> list[Sheet]:
    """This device's, and for a member the club's too, the newest first."""
    sheets = casual_sheets().filter(key__in=_keys(request))
    if member := member_of(request):
        sheets |= casual_sheets().filter(club=member.club_id)
    return list(sheets.order_by("-created", "-pk").prefetch_related("seats__player")[:MOST_RECENT])


def started_just_now(recent: Sequence[Sheet], secret: str) -> list[Sheet]:
    """The unfinished lists that the holder of `secret` may still be sitting at."""
    starter, since = digest(secret), timezone.now() - _ONE_SITTING
    return [each for each in recent if each.starter == starter and each.created > since and not each.finished]


def same_people(recent: Sequence[Sheet], names: Sequence[str]) -> Sheet | None:
    """The latest list with just these names, in any order."""
    wanted = sorted(map(name_key, names))
    return next(
        (each for each in recent if sorted(name_key(seat.guest) for seat in each.seats.all()) == wanted), None
    )


def sit_down(request: HttpRequest, sheet: Sheet) -> HttpResponse:
    """Go to the list, and remember the way back."""
    response = redirect(sheet)
    response.set_cookie(
        RECENT_COOKIE,
        ".".join(list(dict.fromkeys([sheet.key, *_keys(request)]))[:MOST_RECENT]),
        max_age=_YEAR,
        path=reverse("casual-new"),
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response
