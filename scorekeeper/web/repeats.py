"""Middleware that stores a form once however often it arrives, and a call once for its `Idempotency-Key`.

A form needs nothing for this: Django masks the CSRF token anew for each page that it renders, so the same
token with the same entries is the same sending. The receipt and the view's work are one transaction.
"""

import hashlib
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.template.response import SimpleTemplateResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from scorekeeper.clubs.authentication import TokenAuthentication
from scorekeeper.web.api import IDEMPOTENCY_KEY
from scorekeeper.web.api_errors import error_json
from scorekeeper.web.receipts import Sending
from scorekeeper.web.refusals import is_api

# A repeat of these adds nothing, and some are too slow to keep other writers waiting.
_HARMLESS_TWICE = {
    *("sign-in", "sign-out", "choose-faces", "set-language", "iss-upload", "do-draw-seating"),
    *("upload", "backup", "restore", "restore-kept", "setup-restore", "forgot-password"),
    *("move-club", "import-club", "delete-club"),
    # A list keeps the key of each deal for good, in its own entries.
    "deals",
}


class StoreOnce(MiddlewareMixin):
    def process_view(
        self, request: HttpRequest, view: Callable[..., HttpResponse], args: Any, kwargs: Mapping[str, Any]
    ) -> HttpResponse | None:
        assert request.resolver_match
        if request.method != "POST" or request.resolver_match.url_name in _HARMLESS_TWICE:
            return None
        sending = _call(request) if is_api(request) else _form(request)
        if sending is None:
            return None
        try:
            with transaction.atomic():
                return _answer_once(request, sending, partial(view, request, *args, **kwargs))
        except Exception:
            # Reading the messages drops them: what they announce is not stored.
            list(messages.get_messages(request))
            raise


def _call(request: HttpRequest) -> Sending | None:
    if not (key := request.headers.get(IDEMPOTENCY_KEY.name)):
        return None
    try:
        # Strangers' keys could be alike, and a revoked token gets no old answer.
        if TokenAuthentication().authenticate(Request(request)) is None:
            return None
    except AuthenticationFailed:
        return None
    # Each sending of a file has boundaries of its own.
    contents = _entries(request) if request.content_type == "multipart/form-data" else request.body
    return Sending(ascii([request.headers["Authorization"], request.path, key]).encode(), contents)


def _form(request: HttpRequest) -> Sending | None:
    # A script sends one page's token again and again: for previews, and for taps that carry a version.
    from_script = "HX-Request" in request.headers or "X-Live" in request.headers
    if from_script or "request_key" in request.POST or "csrfmiddlewaretoken" not in request.POST:
        return None
    session = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
    return Sending(ascii([session, request.get_full_path()]).encode() + _entries(request), b"")


def _entries(request: HttpRequest) -> bytes:
    digest = hashlib.sha256(ascii(sorted(request.POST.lists())).encode())
    for name in sorted(request.FILES):
        for file in request.FILES.getlist(name):
            for chunk in file.chunks():
                digest.update(chunk)
            file.seek(0)
    return digest.digest()


def _answer_once(request: HttpRequest, sending: Sending, view: Callable[[], HttpResponse]) -> HttpResponse:
    receipt, is_new = sending.claim()
    if not sending.is_repeat_of(receipt):
        message = _("This Idempotency-Key was used for another request. Give each its own.")
        return JsonResponse(error_json("key-reused", message), status=409)
    if not is_new:
        return _answer_again(request, sending.kept_answer(receipt))
    response = view()
    if isinstance(response, SimpleTemplateResponse):
        response.render()
    # A page that has stored something redirects. What was refused may be tried again.
    if response.status_code // 100 == (2 if is_api(request) else 3):
        sending.keep_answer(receipt, _answer_json(request, response))
    else:
        receipt.delete()
    return response


def _answer_json(request: HttpRequest, response: HttpResponse) -> dict[str, Any]:
    if is_api(request):
        return {"status": response.status_code, "content": response.text}
    return {
        "location": response["Location"],
        "cookies": [cookie.OutputString() for cookie in response.cookies.values()],
        "messages": _waiting_messages(request),
    }


def _answer_again(request: HttpRequest, kept: Mapping[str, Any]) -> HttpResponse:
    if is_api(request):
        return HttpResponse(kept["content"], "application/json", kept["status"])
    # After a double click a browser drops the first answer, with its cookies and messages.
    response = HttpResponseRedirect(kept["location"])
    for cookie in kept["cookies"]:
        response.cookies.load(cookie)
    note = [messages.INFO, _("This form came a second time, and counts only once."), ""]
    waiting = _waiting_messages(request)
    for message in [*kept["messages"], note]:
        if message not in waiting:
            messages.add_message(request, *message)
    return response


def _waiting_messages(request: HttpRequest) -> list[list[Any]]:
    storage: Any = messages.get_messages(request)
    waiting = [[each.level, str(each.message), each.extra_tags or ""] for each in storage]
    storage.used = False
    return waiting
