"""Entering, correcting and taking back a deal."""

from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from scorekeeper.audit.models import Step
from scorekeeper.clubs.lookups import values_by
from scorekeeper.engines.deals import Position
from scorekeeper.engines.records import score_record
from scorekeeper.engines.results import Row
from scorekeeper.sheets.actions.entry import DEAL_FORMS
from scorekeeper.sheets.actions.entry.base import DealForm
from scorekeeper.sheets.models import LateDeal, Sheet, new_key
from scorekeeper.sheets.queries.access import Visit, visit_to_write
from scorekeeper.sheets.queries.coming_deals import takes_deals
from scorekeeper.sheets.queries.listing import Listing, gains_of
from scorekeeper.sheets.services import lists
from scorekeeper.sheets.services.putting_back import deal_put_back
from scorekeeper.sheets.views.context import deal_title, fingerprint, listing_for, sheet_context
from scorekeeper.sheets.views.sheet import simple_step, tell
from scorekeeper.web.live import Context

_CHANGED = object()


def deal_seen(request: HttpRequest, sheet: Sheet, number: int) -> object:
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


def form_for(request: HttpRequest, visit: Visit, number: int) -> DealForm:
    if not takes_deals(visit.sheet):
        raise Http404
    return form_on(request, listing_for(request, visit), number)


def form_on(request: HttpRequest, listing: Listing, number: int) -> DealForm:
    rows = listing.result.rows
    return DEAL_FORMS[listing.sheet.game](
        request.POST if request.method == "POST" else None,
        position=_position(listing, number),
        rules=listing.result.rules,
        words=listing.words,
        deal=rows[number - 1].outcome if 1 <= number <= len(rows) else None,
    )


def request_key(request: HttpRequest) -> str:
    return fingerprint(request.POST["request_key"]) if request.POST.get("request_key") else ""


def was_stored(request: HttpRequest, sheet: Sheet) -> bool:
    """On the list, or for the desk."""
    key = request_key(request)
    return bool(key) and bool(
        lists.stored_request(sheet, key) or values_by(LateDeal, "id", sheet_key=sheet.key, request_key=key)
    )


def _device(request: HttpRequest) -> str:
    """Every browser that can post has this cookie, and no two have the same."""
    cookie = request.COOKIES.get(settings.CSRF_COOKIE_NAME)
    return fingerprint(cookie) if cookie else ""


def store_deal(request: HttpRequest, visit: Visit, form: DealForm, number: int) -> None:
    """A refusal becomes one of the form's errors."""
    if form.is_valid():
        with form.showing_refusals():
            lists.check_company(visit.sheet, request.POST.get("company", ""))
            lists.deal_enter(
                sheet=visit.sheet,
                actor=visit.actor,
                number=number,
                deal=form.deal(),
                request_key=request_key(request),
                device=_device(request),
                despite_twin=request.POST.get("compared_with") == str(number - 1),
            )


def store_correction(request: HttpRequest, visit: Visit, form: DealForm, number: int) -> Step | None:
    # Saved as it stands, a recorded deal keeps its cards.
    if form.is_valid() and not (form.replaces_recording and form.is_as_stored()):
        with form.showing_refusals():
            seen = deal_seen(request, visit.sheet, number)
            return lists.deal_correct(
                sheet=visit.sheet, actor=visit.actor, number=number, deal=form.deal(), replaces=seen
            )
    return None


def form_context(listing: Listing, form: DealForm, number: int) -> Context:
    """The form, and as `row` the stored deal that it would replace or repeat, if there is one."""
    sheet = listing.sheet
    context = {"form": form, "title": deal_title(sheet, form.position.number), "dealer": listing.dealer}
    taken = form.refusal if isinstance(form.refusal, lists.DealTaken) else None
    number = (taken and taken.deal) or number
    if not 1 <= number <= sheet.deals_played:
        return context
    row, stored = listing.result.rows[number - 1], sheet.deals[number - 1]
    return context | {
        "row": row,
        "gains": gains_of(row, listing.names),
        "replaces": fingerprint(stored),
        "taken": bool(taken),
        "same": bool(taken) and stored == form.deal(),
    }


def deal_context(request: HttpRequest, visit: Visit, form: DealForm, number: int) -> Context:
    listing = listing_for(request, visit)
    context = sheet_context(request, visit, listing) | form_context(listing, form, number)
    if isinstance(row := context.get("row"), Row):
        context["entry"] = visit.sheet.entries.filter(deal_number=row.position.number).last()
    return context


def _deal_page(request: HttpRequest, visit: Visit, form: DealForm, number: int) -> HttpResponse:
    context = deal_context(request, visit, form, number)
    clash = context["clash"] = context.get("taken")
    template = "sheets/deal.html" if "row" in context else "sheets/sheet.html"
    return render(request, template, context, status=409 if clash else 400 if form.errors else 200)


@require_POST
def preview(request: HttpRequest, key: str, number: int) -> HttpResponse:
    """What the deal would be worth, as far as it is typed."""
    visit = visit_to_write(request, key)
    sheet, form = visit.sheet, form_for(request, visit, number)
    if number > sheet.deals_played + 1:
        # It depends on deals that still wait on the phone.
        return HttpResponse()
    row: Row | None = None
    if form.is_valid():
        with form.showing_refusals():
            deals = [*sheet.deals[: max(number - 1, 0)], form.deal()]
            record = sheet.record_with({"deals": deals, "changes": sheet.contents.get("changes")})
            row = score_record(record).rows[-1]
    context = {"form": form, "row": row, "gains": row and gains_of(row, form.words.players)}
    return render(request, "sheets/preview.html", context)


@require_POST
def enter(request: HttpRequest, key: str, number: int) -> HttpResponse:
    visit = visit_to_write(request, key)
    form = form_for(request, visit, number)
    store_deal(request, visit, form, number)
    return _deal_page(request, visit, form, number) if form.errors else redirect(visit.sheet)


@require_http_methods(["GET", "POST"])
def correct(request: HttpRequest, key: str, number: int) -> HttpResponse:
    visit = visit_to_write(request, key)
    form = form_for(request, visit, number)
    if not 1 <= number <= visit.sheet.deals_played and not form.is_bound:
        raise Http404
    tell(request, visit, store_correction(request, visit, form, number))
    return redirect(visit.sheet) if form.is_valid() else _deal_page(request, visit, form, number)


@require_POST
def take_back(request: HttpRequest, key: str, number: int) -> HttpResponse:
    visit = visit_to_write(request, key)
    sheet, sending = visit.sheet, f"take-back-{request_key(request) or new_key()}"

    def step() -> Step | None:
        logged = lists.deal_take_back(
            sheet=sheet,
            actor=visit.actor,
            number=number,
            replaces=deal_seen(request, sheet, number),
            request_key=sending,
        )
        if logged and visit.actor:
            return logged
        # After a double tap too, whose first answer the browser drops.
        undo_url = reverse("deal-put-back", args=[key, sheet.entries.get(request_key=sending).sequence])
        messages.success(
            request, _("Deal %(number)s is taken back.") % {"number": number}, extra_tags=undo_url
        )
        return None

    return simple_step(request, visit, step)


@require_POST
def put_back(request: HttpRequest, key: str, number: int) -> HttpResponse:
    """`number` is the entry's that took the deal back."""
    visit = visit_to_write(request, key)
    return simple_step(
        request, visit, lambda: deal_put_back(sheet=visit.sheet, actor=visit.actor, sequence=number)
    )
