"""What outbox.js asks for. It gets finished pieces of the page, so that it needs to know no rule."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, JsonResponse
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from scorekeeper.engines.errors import RuleError
from scorekeeper.sheets.actions.entry import DEAL_FORMS
from scorekeeper.sheets.models import Verdict
from scorekeeper.sheets.queries.access import Visit, visit_even_if_removed, visit_to_write
from scorekeeper.sheets.queries.coming_deals import positions_ahead, takes_deals
from scorekeeper.sheets.queries.listing import Listing
from scorekeeper.sheets.services import late, lists
from scorekeeper.sheets.views import deals
from scorekeeper.sheets.views.context import (
    LIVE_PART,
    deal_title,
    entry_context,
    is_editable,
    listing_for,
    sheet_context,
)
from scorekeeper.web.wording import faces_of


def _state(request: HttpRequest, visit: Visit) -> dict[str, object]:
    context = entry_context(request, visit)
    return {
        "stamp": context["live_etag"],
        "comingStamp": context["coming_stamp"],
        "token": get_token(request),
        "last": render_to_string("sheets/last_deal.html", context, request),
        "tools": {
            "stamp": context["tools_stamp"],
            "html": render_to_string("sheets/own_tools.html", context, request),
        },
        "list": render_to_string(LIVE_PART, context, request),
        "next": render_to_string("sheets/next_deal.html", context, request),
    }


@require_safe
@never_cache
def state(request: HttpRequest, key: str) -> JsonResponse:
    return JsonResponse(_state(request, visit_even_if_removed(request, key)))


@require_safe
@never_cache
def coming_deals(request: HttpRequest, key: str) -> JsonResponse:
    """Each deal's title, and which of the few different `forms` follows which dealer."""
    visit = visit_to_write(request, key)
    listing = listing_for(request, visit)
    context = sheet_context(request, visit, listing) | {"ahead": True}
    forms: dict[str, str] = {}
    coming = []
    for number, positions in enumerate(positions_ahead(visit.sheet, listing.result), 1):
        after = {}
        for last_dealer, position in positions.items():
            name = after[last_dealer] = f"{position.dealer} {position.playing} {position.present}"
            if name not in forms:
                form = DEAL_FORMS[visit.sheet.game](
                    None, position=position, rules=listing.result.rules, words=listing.words
                )
                page = context | {"form": form, "dealer": listing.name(position.dealer)}
                forms[name] = render_to_string("sheets/next_deal.html", page, request)
        coming.append({"title": deal_title(visit.sheet, number), "after": after})
    return JsonResponse({"stamp": context["coming_stamp"], "deals": coming, "forms": forms})


@require_POST
def send(request: HttpRequest, key: str, number: int) -> JsonResponse:
    """A deal from the outbox is `stored`, `refused` with a `choice` to make, or `denied` to this phone.

    One that is kept for the desk counts as stored: the phone can let go of it.
    """
    try:
        visit = visit_even_if_removed(request, key)
        # The answer to its first sending may have been lost, and the list handed in since.
        if deals.was_stored(request, visit.sheet):
            return _stored(request, visit)
        if _comes_late(visit):
            return _keep_for_the_desk(request, visit, number)
        visit.to_write()
    except PermissionDenied as denial:
        return _denied(str(denial), 403)
    except Http404:
        return _denied(_("This phone can no longer open the list. Ask for its new code or link."), 404)
    form = deals.form_for(request, visit, number)
    if _is_to_replace(request):
        deals.store_correction(request, visit, form, number)
    else:
        deals.store_deal(request, visit, form, number)
    if not form.errors:
        return _stored(request, visit)
    return _refused(request, visit, deals.deal_context(request, visit, form, number), number)


def _is_to_replace(request: HttpRequest) -> bool:
    """Both buttons of a choice send `replaces`, so only the button's own word overwrites a deal."""
    return request.POST.get("choice") == "replace"


def _comes_late(visit: Visit) -> bool:
    sheet = visit.sheet
    is_closed = not is_editable(visit) or sheet.from_paper or "closed" in sheet.record
    return bool(sheet.event_id and (visit.has_link or visit.actor) and is_closed and takes_deals(sheet))


def _keep_for_the_desk(request: HttpRequest, visit: Visit, number: int) -> JsonResponse:
    try:
        draft = late.as_if_taken(visit.sheet, late.late_deals(visit.sheet, Verdict.WAITING))
    except RuleError:
        return _denied(_("The list has changed too much to take these deals. Show them at the desk."), 409)
    listing = Listing(draft, faces_of(request), internal=True)
    form = deals.form_on(request, listing, number)
    if form.is_valid():
        with form.showing_refusals():
            lists.check_company(draft, request.POST.get("company", ""))
            late.late_deal_keep(
                sheet=visit.sheet,
                number=number,
                deal=form.deal(),
                request_key=deals.request_key(request),
                replaces=deals.deal_seen(request, draft, number) if _is_to_replace(request) else None,
            )
            return _stored(request, visit)
    context = {"sheet": draft, "listing": listing, "words": listing.words}
    return _refused(request, visit, context | deals.form_context(listing, form, number), number)


def _stored(request: HttpRequest, visit: Visit) -> JsonResponse:
    return JsonResponse({"outcome": "stored", "state": _state(request, visit)})


def _denied(notice: str, status: int) -> JsonResponse:
    return JsonResponse({"outcome": "denied", "notice": notice}, status=status)


def _refused(request: HttpRequest, visit: Visit, context: dict[str, Any], number: int) -> JsonResponse:
    # With the list at its end, the deal keeps its number, in case the desk opens the list again.
    context["number"] = number if context["sheet"].finished else context["form"].position.number
    context["clash"] = "row" in context
    choice = render_to_string("sheets/choice.html", context, request)
    answer = {"outcome": "refused", "choice": choice, "state": _state(request, visit)}
    return JsonResponse(answer, status=409 if context["clash"] else 400)
