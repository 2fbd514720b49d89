"""Entering, correcting and taking back a deal."""

import hashlib
import json

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from scorekeeper.engines.deals import Position
from scorekeeper.engines.records import score_record
from scorekeeper.engines.results import Row
from scorekeeper.sheets import services
from scorekeeper.sheets.access import Visit, visit_to_write
from scorekeeper.sheets.entry import DEAL_FORMS
from scorekeeper.sheets.entry.base import DealForm
from scorekeeper.sheets.listing import Listing, gains_of
from scorekeeper.sheets.models import Sheet
from scorekeeper.sheets.views.sheet import sheet_context, simple_step
from scorekeeper.web.actions import announce
from scorekeeper.web.wording import faces_of

_CHANGED = object()


def fingerprint(deal: object) -> str:
    return hashlib.sha256(json.dumps(deal, sort_keys=True).encode()).hexdigest()[:16]


def _deal_seen(request: HttpRequest, sheet: Sheet, number: int) -> object:
    """The deal that the form was showing, or something that equals no deal if it has been replaced."""
    deal = sheet.deals[number - 1] if 1 <= number <= sheet.deals_played else None
    return deal if fingerprint(deal) == request.POST.get("replaces") else _CHANGED


def _position(listing: Listing, number: int) -> Position:
    """Where deal `number` stands, or else the nearest deal, so that what was typed can be kept."""
    rows = listing.result.rows
    if 1 <= number <= len(rows):
        return rows[number - 1].position
    empty = listing.sheet.record_with({"changes": listing.sheet.contents.get("changes")})
    position = listing.result.upcoming or (rows[-1].position if rows else score_record(empty).upcoming)
    assert position
    return position


def _form(request: HttpRequest, visit: Visit, number: int) -> DealForm:
    listing = Listing(visit.sheet, faces_of(request), internal=visit.sees_names)
    rows = listing.result.rows
    return DEAL_FORMS[visit.sheet.game](
        request.POST if request.method == "POST" else None,
        position=_position(listing, number),
        rules=listing.result.rules,
        words=listing.words,
        deal=rows[number - 1].outcome if 1 <= number <= len(rows) else None,
    )


def _request_key(request: HttpRequest) -> str:
    return fingerprint(request.POST["request_key"]) if request.POST.get("request_key") else ""


@require_POST
def preview(request: HttpRequest, key: str, number: int) -> HttpResponse:
    """What the deal would be worth, as far as it is typed."""
    visit = visit_to_write(request, key)
    sheet, form = visit.sheet, _form(request, visit, number)
    row: Row | None = None
    if form.is_valid():
        with form.showing_refusals():
            deals = [*sheet.deals[: max(number - 1, 0)], form.deal()]
            record = sheet.record_with({"deals": deals, "changes": sheet.contents.get("changes")})
            row = score_record(record).rows[-1]
    context = {"form": form, "row": row, "gains": row and gains_of(row, sheet.names)}
    return render(request, "sheets/preview.html", context)


@require_POST
def enter(request: HttpRequest, key: str, number: int) -> HttpResponse:
    visit = visit_to_write(request, key)
    sheet, form = visit.sheet, _form(request, visit, number)
    if form.is_valid():
        with form.showing_refusals():
            deal = form.deal()
            services.deal_enter(
                sheet=sheet, actor=visit.actor, number=number, deal=deal, request_key=_request_key(request)
            )
            return redirect(sheet)
        if isinstance(form.refusal, services.DealTaken) and sheet.deals[number - 1] == deal:
            messages.info(request, _("Somebody else has entered just the same deal. It is stored once."))
            return redirect(sheet)
    if 1 <= number <= sheet.deals_played:
        return _deal_page(request, visit, form, number)
    context = sheet_context(request, visit) | {"form": form}
    return render(request, "sheets/sheet.html", context, status=400)


@require_http_methods(["GET", "POST"])
def correct(request: HttpRequest, key: str, number: int) -> HttpResponse:
    visit = visit_to_write(request, key)
    sheet, form = visit.sheet, _form(request, visit, number)
    if not 1 <= number <= sheet.deals_played and not form.is_bound:
        raise Http404
    if form.is_valid():
        with form.showing_refusals():
            seen = _deal_seen(request, sheet, number)
            step = services.deal_correct(
                sheet=sheet, actor=visit.actor, number=number, deal=form.deal(), replaces=seen
            )
            announce(request, step)
            return redirect(sheet)
    if not 1 <= number <= sheet.deals_played:
        return render(
            request, "sheets/sheet.html", sheet_context(request, visit) | {"form": form}, status=409
        )
    return _deal_page(request, visit, form, number)


def _deal_page(request: HttpRequest, visit: Visit, form: DealForm, number: int) -> HttpResponse:
    """The deal as it is stored, above a form that would replace it."""
    sheet = visit.sheet
    clash = isinstance(form.refusal, services.DealTaken)
    row = score_record(sheet.record).rows[number - 1]
    context = sheet_context(request, visit) | {
        "form": form,
        "row": row,
        "gains": gains_of(row, sheet.names),
        "entry": sheet.entries.filter(deal_number=number).last(),
        "replaces": fingerprint(sheet.deals[number - 1]),
        "clash": clash,
    }
    return render(request, "sheets/deal.html", context, status=409 if clash else 400 if form.errors else 200)


@require_POST
def take_back(request: HttpRequest, key: str, number: int) -> HttpResponse:
    visit = visit_to_write(request, key)
    return simple_step(
        request,
        visit,
        lambda: services.deal_take_back(
            sheet=visit.sheet,
            actor=visit.actor,
            number=number,
            replaces=_deal_seen(request, visit.sheet, number),
            request_key=_request_key(request) and f"take-back-{_request_key(request)}",
        ),
    )
