"""What outbox.js asks for. It gets finished pieces of the page, so that it needs to know no rule."""

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, JsonResponse
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from scorekeeper.sheets.access import Visit, visit_to_read, visit_to_write
from scorekeeper.sheets.entry import DEAL_FORMS
from scorekeeper.sheets.outlook import positions_ahead
from scorekeeper.sheets.views import deals
from scorekeeper.sheets.views.context import LIVE_PART, deal_title, entry_context, listing_for, sheet_context


def _state(request: HttpRequest, visit: Visit) -> dict[str, object]:
    context = entry_context(request, visit)
    return {
        "stamp": context["live_etag"],
        "outlook": context["outlook_stamp"],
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
    return JsonResponse(_state(request, visit_to_read(request, key)))


@require_safe
@never_cache
def outlook(request: HttpRequest, key: str) -> JsonResponse:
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
    return JsonResponse({"stamp": context["outlook_stamp"], "deals": coming, "forms": forms})


@require_POST
def send(request: HttpRequest, key: str, number: int) -> JsonResponse:
    """A deal from the outbox is `stored`, `refused` with a `choice` to make, or `denied` to this phone."""
    try:
        visit = visit_to_read(request, key)
        # The answer to its first sending may have been lost, and the list handed in since.
        if deals.was_stored(request, visit.sheet):
            return JsonResponse({"outcome": "stored", "state": _state(request, visit)})
        visit.to_write()
    except PermissionDenied as denial:
        return JsonResponse({"outcome": "denied", "notice": str(denial)}, status=403)
    except Http404:
        notice = _("This phone can no longer open the list. Ask the desk for the table's code.")
        return JsonResponse({"outcome": "denied", "notice": notice}, status=404)
    form = deals.form_for(request, visit, number)
    if "replaces" in request.POST:
        deals.store_correction(request, visit, form, number)
    else:
        deals.store_deal(request, visit, form, number)
    if not form.errors:
        return JsonResponse({"outcome": "stored", "state": _state(request, visit)})
    if deals.is_same_deal(visit.sheet, form, number):
        return JsonResponse({"outcome": "stored", "notice": deals.SAME_DEAL, "state": _state(request, visit)})
    context = deals.deal_context(request, visit, form, number)
    # With the list at its end, the deal keeps its number, in case the desk opens the list again.
    context |= {"clash": "row" in context, "number": number if visit.sheet.finished else form.position.number}
    choice = render_to_string("sheets/choice.html", context, request)
    answer = {"outcome": "refused", "choice": choice, "state": _state(request, visit)}
    return JsonResponse(answer, status=409 if context["clash"] else 400)
