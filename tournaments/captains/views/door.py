"""The host's link opens the desk of one match, and of that only the pages that are listed here."""

from collections.abc import Callable
from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import Resolver404, ResolverMatch, resolve

from scorekeeper.audit.models import Step
from scorekeeper.clubs.access import admit_by_link, may
from scorekeeper.clubs.models import Event, Role
from scorekeeper.sheets.models import Sheet
from scorekeeper.web import rates, refusals
from tournaments.captains.actions.forms import MAX_FILE_MEGABYTES
from tournaments.captains.models import Captain
from tournaments.captains.queries.links import Link, link_by
from tournaments.events.models import Tournament

Handler = Callable[[HttpRequest], HttpResponse]

_COOKIE = "match-"
_KEPT_FOR = timedelta(days=90)
# Room for the form around the largest file.
_MOST_BYTES = (MAX_FILE_MEGABYTES + 1) * 10**6
_WRITES = rates.Rate("captain", 600, 60)

_OF_THE_MATCH = frozenset(
    """desk paper desk-standings monitor hall-code table-code
    standings series series-rules entrant projector names whereabouts
    do-swap-lists do-swap-players do-reorder-table do-time-is-up do-take-back-seating
    do-take-late-deals do-refuse-late-deals
    do-line-up do-send-on do-seat-match match-line-ups match-print match-printed match-photos match-photo
    match-photo-remove match-laptop match-file match-log""".split()
)
_OF_A_LIST = frozenset(
    """sheet sheet-state sheet-rules sheet-chart sheet-history sheet-coming-deals
    sheet-confirm sheet-accept sheet-close sheet-reopen totals-take-back
    deal deal-enter deal-send deal-preview deal-take-back deal-put-back
    sheet-record recording-save recording-discard deal-replay""".split()
)


def ended(request: HttpRequest) -> HttpResponse:
    return render(request, "captains/ended.html", status=404)


def let_in(request: HttpRequest, link: Link) -> HttpResponse:
    """Moves the secret into a cookie, so that the address bar can be shown to others."""
    tournament = link.match.tournament
    response = redirect(tournament.desk_url)
    response.set_cookie(
        f"{_COOKIE}{tournament.pk}",
        link.key,
        max_age=_KEPT_FOR,
        secure=request.is_secure(),
        httponly=True,
        samesite="Lax",
    )
    return response


def _event_behind(page: ResolverMatch) -> Event | None:
    """None for a page that no link opens. A captain undoes only what captains and tables have done."""
    events = Event.objects.only("club")
    if page.view_name in _OF_THE_MATCH:
        return events.filter(pk__in=Tournament.objects.filter(slug=page.kwargs["slug"]).values("pk")).first()
    if page.view_name in _OF_A_LIST:
        return events.filter(pk__in=Sheet.objects.filter(key=page.kwargs["key"]).values("event")).first()
    if page.view_name == "undo":
        steps = Step.objects.filter(pk=page.kwargs["step"], account=None, author__in=["", *Captain.names()])
        return events.filter(pk__in=steps.values("event")).first()
    return None


def _admit(request: HttpRequest) -> HttpResponse | None:
    """Gives a response only to turn the request away."""
    try:
        page = resolve(request.path_info)
    except Resolver404:
        return None
    event = _event_behind(page)
    key = event and request.COOKIES.get(f"{_COOKIE}{event.pk}")
    if not (event and key) or may(request, Role.DESK, event.club_id):
        return None
    link = link_by(key)
    if link is None or link.side or link.match.tournament_id != event.pk:
        return ended(request) if "/desk/" in page.route else None
    length = request.META.get("CONTENT_LENGTH") or ""
    if length.isdecimal() and int(length) > _MOST_BYTES:
        return refusals.too_large(request, MAX_FILE_MEGABYTES * 10**6)
    if request.method == "POST" and (wait := _WRITES.count(link.match.pk)):
        return refusals.too_often(request, wait)
    admit_by_link(request, Captain.of(link.match))
    return None


def admit_captains(get_response: Handler) -> Handler:
    """Middleware. A request without a captain's cookie costs nothing."""

    def admit(request: HttpRequest) -> HttpResponse:
        has_a_link = any(name.startswith(_COOKIE) for name in request.COOKIES)
        return (_admit(request) if has_a_link else None) or get_response(request)

    return admit
