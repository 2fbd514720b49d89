"""What a phone fetches while it has a line, and what it sends when it has one again."""

from typing import Any

from django.core.signing import BadSignature
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils import translation
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from scorekeeper.casual.queries.recent import sit_down
from scorekeeper.casual.queries.starters import keep_secret, secret_of
from scorekeeper.clubs.access import member_of
from scorekeeper.clubs.models import NAME_LENGTH
from scorekeeper.sheets.queries.access import Visit
from scorekeeper.sheets.views.context import entry_context
from scorekeeper.sheets.views.keeping import coming_deals_of
from scorekeeper.web.wording import FACES_COOKIE, faces_of
from scorekeeper.webapp.actions import StartedList
from scorekeeper.webapp.queries import Blank, usual_blanks


def _show_faces(request: HttpRequest, faces: str) -> None:
    """The phone asks without its cookies, so that the answer holds nothing of whoever is signed in."""
    request.COOKIES = {**request.COOKIES, FACES_COOKIE: faces}


@require_safe
def no_line(request: HttpRequest) -> HttpResponse:
    """The service worker shows this in place of any page that it has not kept."""
    _show_faces(request, request.GET.get("faces", ""))
    context = {"blanks": usual_blanks(faces_of(request)), "name_length": NAME_LENGTH}
    return render(request, "webapp/no_line.html", context)


def _pooled(coming_deals: dict[str, Any], pool: list[object]) -> dict[str, Any]:
    """With each step of its tables as a place in the `pool`: the large ones fit any number of seats."""
    if not (tables := coming_deals["tables"]):
        return coming_deals
    pool += (step for step in tables["steps"] if step not in pool)
    return coming_deals | {"tables": tables | {"steps": [pool.index(step) for step in tables["steps"]]}}


@require_safe
def blank_lists(request: HttpRequest, blank: str) -> JsonResponse:
    """By the number of players: a list's page, and the answer that the page will ask for."""
    try:
        wanted = Blank.from_token(blank)
    except BadSignature as error:
        raise Http404 from error
    _show_faces(request, wanted.faces)
    lists: dict[int, object] = {}
    steps: list[object] = []
    with translation.override(wanted.language):
        for sheet in wanted.sheets():
            visit = Visit(sheet, None)
            page = render_to_string("sheets/sheet.html", entry_context(request, visit), request)
            lists[len(sheet.names)] = {
                "page": page,
                "comingDeals": _pooled(coming_deals_of(request, visit), steps),
            }
    return JsonResponse({"game": wanted.game, "rules": wanted.rules, "lists": lists, "steps": steps})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def start(request: HttpRequest) -> HttpResponse:
    """A service worker cannot read cookies, so it first asks for the token."""
    if request.method != "POST":
        return JsonResponse({"token": get_token(request)})
    form, member = StartedList(request.POST), member_of(request)
    if form.is_valid():
        with form.showing_refusals():
            secret = secret_of(request, form.cleaned_data["request_key"])
            return keep_secret(sit_down(request, form.open(member.club if member else None, secret)), secret)
    return JsonResponse({"errors": form.errors}, status=400)
