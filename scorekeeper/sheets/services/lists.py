"""What can be done to one list."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Any

from django.utils import timezone

from scorekeeper.audit.journal import Journal
from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.lookups import values_by
from scorekeeper.clubs.models import Member
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import Text, joined, ngettext
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.rotation import MAX_DEALS
from scorekeeper.sheets.models import Entry, EntryKind, Sheet
from scorekeeper.sheets.queries.changes import Change
from scorekeeper.sheets.queries.event_tables import event_table_of
from scorekeeper.sheets.queries.newcomers import with_newcomers_placed
from scorekeeper.sheets.services.ledger import append, locked_as_just_read, sheet_locked

NO_TOTALS: dict[str, Any] = {"totals": None, "passed": None, "to_check": None, "as_written": None}
_TWIN_TIME = timedelta(minutes=1)


class DealTaken(Conflict):
    """Somebody else has entered a deal under this number, or changed it, or entered this very deal."""


def deal_enter(
    *,
    sheet: Sheet,
    actor: Member | None,
    number: int,
    deal: object,
    request_key: str = "",
    device: str = "",
    despite_twin: bool = False,
) -> bool:
    """Add the next deal. False if this very request was stored before, so that nothing is added."""
    with locked_as_just_read(sheet, actor):
        if earlier := stored_request(sheet, request_key):
            if earlier.deal_number == number and earlier.change.get("added") == [deal]:
                return False
            if not 1 <= number <= sheet.deals_played:
                raise Conflict("key-reused", _("This request's key was used for another deal."), deal=number)
        check_number(sheet, number)
        if sheet.record.get("closed"):
            raise RuleError("list-over", _("This list is closed. Open it again to enter deals."), deal=number)
        if device and not despite_twin and not sheet.finished:
            _refuse_twin(sheet, deal, device)
        change = Change(at=number - 1, added=[deal])
        append(
            sheet,
            EntryKind.DEAL,
            change,
            actor=actor,
            deal_number=number,
            request_key=request_key,
            device=device,
        )
        return True


def check_number(sheet: Sheet, number: int) -> None:
    """That a new deal can have it."""
    if 1 <= number <= sheet.deals_played:
        raise DealTaken(
            "deal-taken", _("Deal %(number)s has been entered already.", number=number), deal=number
        )
    if sheet.from_paper:
        raise Conflict("from-paper", _("This list has totals from paper. Take those back to enter deals."))
    if number != sheet.deals_played + 1:
        text = _("The next deal is %(next)s, not %(number)s.", next=sheet.deals_played + 1, number=number)
        raise Conflict("not-next", text, "number", number)


def check_company(sheet: Sheet, seen: str) -> None:
    """`seen` is the company as a form showed it. One who joins leaves the others in their seats."""
    if not sheet.company.startswith(seen):
        text = _("The seats at this table have changed. Check the names in this deal, and save it again.")
        raise Conflict("seats-changed", text)


def _refuse_twin(sheet: Sheet, deal: object, device: str) -> None:
    """Two players who both reach for their phones after a deal would write it twice."""
    if sheet.deals[-1:] != [deal]:
        return
    last = sheet.entries.filter(kind=EntryKind.DEAL, deal_number=sheet.deals_played).last()
    if last and last.device not in ("", device) and timezone.now() - last.created < _TWIN_TIME:
        text = _("Another phone has just saved the same as deal %(number)s.", number=last.deal_number)
        raise DealTaken("deal-twin", text, deal=last.deal_number)


def deal_correct(
    *,
    sheet: Sheet,
    actor: Member | None,
    number: int,
    deal: object,
    replaces: object = None,
    request_key: str = "",
    shortens_version: int | None = None,
) -> Step | None:
    """`replaces` is the deal that the corrector was looking at; if it is no longer there, they are told.

    If the list then ends sooner, its later deals are taken back, provided that it has `shortens_version`.
    """
    with sheet_locked(sheet, actor) as log:
        if stored_request(sheet, request_key) or _deal_at(sheet, number) == deal:
            return None
        check_unchanged(sheet, number, replaces)
        _respect_the_desk(sheet, actor, number)
        change = Change.on(sheet.contents, at=number - 1, remove=1, add=[deal])
        surplus = _deals_past_the_end(sheet, change) if shortens_version == sheet.version else range(0)
        for later in reversed(surplus):
            _respect_the_desk(sheet, actor, later)
            gone = _without_deal(sheet, later)
            append(sheet, EntryKind.TAKE_BACK, gone, actor=actor, log=log, deal_number=later)
        append(
            sheet,
            EntryKind.CORRECTION,
            change,
            actor=actor,
            log=log,
            deal_number=number,
            request_key=request_key,
        )
        text = _("deal %(number)s is corrected.", number=number)
        if surplus:
            text = _(
                "deal %(number)s is corrected, and the deals after deal %(last)s are taken back.",
                number=number,
                last=surplus[0] - 1,
            )
        return log_at_table(log, sheet, text)


def _deals_past_the_end(sheet: Sheet, change: Change) -> range:
    try:
        sheet.result_with(change.applied_to(sheet.contents))
    except RuleError as error:
        if error.code == "list-over" and error.deal:
            return range(error.deal, sheet.deals_played + 1)
    return range(0)


def deals_insert(
    *,
    sheet: Sheet,
    actor: Member | None,
    number: int,
    deals: Sequence[object],
    before: object = None,
    request_key: str = "",
) -> Step | None:
    """Put deals in front of deal `number`, which is `before`. It moves down, and so gets another dealer.

    They go in together, since half-way down the later deal's declarer may be sitting out.
    """
    with sheet_locked(sheet, actor) as log:
        earlier = stored_request(sheet, request_key)
        if earlier and earlier.change.get("added") == deals:
            return None
        check_unchanged(sheet, number, before)
        if sheet.deals_played + len(deals) > sheet.contents.get("closes_after", MAX_DEALS):
            raise RuleError("list-closed", _("This list is closed. Open it again to enter deals."))
        changes = [
            {**each, "deal": each["deal"] + len(deals) * (number < each["deal"] <= sheet.deals_played + 1)}
            for each in sheet.contents.get("changes", [])
        ]
        changes = with_newcomers_placed(sheet, changes, sheet.deals_played + len(deals))
        append(
            sheet,
            EntryKind.DEAL,
            Change.on(sheet.contents, at=number - 1, add=deals, changes=changes or None),
            actor=actor,
            log=log,
            deal_number=number,
            request_key="" if earlier else request_key,
        )
        text = ngettext(
            "a deal is put in as deal %(number)s.",
            "%(count)s deals are put in, from deal %(number)s on.",
            len(deals),
            number=number,
        )
        return log_at_table(log, sheet, text)


def deal_take_back(
    *, sheet: Sheet, actor: Member | None, number: int, replaces: object = None, request_key: str = ""
) -> Step | None:
    with sheet_locked(sheet, actor) as log:
        if stored_request(sheet, request_key):
            return None
        check_unchanged(sheet, number, replaces)
        _respect_the_desk(sheet, actor, number)
        change = _without_deal(sheet, number)
        append(
            sheet,
            EntryKind.TAKE_BACK,
            change,
            actor=actor,
            log=log,
            deal_number=number,
            request_key=request_key,
        )
        return log_at_table(log, sheet, _("deal %(number)s is taken back.", number=number))


def _without_deal(sheet: Sheet, number: int) -> Change:
    """Later deals move up a row, and keep their dealers and their company."""
    if number == sheet.deals_played:
        return Change.on(sheet.contents, at=number - 1, remove=1)
    dealer = sheet.result.rows[number].position.dealer
    changes = [
        {**change, "deal": change["deal"] - (change["deal"] > number)}
        for change in sheet.contents.get("changes", [])
    ]
    changes = with_newcomers_placed(sheet, changes, sheet.deals_played - 1)
    closes_after = sheet.contents.get("closes_after")
    return Change.on(
        sheet.contents,
        at=number - 1,
        remove=2,
        add=[{**sheet.deals[number], "dealer": dealer}],
        changes=changes or None,
        closes_after=closes_after and closes_after - 1,
    )


def totals_change(sheet: Sheet, totals: object, passed: object, *, to_check: bool) -> Change:
    """Totals stand in place of any deals, which stay in the sheet's history."""
    return Change.on(
        sheet.contents, remove=sheet.deals_played, totals=totals, passed=passed, to_check=to_check or None
    )


