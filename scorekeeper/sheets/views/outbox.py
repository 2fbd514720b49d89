"""Takes what has waited in a phone's outbox: a deal, or whatever else its `choice` names."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.engines import phrases
from scorekeeper.engines.errors import RuleError
from scorekeeper.sheets.actions.entry.base import naming_the_deal
from scorekeeper.sheets.models import Verdict, new_key
from scorekeeper.sheets.queries.access import Visit, visit_even_if_removed
from scorekeeper.sheets.queries.coming_deals import takes_deals
from scorekeeper.sheets.queries.glance import glance_expected
from scorekeeper.sheets.queries.listing import Listing
from scorekeeper.sheets.services import handing_in, late, lists
from scorekeeper.sheets.views import deals
from scorekeeper.sheets.views.context import is_editable, listing_for
from scorekeeper.sheets.views.keeping import state_of
from scorekeeper.sheets.views.sheet import tell
from scorekeeper.sheets.views.table_mates import as_seen_by, share_state
from scorekeeper.web.wording import faces_of, say

# Both buttons of a question send `replaces`, so only a button's own word changes a stored deal.
_WITH_A_FORM = ("replace", "insert")
_WITHOUT_A_FORM = ("take-back", "confirm")


@require_POST
def send(request: HttpRequest, key: str, number: int) -> JsonResponse:
    """It is `stored`, `refused` with a `choice` to make, or `denied` to this phone.

    A deal that is kept for the desk counts as stored: the phone can let go of it.
    """
    choice = request.POST.get("choice")
    try:
        visit = visit_even_if_removed(request, key)
        # The answer to its first sending may have been lost, and the list handed in since.
        if deals.was_stored(request, visit.sheet) or (choice == "confirm" and visit.sheet.confirmed):
            return _stored(request, visit)
        if _comes_late(visit, is_a_change=bool(choice) and number <= visit.sheet.deals_played):
            return _keep_for_the_desk(request, visit, number)
        visit.to_write()
    except PermissionDenied as denial:
        return _denied(str(denial), 403)
    except Http404:
        return _denied(_("This phone can no longer open the list. Ask for its new code or link."), 404)
    if choice in _WITHOUT_A_FORM:
        try:
            tell(request, visit, _take_step(request, visit, number))
        except RuleError as error:
            return _step_refused(
                request, visit, number, naming_the_deal(error).text.render(listing_for(request, visit).words)
            )
        return _stored(request, visit)
    # As it was before the seats were read. Storing reads it again.
    event_stamp = visit.sheet.event.stamp if visit.sheet.event and visit.has_link else None
    form = deals.form_for(request, visit, number)
    if choice in _WITH_A_FORM:
        tell(request, visit, deals.store_change(request, visit, form, number, deals.request_key(request)))
    else:
        deals.store_deal(request, visit, form, number)
    if not form.errors:
        return _stored(request, visit, event_stamp)
    return _refused(request, visit, deals.deal_context(request, visit, form, number), number)


def _take_step(request: HttpRequest, visit: Visit, number: int) -> Step | None:
    sheet = visit.sheet
    if request.POST["choice"] == "take-back":
        return deals.take_deal_back(request, visit, number, deals.request_key(request) or new_key())
    # The phone cannot know which version its own waiting deals make, but it knows what the table saw.
    totals = ",".join(str(seat.total) for seat in sheet.seat_list)
    if (number, request.POST.get("totals")) != (sheet.deals_played, totals):
        raise Conflict(
            "list-changed", phrases.gettext("The list has been changed since. Look at it again first.")
        )
    return handing_in.sheet_confirm(sheet=sheet, actor=visit.actor, version=sheet.version)


def _comes_late(visit: Visit, *, is_a_change: bool) -> bool:
    """A list that has merely run out of time can still be corrected and confirmed."""
    sheet = visit.sheet
    is_closed = not is_editable(visit) or sheet.from_paper or ("closed" in sheet.record and not is_a_change)
    return bool(sheet.event_id and (visit.has_link or visit.actor) and is_closed and takes_deals(sheet))


def _keep_for_the_desk(request: HttpRequest, visit: Visit, number: int) -> JsonResponse:
    choice = request.POST.get("choice")
    only_the_desk = phrases.gettext("This list takes no more changes from the table. Ask at the desk.")
    if choice in _WITHOUT_A_FORM:
        return _step_refused(request, visit, number, say(only_the_desk))
    try:
        draft = late.as_if_taken(visit.sheet, late.late_deals(visit.sheet, Verdict.WAITING))
    except RuleError:
        return _denied(_("The list has changed too much to take these deals. Show them at the desk."), 409)
    listing = Listing(draft, faces_of(request), internal=True)
    form = deals.form_on(request, listing, number)
    if form.is_valid():
        with form.showing_refusals():
            if choice == "insert":
                raise Conflict("only-the-desk", only_the_desk)
            lists.check_company(draft, request.POST.get("company", ""))
            late.late_deal_keep(
                sheet=visit.sheet,
                number=number,
                deal=form.deal(),
                request_key=deals.request_key(request),
                replaces=deals.deal_seen(request, listing, number) if choice == "replace" else None,
            )
            return _stored(request, visit)
    context = {"sheet": draft, "listing": listing, "words": listing.words}
    late_only = {"comes_late": True, "surplus": None}
    return _refused(request, visit, context | deals.form_context(listing, form, number) | late_only, number)


def _stored(request: HttpRequest, visit: Visit, event_stamp: str | None = None) -> JsonResponse:
    state = state_of(request, visit)
    if event_stamp:
        state["glance"] = seen = as_seen_by(request, glance_expected(visit.sheet, event_stamp))
        share_state(seen, state)
    answer = {"outcome": "stored", "state": state}
    if request.POST.get("choice"):
        context = {"sheet": visit.sheet, "told": list(messages.get_messages(request))}
        answer["told"] = render_to_string("sheets/told.html", context, request)
    return JsonResponse(answer)


def _denied(notice: str, status: int) -> JsonResponse:
    return JsonResponse({"outcome": "denied", "notice": notice}, status=status)


def _step_refused(request: HttpRequest, visit: Visit, number: int, reason: str) -> JsonResponse:
    context = {"reason": reason, "choice": request.POST["choice"], "number": number}
    choice = render_to_string("sheets/step_refused.html", context, request)
    return JsonResponse(
        {"outcome": "refused", "choice": choice, "state": state_of(request, visit)}, status=409
    )


def _refused(request: HttpRequest, visit: Visit, context: dict[str, Any], number: int) -> JsonResponse:
    # With the list at its end, the deal keeps its number, in case the desk opens the list again.
    context["number"] = number if context["sheet"].finished else context["form"].position.number
    context["clash"] = "row" in context
    choice = render_to_string("sheets/choice.html", context, request)
    answer = {"outcome": "refused", "choice": choice, "state": state_of(request, visit)}
    return JsonResponse(answer, status=409 if context["clash"] else 400)
