"""Importing a list: choosing it, its preview, and its progress."""

import re
from dataclasses import asdict
from functools import cached_property
from typing import NamedTuple

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import get_language, gettext
from django.views.decorators.http import require_http_methods

from scorekeeper.clubs.access import signed_in
from scorekeeper.clubs.models import Member, Role
from scorekeeper.engines.errors import RuleError
from scorekeeper.people.queries.categories import category_names
from scorekeeper.people.queries.matching import Match, Person
from scorekeeper.web.actions import announce
from scorekeeper.web.live import live_page
from scorekeeper.web.wording import say
from tournaments.events.models import Tournament
from tournaments.events.queries.access import at_the_desk
from tournaments.reports.services.sending import task_send
from tournaments.transfer.actions import ListForm, PreviewForm
from tournaments.transfer.models import Upload, UploadState
from tournaments.transfer.queries.reading.grids import Row
from tournaments.transfer.queries.reading.results import PastResult, ResultList
from tournaments.transfer.queries.reading.sign_ups import SignUp, SignUpList
from tournaments.transfer.services.lists.importing import PLAYERS, RESULTS
from tournaments.transfer.services.lists.plans import ResultPlan
from tournaments.transfer.services.lists.uploads import (
    import_of,
    progress_note,
    progress_of,
    upload_create,
    upload_store,
)
from tournaments.transfer.tasks import store_upload

# Each has a box to tick, and Django takes a form of 1,000 fields.
_ROWS_SHOWN = 300
_QUESTIONS_SHOWN = 50
# A longer list is stored by the worker, while the page shows how far it has got.
_ROWS_AT_ONCE = 300


def _frame(tournament: Tournament | None) -> dict[str, object]:
    if tournament is None:
        return {"layout": "base.html", "back_url": reverse("files")}
    back_url = reverse("players", args=[tournament.slug])
    return {
        "layout": "events/desk/layout.html",
        "tournament": tournament,
        "section": "players",
        "back_url": back_url,
    }


def _choose(request: HttpRequest, member: Member, kind: str, tournament: Tournament | None) -> HttpResponse:
    form = ListForm(request.POST, request.FILES) if request.method == "POST" else ListForm()
    if form.is_valid():
        with form.showing_refusals():
            slug = tournament.slug if tournament else ""
            return redirect(upload_create(club=member.club, kind=kind, tournament=slug, **form.cleaned_data))
    context = _frame(tournament) | {"form": form, "with_results": kind == RESULTS}
    return render(request, "transfer/choose.html", context, status=400 if form.errors else 200)


@require_http_methods(["GET", "HEAD", "POST"])
@at_the_desk(Role.ORGANISER)
def choose_entrants(request: HttpRequest, member: Member, tournament: Tournament) -> HttpResponse:
    return _choose(request, member, PLAYERS, tournament)


@require_http_methods(["GET", "HEAD", "POST"])
@signed_in(Role.ORGANISER)
def choose_list(request: HttpRequest, member: Member, kind: str) -> HttpResponse:
    return _choose(request, member, kind, None)


class _Line(NamedTuple):
    """A row of the list may give several. The first `has_box` to untick it."""

    row: int
    has_box: bool
    person: Person
    categories: list[str]
    match: Match | None
    sign_up: SignUp | None
    result: PastResult | None
    is_there: bool