def totals_enter(
    *,
    sheet: Sheet,
    actor: Member | None,
    totals: Sequence[Mapping[str, object]],
    passed: int | None = None,
    to_check: bool = False,
    version: int | None = None,
) -> Step | None:
    """`version` is the sheet's when the typing began; if others have written since, the typist is told."""
    with sheet_locked(sheet, actor) as log:
        change = totals_change(sheet, totals, passed, to_check=to_check)
        if not change.as_json():
            return None
        if version is not None and version != sheet.version:
            raise Conflict("list-changed", _("Somebody has changed this list while you were typing."))
        before = [seat.total for seat in sheet.seat_list] if sheet.has_results else None
        append(sheet, EntryKind.TOTALS, change, actor=actor, log=log)
        text = _("the totals from paper are in.")
        if before:
            after = joined(seat.total for seat in sheet.seat_list)
            text = _("the totals %(before)s become %(after)s.", before=joined(before), after=after)
        return log_at_table(log, sheet, text)


def totals_take_back(*, sheet: Sheet, actor: Member | None) -> Step | None:
    with sheet_locked(sheet, actor) as log:
        if not sheet.from_paper:
            return None
        append(sheet, EntryKind.TAKE_BACK, Change.on(sheet.contents, **NO_TOTALS), actor=actor, log=log)
        return log_at_table(log, sheet, _("the totals are taken back."))


