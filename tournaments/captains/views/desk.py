"""The pages that a match adds to the desk."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from scorekeeper.clubs.access import View, require
from scorekeeper.clubs.models import Member, Role
from scorekeeper.engines.errors import RuleError
from scorekeeper.web.actions import action_page, announce
from scorekeeper.web.addresses import site_url
from scorekeeper.web.live import live_page
from scorekeeper.web.wording import say
from tournaments.captains.actions.forms import PhotoForm
from tournaments.captains.actions.line_ups import MatchAction
from tournaments.captains.models import Captain, Photo
from tournaments.captains.queries.line_ups import flags_of, line_ups_of, next_series
from tournaments.captains.queries.links import match_of
from tournaments.captains.queries.verdicts import digest_of
from tournaments.captains.services.photos import photo_attach, photo_read, photo_remove
from tournaments.events.models import Tournament
from tournaments.events.queries.access import at_the_desk
from tournaments.events.views.log import log_page
from tournaments.leagues.models import Match
from tournaments.reports.models import Report, State
from tournaments.reports.queries.kinds import KINDS, OptionsForm
from tournaments.reports.queries.states import as_shown
from tournaments.reports.services.asking import report_request
from tournaments.reports.views import file_response

_LAYOUT = "events/desk/layout.html"
# The kinds of report that a captain can make, and fetch. The last is of the whole match.
_FOR_A_SERIES = ("blank-lists", "seating-by-table")
_MATCH_REPORT = "match-report"


def at_a_match(role: Role) -> Callable[[View], View]:
    """For a page that takes the member and their match after the request."""

    def decorate(view: View) -> View:
        @at_the_desk(role)
        @wraps(view)
        def found(
            request: HttpRequest, member: Member, tournament: Tournament, **kwargs: Any
        ) -> HttpResponseBase:
            return view(request, member, match_of(tournament), **kwargs)

        return found

    return decorate


def page(request: HttpRequest, match: Match, name: str, status: int = 200, **context: object) -> HttpResponse:
    context |= {"tournament": match.tournament, "match": match, "section": f"match-{name}"}
    return render(request, f"captains/{name.replace('-', '_')}.html", context, status=status)


@require_http_methods(["GET", "POST"])
@at_a_match(Role.DESK)
def match_action(
    request: HttpRequest, member: Member, match: Match, action: type[MatchAction]
) -> HttpResponse:
    context = {"tournament": match.tournament, "layout": _LAYOUT, "section": action.section}
    return action_page(request, action, match.tournament, require(request, action.role), context)


@require_safe
@at_a_match(Role.DESK)
def line_ups(request: HttpRequest, member: Member, match: Match) -> HttpResponse:
    flags = flags_of([match]).get(match.pk, []) if member.is_organiser else []
    return page(
        request, match, "line-ups", line_ups=line_ups_of(match), series=next_series(match), flags=flags
    )


@require_safe
@at_a_match(Role.DESK)
def log(request: HttpRequest, member: Member, match: Match) -> HttpResponse:
    """Without the organisation's own steps, which may be of money or of its register."""
    steps = match.tournament.steps.filter(account=None, author__in=["", *Captain.names()])
    return log_page(
        request, member, steps, {"tournament": match.tournament, "layout": _LAYOUT, "section": "match-log"}
    )


def _printed(match: Match) -> QuerySet[Report]:
    return match.tournament.reports.filter(options__for_the_match=True)


@require_http_methods(["GET", "HEAD", "POST"])
@at_a_match(Role.DESK)
def printing(request: HttpRequest, member: Member, match: Match) -> HttpResponse:
    tournament = match.tournament
    seated = list(
        tournament.series.filter(dropped=False).exclude(seating="").values_list("number", flat=True)
    )
    offers = {f"{kind}/{number}": (KINDS[kind], number) for kind in _FOR_A_SERIES for number in seated}
    if seated:
        offers[_MATCH_REPORT] = KINDS[_MATCH_REPORT], 0
    if request.method == "POST":
        if offer := offers.get(request.POST.get("what", "")):
            kind, number = offer
            form = (kind.form or OptionsForm)(tournament)
            options = {name: form[name].initial for name in form.fields} | {"series": number}
            options |= {"site": site_url(request), "for_the_match": True}
            _printed(match).filter(kind=kind.key, options__series=number, state=State.DONE).delete()
            report_request(
                club=tournament.club,
                tournament=tournament,
                kind=kind.key,
                format_="pdf",
                options=options,
                internal=True,
            )
        return redirect("match-print", tournament.slug)
    reports = as_shown(_printed(match).defer("content")[: len(offers)])
    context = {
        "tournament": tournament,
        "section": "match-print",
        "offers": offers,
        "reports": [(report, KINDS[report.kind]) for report in reports],
    }
    stamp = digest_of([[each.pk, each.state] for each in reports])
    return live_page(request, stamp, "captains/print.html", "captains/printed.html", lambda: context)


@require_safe
@at_a_match(Role.DESK)
def printed(request: HttpRequest, member: Member, match: Match, report: int) -> HttpResponse:
    (found,) = as_shown([get_object_or_404(_printed(match), pk=report)])
    if found.state != State.DONE:
        raise Http404
    return file_response(found)


@require_http_methods(["GET", "HEAD", "POST"])
@at_a_match(Role.DESK)
def photos(request: HttpRequest, member: Member, match: Match) -> HttpResponse:
    form = PhotoForm(request.POST, request.FILES) if request.method == "POST" else PhotoForm()
    form.offer_tables(match)
    if form.is_valid():
        with form.showing_refusals():
            series, table = form.cleaned_data["table"]
            announce(
                request,
                photo_attach(
                    photo=photo_read(match, series, table, form.cleaned_data["photo"]), actor=member
                ),
            )
            return redirect("match-photos", match.tournament.slug)
    shown = [
        (each, reverse("match-photo", args=[match.tournament.slug, each.pk]))
        for each in match.photos.defer("content")
    ]
    return page(request, match, "photos", 400 if form.errors else 200, form=form, photos=shown)


def photo_response(photo: Photo) -> HttpResponse:
    content = bytes(photo.content)
    return HttpResponse(content, "image/png" if content.startswith(b"\x89PNG") else "image/jpeg")


@require_safe
@at_a_match(Role.DESK)
def photo(request: HttpRequest, member: Member, match: Match, photo: int) -> HttpResponse:
    return photo_response(get_object_or_404(match.photos, pk=photo))


@require_POST
@at_a_match(Role.DESK)
def remove_photo(request: HttpRequest, member: Member, match: Match, photo: int) -> HttpResponse:
    try:
        announce(request, photo_remove(photo=get_object_or_404(match.photos, pk=photo), actor=member))
    except RuleError as error:
        messages.error(request, say(error.text))
    return redirect("match-photos", match.tournament.slug)
