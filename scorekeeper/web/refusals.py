"""Refusals and faults that can meet any request: a page, or under /api/ the API's error."""

import sys

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from scorekeeper.web.api_errors import error_json, too_large_message
from scorekeeper.web.storage import storage_fault
from scorekeeper.web.wording import say

_RETRY_SECONDS = 5


def is_api(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")


def _refusal(request: HttpRequest, status: int, code: str, title: str, message: str) -> HttpResponse:
    if is_api(request):
        return JsonResponse(error_json(code, message), status=status)
    # Without the request, since finding its member needs the database.
    return HttpResponse(render_to_string("refusal.html", {"title": title, "message": message}), status=status)


def too_large(request: HttpRequest, limit: int) -> HttpResponse:
    return _refusal(request, 413, "too-large", _("That is too large"), too_large_message(limit))


def length_required(request: HttpRequest) -> HttpResponse:
    message = _("Send this request with a Content-Length. Only JSON may come in chunks.")
    return _refusal(request, 411, "length-required", _("That request cannot be read"), message)


def too_often_message(seconds: int) -> str:
    message = _("Too many tries have come from this network. Try again in %(minutes)s min.")
    return message % {"minutes": -(-seconds // 60)}


def too_often(request: HttpRequest, seconds: int) -> HttpResponse:
    response = _refusal(request, 429, "too-often", _("Please wait a little"), too_often_message(seconds))
    response["Retry-After"] = seconds
    return response


def wrong_address(request: HttpRequest, message: str, status: int = 400) -> HttpResponse:
    return _refusal(request, status, "wrong-address", _("The server is not set up for this address"), message)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        return wrong_address(
            request, _("This name is not in SCOREKEEPER_HOSTS, or a proxy does not pass the Host header on.")
        )
    if isinstance(exception, RequestDataTooBig):
        return too_large(request, settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
    message = _("It may be too large. Go back: what you typed is still there.")
    return _refusal(request, 400, "bad-request", _("That request cannot be read"), message)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if not reason.startswith("Origin checking failed"):
        return render(request, "403_csrf.html", status=403)
    if request.headers["Origin"].startswith("https:") and not request.is_secure():
        message = _("Behind a proxy with https, set SCOREKEEPER_PROXY=true and SCOREKEEPER_HOSTS.")
    else:
        message = _("The form came from another address. A proxy must pass the Host header on unchanged.")
    return wrong_address(request, message, 403)


def server_error(request: HttpRequest) -> HttpResponse:
    """Django calls this while it handles the exception, whether that came from a view or a middleware."""
    error = sys.exception()
    if fault := storage_fault(error):
        code, message = fault.code, say(fault.text)
    elif isinstance(error, OperationalError | InterfaceError):
        code = "database-down"
        message = _("The database does not answer. Nothing was half saved. Try again in a moment.")
    else:
        message = _("Nothing was half saved. Go back and try again; the server’s window has the details.")
        return _refusal(request, 500, "server-error", _("Something went wrong here"), message)
    response = _refusal(request, 503, code, _("Please try again"), message)
    response["Retry-After"] = _RETRY_SECONDS
    return response