def sheet_set_closed(*, sheet: Sheet, actor: Member | None, closed: bool) -> Step | None:
    """Close a list where it stands, or open it again."""
    with sheet_locked(sheet, actor) as log:
        if not table_change(sheet, actor, log, closes_after=sheet.deals_played if closed else None):
            return None
        return log_at_table(
            log, sheet, _("the list is closed early.") if closed else _("the list is open again.")
        )


def table_change(sheet: Sheet, actor: Member | None, log: Journal | None, **fields: Any) -> bool:
    """Set `closes_after` or `changes`, under the caller's lock. False if they were so already."""
    change = Change.on(sheet.contents, **fields)
    if change.after:
        append(sheet, EntryKind.TABLE, change, actor=actor, log=log)
    return bool(change.after)


def stored_request(sheet: Sheet, request_key: str) -> Entry | None:
    found = values_by(Entry, "id", sheet_id=sheet.pk, request_key=request_key) if request_key else []
    return Entry.objects.get(pk=found[0][0]) if found else None


def _deal_at(sheet: Sheet, number: int) -> object:
    if not 1 <= number <= sheet.deals_played:
        raise Conflict("no-such-deal", _("The list has no deal %(number)s.", number=number), deal=number)
    return sheet.deals[number - 1]


def check_unchanged(sheet: Sheet, number: int, replaces: object) -> None:
    if _deal_at(sheet, number) != replaces and replaces is not None:
        text = _("Somebody has changed deal %(number)s meanwhile.", number=number)
        raise DealTaken("deal-changed", text, deal=number)


def _respect_the_desk(sheet: Sheet, actor: Member | None, number: int) -> None:
    """A table cannot change a deal that the desk has ruled on."""
    if actor or not sheet.event_id:
        return
    ruled: list[bool] = []
    for entry in sheet.entries.all():
        change = Change(**entry.change)
        removed = ruled[change.at : change.at + len(change.removed)]
        if len(change.added) < len(removed):
            # What is added is the deal that moves up a row.
            added = removed[len(removed) - len(change.added) :]
        elif not entry.author:
            # A deal that the table puts back moves the next one down a row.
            added = [False] * (len(change.added) - len(removed)) + removed
        else:
            added = [entry.kind != EntryKind.DEAL] * len(change.added)
        ruled[change.at : change.at + len(removed)] = added
    if ruled[number - 1]:
        text = _("The desk has corrected deal %(number)s. Only the desk can change it.", number=number)
        raise Conflict("desk-ruled", text, deal=number)


def log_at_table(log: Journal | None, sheet: Sheet, what: Text) -> Step | None:
    event_table = event_table_of(sheet)
    return (
        log.step(_("%(table)s: %(what)s", table=event_table.caption, what=what))
        if log and event_table
        else None
    )
