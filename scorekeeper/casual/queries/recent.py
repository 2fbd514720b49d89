"""The tables that a device has been at, kept in a cookie."""

from django.conf import settings
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from scorekeeper.clubs.access import member_of
from scorekeeper.sheets.models import Sheet

RECENT_COOKIE = "recent_tables"
MOST_RECENT = 20
_YEAR = 365 * 24 * 60 * 60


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
