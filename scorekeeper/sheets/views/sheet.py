"""The list itself, its history, and closing it."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from scorekeeper.audit.models import Step
from scorekeeper.engines.cards import FACES
from scorekeeper.engines.errors import RuleError
from scorekeeper.sheets import services
from scorekeeper.sheets.access import Visit, visit_to_direct, visit_to_read, visit_to_write
from scorekeeper.sheets.entry import DEAL_FORMS
from scorekeeper.sheets.entry.base import DealForm
from scorekeeper.sheets.history import history_of
from scorekeeper.sheets.listing import Listing
from scorekeeper.sheets.models import new_key
from scorekeeper.web.actions import announce
from scorekeeper.web.live import Context, etag_for, live_page
from scorekeeper.web.wording import faces_of, wording

LIVE_PART = "sheets/list.html"


def sheet_context(request: HttpRequest, visit: Visit) -> Context:
    listing = Listing(visit.sheet, faces_of(request), internal=visit.sees_names)
    event = visit.sheet.event
    return {
        "visit": visit,
        "sheet": visit.sheet,
        "host": visit.host,
        "listing": listing,
        "words": listing.words,
        "editable": visit.may_write and not (event and event.finished),
        "all_faces": FACES,
        "request_key": request.POST.get("request_key") or new_key(),
        "live_part": LIVE_PART,
        "live_etag": etag_for(_stamp(visit)),
    }


def _stamp(visit: Visit) -> object:
    """An event's stamp also moves when a name is corrected or two players swap."""
    return visit.sheet.event.stamp if visit.sheet.event else visit.sheet.version


def next_deal_form(listing: Listing) -> DealForm | None:
    result = listing.result
    if result.upcoming is None:
        return None
    form_class = DEAL_FORMS[listing.sheet.game]
    return form_class(None, position=result.upcoming, rules=result.rules, words=listing.words)


@require_safe
def sheet_page(request: HttpRequest, key: str) -> HttpResponse:
    visit = visit_to_read(request, key)

    def context() -> Context:
        page = sheet_context(request, visit)
        listing = page["listing"]
        assert isinstance(listing, Listing)
        return page | {"form": next_deal_form(listing) if page["editable"] else None}

    return live_page(request, _stamp(visit), "sheets/sheet.html", LIVE_PART, context)


@require_safe
def history(request: HttpRequest, key: str) -> HttpResponse:
    visit = visit_to_write(request, key)
    return render(
        request, "sheets/history.html", sheet_context(request, visit) | {"history": history_of(visit.sheet)}
    )


def simple_step(request: HttpRequest, visit: Visit, step: Callable[[], Step | None]) -> HttpResponse:
    """For a button with no form of its own: a refusal is shown on the list's page."""
    try:
        announce(request, step())
    except RuleError as error:
        messages.error(request, error.text.render(wording(visit.sheet.names)))
    return redirect(visit.sheet)


@require_POST
def set_closed(request: HttpRequest, key: str, closed: bool) -> HttpResponse:
    visit = visit_to_direct(request, key)
    return simple_step(
        request, visit, lambda: services.sheet_set_closed(sheet=visit.sheet, actor=visit.actor, closed=closed)
    )


@require_POST
def take_back_totals(request: HttpRequest, key: str) -> HttpResponse:
    visit = visit_to_direct(request, key)
    return simple_step(
        request, visit, lambda: services.totals_take_back(sheet=visit.sheet, actor=visit.actor)
    )
