"""Who started a casual table. A browser proves it by a secret in a cookie, and a program sends its own."""

import hashlib
import secrets
from datetime import timedelta

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from rest_framework.request import Request

from scorekeeper.sheets.models import Sheet
from scorekeeper.sheets.queries.access import Visit, visit_to_read

_COOKIE = "starter"


def new_secret() -> str:
    return secrets.token_hex(16)


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def key_for_request(request_key: str) -> str:
    """Of the list that this request starts, however often it comes. A phone can work it out beforehand."""
    return digest(f"casual:{request_key}")[:16]


def first_secret(request_key: str) -> str:
    """A start that is sent again gets the same, since the first answer may have been lost."""
    return digest(f"starter:{request_key}")[:32] if request_key else new_secret()


def secret_of(request: HttpRequest, request_key: str = "") -> str:
    """One secret serves all of a browser's tables."""
    secret = request.COOKIES.get(_COOKIE, "")
    return secret if secret.isalnum() else first_secret(request_key)


def keep_secret(response: HttpResponse, secret: str) -> HttpResponse:
    response.set_cookie(
        _COOKIE,
        secret,
        max_age=timedelta(days=365),
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response


def is_starter(visit: Visit, secret: str) -> bool:
    """A club's table belongs to all its members. One with no known starter belongs to all who write on it."""
    sheet = visit.sheet
    is_nobodys = not (sheet.starter or sheet.club_id)
    return visit.may_write and bool(
        visit.actor or is_nobodys or constant_time_compare(digest(secret), sheet.starter)
    )


def casual_visit(request: HttpRequest | Request, key: str) -> Visit:
    visit = visit_to_read(request, key)
    if visit.sheet.event_id:
        raise Http404
    return visit


def own_sheet(request: HttpRequest | Request, key: str, secret: str) -> Sheet:
    visit = casual_visit(request, key)
    if not is_starter(visit, secret):
        raise PermissionDenied(_("Only whoever started this list can do this."))
    return visit.sheet
