"""Deals that reach a tournament's list when it takes no more. They count once the desk has taken them."""

from collections.abc import Sequence
from copy import copy
from typing import Any

from scorekeeper.audit.journal import Journal, journal
from scorekeeper.base.errors import Conflict
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.records import score_record
from scorekeeper.sheets.models import EntryKind, LateDeal, Sheet, Verdict
from scorekeeper.sheets.queries.changes import Change
from scorekeeper.sheets.services.ledger import append
from scorekeeper.sheets.services.lists import NO_TOTALS, check_number, check_unchanged, table_change

# Far more than a table plays, and few enough that a code gone astray cannot fill the disk.
MOST_KEPT = 500


def late_deals(sheet: Sheet, verdict: Verdict | None = None) -> list[LateDeal]:
    deals = LateDeal.objects.filter(sheet_key=sheet.key) if sheet.event_id else []
    return [deal for deal in deals if verdict in (None, deal.verdict)]


def deals_before_totals(sheet: Sheet) -> list[Any]:
    """The list's deals, or those that its totals from paper stand in place of."""
    if not sheet.from_paper:
        return sheet.deals
    changes = (Change(**entry.change) for entry in sheet.entries.reverse())
    typing = (each for each in changes if each.after.get("totals") and not each.before.get("totals"))
    return list(next(typing, Change()).removed)


def _placing(deals: Sequence[Any], late: LateDeal) -> Change:
    """In place of the deal that has its number, or else at the end."""
    at = min(late.number - 1, len(deals))
    return Change(at, deals[at : at + 1], [late.deal])


def as_if_taken(sheet: Sheet, waiting: Sequence[LateDeal]) -> Sheet:
    """An open copy of the list, not to be stored."""
    contents = {name: value for name, value in sheet.contents.items() if name not in NO_TOTALS}
    contents.pop("closes_after", None)
    contents["deals"] = deals_before_totals(sheet)
    for late in waiting:
        contents = _placing(contents["deals"], late).applied_to(contents)
    draft = copy(sheet)
    draft.contents, draft.deals_played, draft.from_paper = contents, len(contents["deals"]), False
    draft.seat_list = sheet.seat_list
    draft.finished = score_record(draft.record).finished
    return draft


def late_deal_keep(
    *, sheet: Sheet, number: int, deal: object, request_key: str, replaces: object = None
) -> None:
    """It is judged as any deal is, behind those that wait already. `replaces` makes it a correction."""
    assert sheet.event
    with journal(sheet.event, None, even_if_finished=True, results_only=True):
        kept = late_deals(sheet)
        if request_key and any(each.request_key == request_key for each in kept):
            return
        if len(kept) >= MOST_KEPT:
            raise Conflict("too-many", _("The desk holds too many deals from this table. Ask there."))
        waiting = [each for each in kept if each.verdict == Verdict.WAITING]
        draft = as_if_taken(sheet, waiting)
        if replaces is None:
            check_number(draft, number)
        else:
            check_unchanged(draft, number, replaces)
        late = LateDeal(
            event=sheet.event, sheet_key=sheet.key, number=number, deal=deal, request_key=request_key
        )
        as_if_taken(sheet, [*waiting, late])
        late.save()


def write_late_deals(log: Journal, sheet: Sheet, waiting: Sequence[LateDeal]) -> None:
    """They take the place of totals from paper, and a list that was closed closes after them."""
    if sheet.from_paper:
        change = Change.on(sheet.contents, add=deals_before_totals(sheet), **NO_TOTALS)
        append(sheet, EntryKind.TAKE_BACK, change, actor=log.actor, log=log)
    if "closes_after" in sheet.contents:
        last = max(sheet.contents["closes_after"], as_if_taken(sheet, waiting).deals_played)
        table_change(sheet, log.actor, log, closes_after=last)
    for late in waiting:
        change = _placing(sheet.deals, late)
        if change.removed != change.added:
            kind = EntryKind.CORRECTION if change.removed else EntryKind.DEAL
            append(sheet, kind, change, actor=log.actor, log=log, deal_number=change.at + 1)
