"""What the templates of a sheet are given."""

import hashlib
import json

from django.http import HttpRequest
from django.utils.translation import gettext as _

from scorekeeper.engines.cards import FACES
from scorekeeper.sheets.actions.entry import DEAL_FORMS
from scorekeeper.sheets.models import Sheet, new_key
from scorekeeper.sheets.queries.access import Visit
from scorekeeper.sheets.queries.coming_deals import horizon
from scorekeeper.sheets.queries.listing import Listing, names_shown
from scorekeeper.web.live import Context, etag_for
from scorekeeper.web.wording import faces_of

LIVE_PART = "sheets/list.html"


def fingerprint(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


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
    stage = [sheet.has_results, sheet.finished, sheet.from_paper, "closes_after" in sheet.contents]
    return fingerprint([stage, is_editable(visit), str(sheet.date), sheet.note, sheet.names])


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


def sheet_context(request: HttpRequest, visit: Visit, listing: Listing | None = None) -> Context:
    listing = listing or listing_for(request, visit)
    return {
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


def entry_context(request: HttpRequest, visit: Visit) -> Context:
    """With an empty form for the next deal, if there is one and the visitor may enter it."""
    listing = listing_for(request, visit)
    context, result = sheet_context(request, visit, listing), listing.result
    if result.upcoming and context["editable"]:
        form_class = DEAL_FORMS[visit.sheet.game]
        context |= {
            "form": form_class(None, position=result.upcoming, rules=result.rules, words=listing.words),
            "title": deal_title(visit.sheet, result.upcoming.number),
            "dealer": listing.dealer,
        }
    return context
