"""Putting back a deal that was taken back or corrected. A table has no log in which to undo that."""

from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Member
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.records import score_record
from scorekeeper.sheets.models import Entry, EntryKind, Sheet
from scorekeeper.sheets.queries.changes import Change, Contents
from scorekeeper.sheets.services.ledger import append, sheet_locked
from scorekeeper.sheets.services.lists import log_at_table, stored_request


def may_put_back(entry: Entry, actor: Member | None) -> bool:
    """A table cannot undo what the desk has done."""
    is_the_desks = bool(entry.author and entry.sheet.event_id)
    removes_a_deal = entry.kind in (EntryKind.TAKE_BACK, EntryKind.CORRECTION) and entry.deal_number
    return bool(removes_a_deal and (actor or not is_the_desks))


def put_back_key(entry: Entry) -> str:
    return f"put-back-{entry.sequence}"


def deal_put_back(*, sheet: Sheet, actor: Member | None, sequence: int) -> Step | None:
    """Deals entered since stay, provided that they keep their dealers and their points."""
    with sheet_locked(sheet, actor) as log:
        entries = [entry for entry in sheet.entries.all() if entry.sequence <= sequence]
        if not entries or entries[-1].sequence != sequence or not may_put_back(entries[-1], actor):
            raise Conflict("cannot-undo", _("This step cannot be undone."))
        entry, key = entries[-1], put_back_key(entries[-1])
        if stored_request(sheet, key):
            return None
        left: Contents = {}
        for each in entries:
            left = Change(**each.change).applied_to(left)
        reversal, kept = Change(**entry.change).reversed(), left.get("deals", [])
        if sheet.deals[: len(kept)] != kept or not _later_deals_stand(sheet, reversal, len(kept)):
            text = _(
                "Deal %(number)s cannot be put back, since later entries build on the list without it.",
                number=entry.deal_number,
            )
            raise Conflict("overtaken", text)
        append(
            sheet,
            EntryKind.UNDO,
            reversal,
            actor=actor,
            log=log,
            deal_number=entry.deal_number,
            request_key=key,
        )
        return log_at_table(log, sheet, _("deal %(number)s is put back.", number=entry.deal_number))


def _later_deals_stand(sheet: Sheet, reversal: Change, older: int) -> bool:
    def scores(contents: Contents, first: int) -> list[object]:
        rows = score_record(sheet.record_with(contents)).rows[first:]
        return [(row.position.dealer, row.scored.points) for row in rows]

    gained = len(reversal.added) - len(reversal.removed)
    return scores(sheet.contents, older) == scores(reversal.applied_to(sheet.contents), older + gained)
