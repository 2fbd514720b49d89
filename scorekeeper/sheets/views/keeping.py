"""What a list's page reads while it is open. It gets finished HTML and tables, and needs to know no rule."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from scorekeeper.engines.deals import Position
from scorekeeper.sheets.actions.entry import DEAL_FORMS
from scorekeeper.sheets.actions.entry.tables import place_name, tables_for
from scorekeeper.sheets.queries.access import Visit, visit_even_if_removed, visit_to_write
from scorekeeper.sheets.queries.coming_deals import deals_ahead
from scorekeeper.sheets.queries.glance import glance_at
from scorekeeper.sheets.views.context import (
    LIVE_PART,
    deal_title,
    list_state,
    listing_for,
    next_form,
    sheet_context,
    sheet_stamp,
)
from scorekeeper.sheets.views.table_mates import as_seen_by, shared_state
from scorekeeper.web.live import etag_for

# Three rounds of bock can begin with each of five deals.
_MOST_BOCKS = 15
_COMPACT = {"separators": (",", ":"), "ensure_ascii": False}


def _stamps_held(request: HttpRequest) -> list[str]:
    return request.headers.get("X-Has", "").split()


def state_of(request: HttpRequest, visit: Visit) -> dict[str, object]:
    """Without the next form or the tools, if the page has their stamps."""
    listing, has = listing_for(request, visit), _stamps_held(request)
    context = sheet_context(request, visit, listing)
    state = list_state(request, visit, listing, context)
    parts = {"last": "sheets/last_deal.html", "list": LIVE_PART, "offer": "sheets/offer.html"}
    if context["coming_stamp"] not in has:
        context |= next_form(visit, listing)
        parts["next"] = "sheets/next_deal.html"
    if context["tools_stamp"] not in has:
        html = render_to_string("sheets/own_tools.html", context, request)
        state["tools"] = {"stamp": context["tools_stamp"], "html": html}
    return state | {name: render_to_string(part, context, request) for name, part in parts.items()}


def _news(request: HttpRequest, key: str, glance: str) -> dict[str, object] | None:
    has = _stamps_held(request)
    if shared := shared_state(request, glance, has):
        return None if shared["stamp"] in has else shared
    visit = visit_even_if_removed(request, key)
    return None if etag_for(sheet_stamp(visit)) in has else state_of(request, visit)


@require_safe
@never_cache
def state(request: HttpRequest, key: str) -> HttpResponse:
    """204 if the page has the list's stamp, or the `X-Glance` of its last poll, which costs less."""
    has, found = _stamps_held(request), glance_at(key)
    glance = as_seen_by(request, found) if found else ""
    news = None if glance in has else _news(request, key, glance)
    response = JsonResponse(news, json_dumps_params=_COMPACT) if news else HttpResponse(status=204)
    response["X-Glance"] = glance
    return response


@require_safe
@never_cache
def coming_deals(request: HttpRequest, key: str) -> JsonResponse:
    return JsonResponse(coming_deals_of(request, visit_to_write(request, key)), json_dumps_params=_COMPACT)


def coming_deals_of(request: HttpRequest, visit: Visit) -> dict[str, object]:
    """For each deal its title, its place by who deals it, and who deals after whom. A form for each place."""
    sheet, listing = visit.sheet, listing_for(request, visit)
    context = sheet_context(request, visit, listing) | {"ahead": True}
    places: dict[str, Position] = {}
    deals: list[dict[str, object]] = []
    for number, (positions, dealers) in enumerate(deals_ahead(sheet, listing.result), 1):
        names = {dealer: place_name(position) for dealer, position in positions.items()}
        places = {names[dealer]: position for dealer, position in positions.items()} | places
        deals.append({"title": deal_title(sheet, number), "places": names, "dealers": dealers})
    if deals and len(deals) == sheet.contents.get("closes_after"):
        deals[-1]["note"] = _("This is the last deal: the list closes after it.")

    def form_at(position: Position) -> str:
        form = DEAL_FORMS[sheet.game](
            None, position=position, rules=listing.result.rules, words=listing.words
        )
        page = context | {"form": form, "dealer": listing.name(position.dealer)}
        return render_to_string("sheets/next_deal.html", page, request)

    return {
        "stamp": context["coming_stamp"],
        "names": listing.names,
        "deals": deals,
        "forms": {name: form_at(position) for name, position in places.items()},
        "tables": tables_for(sheet.game, sheet.rules, places, listing.words),
        "parts": render_to_string("sheets/script_parts.html", context, request),
        "bockNotes": {count: _bock_note(count) for count in range(1, _MOST_BOCKS + 1)},
    }


def _bock_note(bocks: int) -> str:
    return ngettext(
        "Bock: this deal counts double.", "%(bocks)s bocks: this deal is doubled %(bocks)s times.", bocks
    ) % {"bocks": bocks}
