"""Asking for reports, watching them being made, and fetching them."""

import hashlib

from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST, require_safe

from scorekeeper.clubs.access import signed_in
from scorekeeper.clubs.models import Member, Role
from scorekeeper.web.addresses import site_url
from scorekeeper.web.live import Context, live_page
from scorekeeper.web.views import next_url
from tournaments.events.models import Tournament
from tournaments.events.queries.access import at_the_desk
from tournaments.reports.models import Format, Report, State
from tournaments.reports.queries.kinds import KINDS, OptionsForm
from tournaments.reports.queries.states import as_shown
from tournaments.reports.services.asking import report_request, report_run_again

_SHOWN = 20


def reports_page(
    request: HttpRequest, reports: QuerySet[Report], page: str, context: Context
) -> HttpResponse:
    """A page whose live part is the latest of these reports, with their state."""
    shown = as_shown(reports.defer("content")[:_SHOWN])
    stamp = hashlib.sha256(repr([(each.pk, each.state, each.percent) for each in shown]).encode()).hexdigest()
    rows = [(report, KINDS[report.kind]) for report in shown]
    return live_page(request, stamp, page, "reports/list.html", lambda: {**context, "reports": rows})


def _page(request: HttpRequest, tournament: Tournament, refused: OptionsForm | None = None) -> HttpResponse:
    offers = [
        {
            "kind": kind,
            "open": kind.key == (refused.prefix if refused else request.GET.get("kind", "standings")),
            "formats": [Format(each) for each in kind.formats],
            "form": refused
            if refused and refused.prefix == kind.key
            else kind.form(tournament, prefix=kind.key),
        }
        for kind in KINDS.values()
        if kind.form and "X-Live" not in request.headers
    ]
    context = {
        "tournament": tournament,
        "offers": offers,
        "has_secrets": tournament.club.short_names
        or tournament.series.filter(held_back=True).exists()
        or tournament.entrants.filter(player__hidden=True).exists(),
        "section": "reports",
    }
    return reports_page(request, tournament.reports.all(), "reports/desk.html", context)


@require_safe
@at_the_desk(Role.ORGANISER)
def reports(request: HttpRequest, member: Member, tournament: Tournament) -> HttpResponse:
    return _page(request, tournament)


@require_POST
@at_the_desk(Role.ORGANISER)
def make(request: HttpRequest, member: Member, tournament: Tournament) -> HttpResponse:
    kind, format_ = KINDS.get(request.POST.get("kind", "")), request.POST.get("format", "")
    if not (kind and kind.form and format_ in kind.formats):
        raise Http404
    form = kind.form(tournament, request.POST, prefix=kind.key)
    if not form.is_valid():
        return _page(request, tournament, form)
    report_request(
        club=member.club,
        tournament=tournament,
        kind=kind.key,
        format_=format_,
        options=form.cleaned_data | {"site": site_url(request)},
        internal="internal" in request.POST,
    )
    return redirect("reports", tournament.slug)


@require_POST
@signed_in(Role.ORGANISER)
def run_again(request: HttpRequest, member: Member, report: int) -> HttpResponse:
    report_run_again(report=get_object_or_404(member.club.reports, pk=report))
    return redirect(next_url(request) or "home")


@require_safe
@signed_in(Role.ORGANISER)
def file(request: HttpRequest, member: Member, report: int) -> HttpResponse:
    (found,) = as_shown([get_object_or_404(member.club.reports, pk=report, state=State.DONE)])
    if found.state != State.DONE:
        return render(request, "refusal.html", {"title": found.file_name, "message": found.error}, status=409)
    return file_response(found)


_CONTENT_TYPES = {
    "pdf": "application/pdf",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "csv": "text/csv; charset=utf-8",
    "html": "text/html; charset=utf-8",
    "json": "application/json",
    "txt": "text/plain; charset=utf-8",
    "zip": "application/zip",
}


def file_response(report: Report) -> HttpResponse:
    headers = {
        "Content-Disposition": content_disposition_header(as_attachment=True, filename=report.file_name),
        "Cache-Control": "private, no-cache",
    }
    return HttpResponse(bytes(report.content), _CONTENT_TYPES[report.format], headers=headers)
