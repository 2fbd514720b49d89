"""Pages that belong to no club."""

from django.db import connection
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import pgettext
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_POST, require_safe
from django.views.decorators.vary import vary_on_headers

from scorekeeper.engines.cards import FACES
from scorekeeper.faces.sprite import sprite
from scorekeeper.web.wording import FACES_COOKIE

_DAY = 24 * 60 * 60


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return HttpResponse("ok", content_type="text/plain")


@require_safe
@cache_control(private=True, max_age=_DAY)
@vary_on_headers("Cookie", "Accept-Language")
def faces_sprite(request: HttpRequest, faces: str) -> HttpResponse:
    if faces not in FACES:
        raise Http404
    letters = {
        "J": pgettext("jack", "J"),
        "Q": pgettext("queen", "Q"),
        "K": pgettext("king", "K"),
        "A": pgettext("ace", "A"),
    }
    # The German pack has its Unter and Ober in every language.
    return HttpResponse(sprite(faces, None if faces == "german" else letters), content_type="image/svg+xml")


@require_POST
def choose_faces(request: HttpRequest) -> HttpResponse:
    response = redirect(next_url(request) or "/")
    if (faces := request.POST.get("faces")) in FACES:
        response.set_cookie(FACES_COOKIE, str(faces), max_age=365 * _DAY, samesite="Lax")
    return response


def next_url(request: HttpRequest) -> str | None:
    """Where the visitor came from and wants to return, if that is a page of this site."""
    url = request.POST.get("next") or request.GET.get("next") or ""
    return (
        url
        if url.startswith("/") and url.isprintable() and url_has_allowed_host_and_scheme(url, None)
        else None
    )