class _Preview:
    def __init__(self, upload: Upload) -> None:
        self.importing = importing = import_of(upload)
        self.listing = importing.listing
        self.faults = list(self.listing.faults)
        self.matches: dict[int, Match] = {}
        self.with_results = isinstance(self.listing, ResultList)
        self.plan: ResultPlan | None = None
        self.events = 0
        try:
            self.matches = importing.matches()
            self.events = len(importing.events())
            if self.with_results and not self.faults:
                self.plan = importing.plan()
                self.matches = self.plan.people
        except RuleError as error:
            self.faults.append(error)
        asked = [match for match in self.matches.values() if match.options]
        self.open = sum(match.is_open for match in asked)
        self.questions = sorted(asked, key=lambda match: not match.is_open)[:_QUESTIONS_SHOWN]
        self.known = sum(match.player is not None for match in self.matches.values())
        self.new = sum(not (each.player or each.same_as or each.is_open) for each in self.matches.values())
        self.size = len(self.listing.results if isinstance(self.listing, ResultList) else self.listing.people)

    @cached_property
    def lines(self) -> list[_Line]:
        """New results come first, since they are the ones to check."""
        listing, firsts = self.listing, self.importing.first_rows
        found = self.plan.found if self.plan else {}
        shown: list[tuple[int, int, PastResult | None]]
        if isinstance(listing, ResultList):
            results = sorted(listing.results, key=found.__contains__)[:_ROWS_SHOWN]
            shown = [(result.row, result.who, result) for result in results]
        else:
            shown = [(row, row, None) for row in list(listing.people)[:_ROWS_SHOWN]]
        names = category_names(self.importing.club)
        sign_ups = listing.sign_ups if isinstance(listing, SignUpList) else {}
        first_lines = {row: place for place, (row, _who, _result) in reversed(list(enumerate(shown)))}
        return [
            _Line(
                row,
                first_lines[row] == place,
                listing.people[who],
                [names.get(key, key) for key in listing.people[who].categories],
                self.matches.get(firsts[who]),
                sign_ups.get(row),
                result,
                result in found,
            )
            for place, (row, who, result) in enumerate(shown)
        ]

    @cached_property
    def unread(self) -> list[tuple[Row, bool]]:
        """The rows with a fault, which are ticked, and those that are not."""
        cells = filter(None, (re.fullmatch(r"[A-Z]+(\d+)", fault.field or "") for fault in self.faults))
        at_fault = {int(cell[1]) for cell in cells} - {line.row for line in self.lines}
        layout = self.listing.layout
        rows = [(row, True) for row in layout.rows if row.number in at_fault]
        return [*rows, *((row, False) for row in layout.unticked)][:_ROWS_SHOWN]

    @property
    def rows_shown(self) -> str:
        rows = {line.row for line in self.lines} | {row.number for row, _ticked in self.unread}
        return " ".join(map(str, sorted(rows)))

    @cached_property
    def has(self) -> dict[str, bool]:
        """Which of the table's columns would hold anything."""
        people = [line.person for line in self.lines]
        results = [line.result for line in self.lines if line.result]
        sign_ups = [line.sign_up for line in self.lines if line.sign_up and self.importing.tournament]
        return {
            name: any(getattr(each, name) for each in some)
            for some, names in (
                (people, "home_club born categories"),
                (results, "table won lost"),
                (sign_ups, "start_number teams paid"),
            )
            for name in names.split()
        }

    def form(self, data: QueryDict | None) -> PreviewForm:
        seen_before = bool(self.plan and self.plan.found) or any(
            each.code == "nearly-there" for each in self.faults
        )
        return PreviewForm(self.importing, self.questions, seen_before, data)


@require_http_methods(["GET", "HEAD", "POST"])
@signed_in(Role.ORGANISER)
def upload_page(request: HttpRequest, member: Member, upload: int) -> HttpResponse:
    row = get_object_or_404(Upload.objects.defer("content"), club=member.club, pk=upload)
    if row.state != UploadState.PREVIEW or "X-Live" in request.headers:
        return _progress_page(request, row)
    frame = _frame(Tournament.objects.filter(club=member.club, slug=row.choices["tournament"]).first())
    try:
        preview = _Preview(row)
    except RuleError as error:
        messages.error(request, say(error.text))
        return redirect(str(frame["back_url"]))
    form = preview.form(request.POST if request.method == "POST" else None)
    if form.is_valid():
        row.choices, row.message = asdict(form.chosen()), ""
        Upload.objects.filter(pk=row.pk, state=UploadState.PREVIEW).update(choices=row.choices, message="")
        return _store(request, member, row) if "store" in request.POST else redirect(row)
    context = frame | {"upload": row, "preview": preview, "form": form}
    return render(request, "transfer/preview.html", context, status=400 if form.errors else 200)


def _store(request: HttpRequest, member: Member, upload: Upload) -> HttpResponse:
    waiting = Upload.objects.filter(pk=upload.pk, state=UploadState.PREVIEW)
    try:
        preview = _Preview(upload)
        if preview.faults or preview.open:
            messages.error(request, gettext("Nothing is imported yet: something below needs an answer."))
        elif preview.size > _ROWS_AT_ONCE:
            progress_note(upload, 0)
            job = (upload.pk, member.pk, get_language())
            if waiting.update(state=UploadState.RUNNING) and not task_send(store_upload, *job):
                store_upload(*job)
        else:
            outcome = upload_store(upload=upload, importing=preview.importing, actor=member)
            announce(request, outcome.step)
            if outcome.step is None:
                messages.info(request, say(outcome.text))
            return redirect(upload.result_url)
    except RuleError as error:
        waiting.update(message=say(error.text))
    return redirect(upload)


def _progress_page(request: HttpRequest, upload: Upload) -> HttpResponse:
    percent = progress_of(upload)
    if upload.state == UploadState.RUNNING and percent is None:
        running = Upload.objects.filter(pk=upload.pk, state=UploadState.RUNNING)
        running.update(state=UploadState.PREVIEW, message=gettext("The import was interrupted."))
        upload.refresh_from_db(fields=["state", "message", "result_url", "step"])
    context: dict[str, object] = {"upload": upload, "percent": percent}
    stamp = f"{upload.state}-{percent}-{upload.created.timestamp()}"
    return live_page(request, stamp, "transfer/progress.html", "transfer/progress_part.html", lambda: context)
