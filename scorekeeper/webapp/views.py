"""What a phone fetches while it has a line, and what it sends when it has one again."""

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


@require_safe
def blank_lists(request: HttpRequest, blank: str) -> JsonResponse:
    """By the number of players: a list's page, and the answer that the page will ask for."""
    try:
        wanted = Blank.from_token(blank)
    except BadSignature as error:
        raise Http404 from error
    _show_faces(request, wanted.faces)
    lists = {}
    with translation.override(wanted.language):
        for sheet in wanted.sheets():
            visit = Visit(sheet, None)
            page = render_to_string("sheets/sheet.html", entry_context(request, visit), request)
            lists[len(sheet.names)] = {"page": page, "comingDeals": None}
    return JsonResponse({"game": wanted.game, "rules": wanted.rules, "lists": lists})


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
            return keep_secret(sit_down(request, form.open(member and member.club, secret)), secret)
    return JsonResponse({"errors": form.errors}, status=400)
