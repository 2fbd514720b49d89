"""Pages that keep themselves up to date by polling with an ETag."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import get_conditional_response, patch_cache_control, patch_vary_headers
from django.utils.translation import get_language

Context = dict[str, object]


def etag_for(stamp: object) -> str:
    return f'"{stamp}-{get_language()}-{settings.VERSION}"'


def live_page(
    request: HttpRequest, stamp: object, page: str, part: str, context: Callable[[], Context]
) -> HttpResponse:
    """The whole `page`, or for a poll only its `part`, and that only if the stamp has changed."""
    etag = etag_for(stamp)
    if "X-Live" in request.headers:
        response = get_conditional_response(request, etag) or render(request, part, context())
        response["ETag"] = etag
    else:
        response = render(request, page, {**context(), "live_part": part, "live_etag": etag})
    patch_cache_control(response, private=True, no_cache=True)
    patch_vary_headers(response, ["X-Live"])
    return response
