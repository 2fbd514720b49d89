"""The list itself, its history, closing it, and handing it in."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from scorekeeper.audit.models import Step
from scorekeeper.base.numbers import read_whole_number
from scorekeeper.engines.errors import RuleError
from scorekeeper.sheets.actions.entry.base import naming_the_deal
from scorekeeper.sheets.queries.access import (
    Visit,
    visit_even_if_removed,
    visit_to_direct,
    visit_to_read,
    visit_to_write,
)
from scorekeeper.sheets.queries.history import history_of
from scorekeeper.sheets.queries.listing import names_shown
from scorekeeper.sheets.services import handing_in, lists
from scorekeeper.sheets.services.putting_back import may_put_back, put_back_key
from scorekeeper.sheets.views.context import LIVE_PART, entry_context, sheet_context, sheet_stamp
from scorekeeper.web.actions import announce
from scorekeeper.web.live import live_page
from scorekeeper.web.views import next_url
from scorekeeper.web.wording import say, wording


@require_safe
def sheet_page(request: HttpRequest, key: str) -> HttpResponse:
    visit = visit_even_if_removed(request, key)
    response = live_page(
        request, sheet_stamp(visit), "sheets/sheet.html", LIVE_PART, lambda: entry_context(request, visit)
    )
    if visit.removed and "X-Live" not in request.headers:
        response.status_code = 404
    return response


@require_safe
def history(request: HttpRequest, key: str) -> HttpResponse:
    visit = visit_to_write(request, key)
    happenings = history_of(visit.sheet)
    entries = [each.entry for each in happenings]
    done = {entry.request_key for entry in entries}
    to_put_back = [
        each for each in entries if may_put_back(each, visit.actor) and put_back_key(each) not in done
    ]
    context = sheet_context(request, visit) | {"history": happenings, "to_put_back": to_put_back}
    return render(request, "sheets/history.html", context)


def tell(request: HttpRequest, visit: Visit, step: Step | None) -> None:
    """Only a member can undo a step, so only a member is offered that."""
    if visit.actor:
        announce(request, step)
    elif step:
        messages.success(request, say(step.text))


def simple_step(request: HttpRequest, visit: Visit, step: Callable[[], Step | None]) -> HttpResponse:
    """For a button with no form of its own: a refusal is shown on the list's page."""
    try:
        tell(request, visit, step())
    except RuleError as error:
        names = names_shown(visit.sheet, internal=visit.sees_names)
        messages.error(request, naming_the_deal(error).text.render(wording(names)))
        return redirect(visit.sheet)
    return redirect(next_url(request) or visit.sheet)


@require_POST
def set_closed(request: HttpRequest, key: str, closed: bool) -> HttpResponse:
    visit = visit_to_direct(request, key)
    return simple_step(
        request, visit, lambda: lists.sheet_set_closed(sheet=visit.sheet, actor=visit.actor, closed=closed)
    )


@require_POST
def take_back_totals(request: HttpRequest, key: str) -> HttpResponse:
    visit = visit_to_direct(request, key)
    return simple_step(request, visit, lambda: lists.totals_take_back(sheet=visit.sheet, actor=visit.actor))


def _version_seen(request: HttpRequest) -> int:
    return read_whole_number(request.POST.get("version", "")) or 0


@require_POST
def confirm(request: HttpRequest, key: str) -> HttpResponse:
    visit = visit_to_read(request, key)
    # Two players may well tap at the same moment.
    if visit.sheet.confirmed:
        return redirect(visit.sheet)
    visit, version = visit.to_write(), _version_seen(request)
    return simple_step(
        request,
        visit,
        lambda: handing_in.sheet_confirm(sheet=visit.sheet, actor=visit.actor, version=version),
    )


@require_POST
def accept(request: HttpRequest, key: str) -> HttpResponse:
    visit, version = visit_to_direct(request, key), _version_seen(request)
    return simple_step(
        request, visit, lambda: handing_in.sheet_accept(sheet=visit.sheet, actor=visit.actor, version=version)
    )
