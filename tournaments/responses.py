"""Answers that are the same for every reader, made and compressed once."""

import gzip
from collections.abc import Callable, Hashable

from django.http import HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response, patch_cache_control, patch_vary_headers
from rest_framework.request import Request

from scorekeeper.web.live import etag_for
from tournaments.queries.snapshots import Snapshot


def shared_response(
    request: HttpRequest | Request,
    snapshot: Snapshot,
    key: Hashable,
    content_type: str,
    make: Callable[[], str],
) -> HttpResponse:
    etag = etag_for(snapshot.stamp)
    response = get_conditional_response(request, etag)
    if response is None:
        content = snapshot.once((key, "plain"), lambda: make().encode())
        response = HttpResponse(content, content_type)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            response.content = snapshot.once((key, "gzip"), lambda: gzip.compress(content, compresslevel=3))
            response["Content-Encoding"] = "gzip"
    response["ETag"] = f"W/{etag}" if response.has_header("Content-Encoding") else etag
    patch_cache_control(response, private=True, no_cache=True)
    patch_vary_headers(response, ["Accept-Encoding", "X-Live"])
    return response
