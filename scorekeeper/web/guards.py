"""Middleware that turns a request away before a view works on it."""

from collections.abc import Callable, Mapping

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, resolve, reverse
from django.utils.translation import gettext as _
from rest_framework.authentication import get_authorization_header

from scorekeeper.clubs.access import member_of
from scorekeeper.web import rates, refusals

Handler = Callable[[HttpRequest], HttpResponse]

_READING = ("GET", "HEAD", "OPTIONS")
# Signing in has rates of its own, and the others store nothing.
_NOT_COUNTED = ("sign-in", "sign-out", "choose-faces", "set-language")


def proxy_check(get_response: Handler) -> Handler:
    """Without the proxy's header, a browser would be sent to https over and over."""
    if not settings.BEHIND_PROXY:
        raise MiddlewareNotUsed

    def check(request: HttpRequest) -> HttpResponse:
        if "X-Forwarded-Proto" in request.headers or request.path == reverse("health"):
            return get_response(request)
        return refusals.wrong_address(
            request, _("SCOREKEEPER_PROXY is set, so come through a proxy that sends X-Forwarded-Proto.")
        )

    return check


class Limits:
    """The size of any request, and the rate of strangers' writes."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if "Transfer-Encoding" in request.headers:
            return refusals.length_required(request)
        length = request.META.get("CONTENT_LENGTH") or ""
        limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        if length.isdecimal() and int(length) > limit:
            limit = settings.MAX_UPLOAD_BYTES if _may_upload(request) else limit
            if int(length) > limit:
                return refusals.too_large(request, limit)
        return self.get_response(request)

    def process_view(
        self, request: HttpRequest, view: object, args: object, kwargs: Mapping[str, object]
    ) -> HttpResponse | None:
        match = request.resolver_match
        assert match
        if request.method in _READING or match.url_name in _NOT_COUNTED or not _is_stranger(request):
            return None
        address = rates.client_address(request)
        sheet = "sheets/<" in match.route and (kwargs.get("key") or kwargs.get("sheet"))
        if sheet:
            # The table first, so that one phone gone wild does not use up the hall's share.
            wait = rates.WRITES_AT_ONE_TABLE.count(address, sheet) or rates.TABLE_WRITES.count(address)
        else:
            wait = rates.OTHER_WRITES.count(address)
        return refusals.too_often(request, wait) if wait else None


def _may_upload(request: HttpRequest) -> bool:
    """A view that has a secret in its address can vouch for a stranger, by `is_open_to` its arguments."""
    try:
        match = resolve(request.path_info)
    except Resolver404:
        return not _is_stranger(request)
    is_open_to = getattr(match.func, "is_open_to", None)
    return bool(is_open_to(**match.kwargs)) if is_open_to else not _is_stranger(request)


def _is_stranger(request: HttpRequest) -> bool:
    if refusals.is_api(request):
        # The API refuses a wrong token before it reads or writes anything.
        return get_authorization_header(request).lower().split()[:1] != [b"token"]  # type: ignore[arg-type]
    return member_of(request) is None
