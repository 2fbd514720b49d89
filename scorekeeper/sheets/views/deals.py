"""Entering, correcting, putting in and taking back a deal."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from scorekeeper.audit.models import Step
from scorekeeper.base.numbers import number_in
from scorekeeper.clubs.lookups import values_by
from scorekeeper.engines.deals import Position
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import joined
from scorekeeper.engines.records import score_record
from scorekeeper.engines.results import Row
from scorekeeper.sheets.actions.entry import DEAL_FORMS
from scorekeeper.sheets.actions.entry.base import Deal, DealForm
from scorekeeper.sheets.models import LateDeal, Sheet, new_key
from scorekeeper.sheets.queries.access import Visit, visit_to_write
from scorekeeper.sheets.queries.coming_deals import takes_deals
from scorekeeper.sheets.queries.listing import Listing, gains_of
from scorekeeper.sheets.services import lists
from scorekeeper.sheets.services.putting_back import deal_put_back
from scorekeeper.sheets.views.context import deal_title, fingerprint, listing_for, marks_of, sheet_context
from scorekeeper.sheets.views.sheet import simple_step, tell
from scorekeeper.web.live import Context

_CHANGED = object()


def deal_seen(request: HttpRequest, listing: Listing, number: int) -> object:
    """The deal that the form was showing, or something that equals no deal if it has been replaced.

    A phone names a deal that was still waiting by its taps, and any other by its mark.
    """
    sheet, seen = listing.sheet, request.POST.get("replaces")
    if not 1 <= number <= sheet.deals_played:
        return _CHANGED
    if "replaces_taps" in request.POST:
        form = _form_with(QueryDict(request.POST["replaces_taps"]), listing, _position(listing, number))
        with suppress(RuleError):
            seen = fingerprint(form.deal()) if form.is_valid() else None
    deal = sheet.deals[number - 1]
    return deal if seen in marks_of(deal) else _CHANGED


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
    data = request.POST if request.method == "POST" else None
    deal = rows[number - 1].outcome if 1 <= number <= len(rows) else None
    return _form_with(data, listing, _position(listing, number), deal)


def _form_with(
    data: QueryDict | None, listing: Listing, position: Position, deal: Mapping[str, object] | None = None
) -> DealForm:
    form_class = DEAL_FORMS[listing.sheet.game]
    return form_class(data, position=position, rules=listing.result.rules, words=listing.words, deal=deal)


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


def store_change(
    request: HttpRequest, visit: Visit, form: DealForm, number: int, key: str = ""
) -> Step | None:
    """In place of deal `number`, or before it. A refusal becomes one of the form's errors."""
    if form.is_valid():
        with form.showing_refusals():
            sheet, listing = visit.sheet, listing_for(request, visit)
            lists.check_company(sheet, request.POST.get("company", ""))
            seen = deal_seen(request, listing, number)
            if request.POST.get("choice") == "insert":
                return lists.deals_insert(
                    sheet=sheet,
                    actor=visit.actor,
                    number=number,
                    deals=[form.deal(), *_deals_behind(request, listing, form.position)],
                    before=seen,
                    request_key=request_key(request),
                )
            # Saved as it stands, a recorded deal keeps its cards.
            if not (form.replaces_recording and form.is_as_stored()):
                return lists.deal_correct(
                    sheet=sheet,
                    actor=visit.actor,
                    number=number,
                    deal=form.deal(),
                    replaces=seen,
                    request_key=key,
                    shortens_version=number_in(request.POST, "shortens"),
                )
    return None


def _deals_behind(request: HttpRequest, listing: Listing, first: Position) -> Iterator[Deal]:
    """Those that waited behind the first on its phone, and go in with it."""
    for number, taps in enumerate(request.POST.getlist("behind"), first.number + 1):
        form = _form_with(QueryDict(taps), listing, first)
        try:
            if not form.is_valid():
                raise RuleError(
                    "bad-form", joined(str(each) for errors in form.errors.values() for each in errors)
                )
            yield form.deal()
        except RuleError as error:
            error.deal = number
            raise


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
        "is_twin": bool(taken and taken.code == "deal-twin"),
        "inserting": form.data.get("choice") == "insert",
        "surplus": _surplus(form, sheet) if form.data.get("choice") != "insert" else None,
    }


def _surplus(form: DealForm, sheet: Sheet) -> dict[str, int] | None:
    """The deals that a correction would put past the end of the list."""
    first = form.refusal.deal if form.refusal and form.refusal.code == "list-over" else None
    if first and form.position.number < first <= sheet.deals_played:
        return {"first": first, "last": sheet.deals_played, "count": sheet.deals_played - first + 1}
    return None


def deal_context(request: HttpRequest, visit: Visit, form: DealForm, number: int) -> Context:
    listing = listing_for(request, visit)
    context = sheet_context(request, visit, listing) | form_context(listing, form, number)
    if isinstance(row := context.get("row"), Row):
        context["entry"] = visit.sheet.entries.filter(deal_number=row.position.number).last()
    return context


def _deal_page(request: HttpRequest, visit: Visit, form: DealForm, number: int) -> HttpResponse:
    context = deal_context(request, visit, form, number)
    context["clash"] = context.get("taken") or context.get("inserting")
    template = "sheets/deal.html" if "row" in context else "sheets/sheet.html"
    return render(
        request, template, context, status=409 if context.get("taken") else 400 if form.errors else 200
    )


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
            if number < sheet.deals_played:
                score_record(record | {"deals": [*deals, *sheet.deals[number:]]})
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
    tell(request, visit, store_change(request, visit, form, number))
    return redirect(visit.sheet) if form.is_valid() else _deal_page(request, visit, form, number)


def take_deal_back(request: HttpRequest, visit: Visit, number: int, key: str) -> Step | None:
    sheet = visit.sheet
    seen = deal_seen(request, listing_for(request, visit), number)
    step = lists.deal_take_back(sheet=sheet, actor=visit.actor, number=number, replaces=seen, request_key=key)
    if step and visit.actor:
        return step
    # After a double tap too, whose first answer the browser drops.
    undo_url = reverse("deal-put-back", args=[sheet.key, sheet.entries.get(request_key=key).sequence])
    messages.success(request, _("Deal %(number)s is taken back.") % {"number": number}, extra_tags=undo_url)
    return None


@require_POST
def take_back(request: HttpRequest, key: str, number: int) -> HttpResponse:
    visit, sending = visit_to_write(request, key), f"take-back-{request_key(request) or new_key()}"
    return simple_step(request, visit, lambda: take_deal_back(request, visit, number, sending))


@require_POST
def put_back(request: HttpRequest, key: str, number: int) -> HttpResponse:
    """`number` is the entry's that took the deal back."""
    visit = visit_to_write(request, key)
    return simple_step(
        request, visit, lambda: deal_put_back(sheet=visit.sheet, actor=visit.actor, sequence=number)
    )
