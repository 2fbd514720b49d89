"""What the templates of a sheet are given."""

import hashlib
import json
from collections.abc import Mapping
from functools import lru_cache, partial

from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils.translation import gettext as _

from scorekeeper.engines.cards import FACES
from scorekeeper.engines.deals import Position
from scorekeeper.engines.games import GAMES
from scorekeeper.sheets.actions.entry import DEAL_FORMS
from scorekeeper.sheets.actions.entry.base import DealForm
from scorekeeper.sheets.actions.entry.tables import place_name, timeless
from scorekeeper.sheets.actions.entry.tables.skat.judge import bocks_after
from scorekeeper.sheets.actions.entry.tables.steps import figures_of
from scorekeeper.sheets.models import Sheet, new_key
from scorekeeper.sheets.queries.access import Visit
from scorekeeper.sheets.queries.coming_deals import horizon, takes_deals
from scorekeeper.sheets.queries.listing import Listing, names_shown
from scorekeeper.web.live import Context, etag_for
from scorekeeper.web.wording import faces_of, wording

LIVE_PART = "sheets/list.html"


def fingerprint(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def marks_of(deal: Mapping[str, object]) -> list[str]:
    """It stays the same deal when it is given its dealer because the one before it is taken back."""
    undealt = {name: value for name, value in deal.items() if name != "dealer"}
    return [fingerprint(deal), *([fingerprint(undealt)] if "dealer" in deal else [])]


def is_editable(visit: Visit) -> bool:
    event = visit.sheet.event
    return visit.may_write and not (event and event.finished)


def _coming_stamp(visit: Visit) -> str:
    """Of all that the forms to come depend on."""
    sheet = visit.sheet
    names = names_shown(sheet, internal=visit.sees_names)
    return fingerprint(
        [names, sheet.company, sheet.game, sheet.rules, sheet.contents.get("changes"), horizon(sheet)]
    )


def _tools_stamp(visit: Visit) -> str:
    sheet = visit.sheet
    has_begun = visit.may_direct and sheet.has_results
    stage = [has_begun, sheet.finished, sheet.from_paper, "closes_after" in sheet.contents]
    return fingerprint(
        [stage, sheet.pk is None, is_editable(visit), str(sheet.date), sheet.note, sheet.names]
    )


def sheet_stamp(visit: Visit) -> str:
    """Not the event's stamp, which would have every phone in the hall fetch its list after every deal."""
    sheet = visit.sheet
    access = [is_editable(visit), visit.may_direct, visit.why_not, visit.late_numbers]
    return fingerprint(
        [_coming_stamp(visit), sheet.contents, sheet.version, sheet.confirmed, sheet.acceptance, access]
    )


def listing_for(request: HttpRequest, visit: Visit) -> Listing:
    return Listing(visit.sheet, faces_of(request), internal=visit.sees_names)


def deal_title(sheet: Sheet, number: int) -> str:
    title = _("Deal %(number)s of %(length)s") if sheet.length else _("Deal %(number)s")
    return title % {"number": number, "length": sheet.length}


@lru_cache(maxsize=100)
def _blank_form(game: str, rules: str, position: Position) -> DealForm:
    """Only to be asked what it would send. Making a form takes longer than scoring a list."""
    nameless = wording([""] * position.seats)
    read = GAMES[game].read_rules(json.loads(rules))
    return DEAL_FORMS[game](None, position=position, rules=read, words=nameless)


def _rows_to_work_on(listing: Listing) -> list[dict[str, object]]:
    """The stored deals, as a phone needs them to correct one and to add the list up again."""
    sheet, result = listing.sheet, listing.result
    forms: dict[tuple[int, ...], DealForm] = {}
    rows: list[dict[str, object]] = []
    for deal, row in zip(sheet.deals, result.rows, strict=True):
        position = row.position
        if position.present not in forms:
            forms[position.present] = _blank_form(sheet.game, json.dumps(sheet.rules), timeless(position))
        rows.append(
            {
                "marks": marks_of(deal),
                "place": place_name(position),
                "taps": forms[position.present].sent_for(row.outcome),
                "figures": figures_of(result.game, row.scored),
                "bocks": bocks_after(row.scored),
                "isRecorded": "moves" in deal,
            }
        )
    return rows


def list_state(request: HttpRequest, visit: Visit, listing: Listing, context: Context) -> dict[str, object]:
    """What the scripts know of the list, beside its HTML. It has `rows` only for one who can change them."""
    sheet, upcoming = visit.sheet, listing.result.upcoming
    is_open = context["editable"] and takes_deals(sheet) and not sheet.from_paper
    return {
        "stamp": context["live_etag"],
        "comingStamp": context["coming_stamp"],
        "toolsStamp": context["tools_stamp"],
        "token": get_token(request) if visit.may_write or visit.has_link else "",
        "rows": _rows_to_work_on(listing) if is_open else None,
        "upcoming": {"number": upcoming.number, "place": place_name(upcoming)}
        if upcoming and is_open
        else None,
        "length": sheet.length,
        "closesAfter": sheet.contents.get("closes_after"),
    }


def sheet_context(request: HttpRequest, visit: Visit, listing: Listing | None = None) -> Context:
    listing = listing or listing_for(request, visit)
    context: Context = {
        "visit": visit,
        "sheet": visit.sheet,
        "event_table": visit.event_table,
        "listing": listing,
        "list_template": DEAL_FORMS[visit.sheet.game].list_template,
        "words": listing.words,
        "editable": is_editable(visit),
        "late": visit.late_numbers if visit.sees_names else {},
        "all_faces": FACES,
        "request_key": request.POST.get("request_key") or new_key(),
        "live_part": LIVE_PART,
        "live_etag": etag_for(sheet_stamp(visit)),
        "coming_stamp": _coming_stamp(visit),
        "tools_stamp": _tools_stamp(visit),
    }
    return context | {"list_state": partial(list_state, request, visit, listing, context)}


def entry_context(request: HttpRequest, visit: Visit) -> Context:
    """With an empty form for the next deal, if there is one and the visitor may enter it."""
    listing = listing_for(request, visit)
    return sheet_context(request, visit, listing) | next_form(visit, listing)


def next_form(visit: Visit, listing: Listing) -> Context:
    result, form_class = listing.result, DEAL_FORMS[visit.sheet.game]
    if not (result.upcoming and is_editable(visit)):
        return {}
    return {
        "form": form_class(None, position=result.upcoming, rules=result.rules, words=listing.words),
        "title": deal_title(visit.sheet, result.upcoming.number),
        "dealer": listing.dealer,
    }
