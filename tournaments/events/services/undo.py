"""Taking any step of the log back. An undo is a step too, so it can be undone in turn."""

from collections.abc import Sequence
from typing import Any

from django.apps import apps
from django.core.exceptions import PermissionDenied
from django.db import IntegrityError, connection
from django.utils.translation import gettext

from scorekeeper.audit.journal import Journal, journal, overtaken, stamp_all_events
from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Member
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import Text
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.sheets.models import EntryKind, Seat, Sheet
from scorekeeper.sheets.queries.changes import Change
from scorekeeper.sheets.services.ledger import append, rescore
from tournaments.events.services.later_work import LaterWork
from tournaments.events.signals import answer_to, step_undoing

Changes = Sequence[dict[str, Any]]


def may_undo(actor: Member, step: Step) -> bool:
    """A desk helper can undo results, and their own steps."""
    if actor.is_organiser or step.account_id == actor.user_id:
        return True
    return not any(
        "model" in each or {"closes_after", "changes"} & each.get("change", {}).get("after", {}).keys()
        for each in step.changes
    )


def step_undo(*, actor: Member, step: Step) -> Step:
    rows = [change for change in reversed(step.changes) if "model" in change]
    lists = [change for change in reversed(step.changes) if "sheet" in change]
    if not may_undo(actor, step):
        raise PermissionDenied(gettext("Only an organiser can undo this."))
    with journal(step.event or step.club, actor, even_if_finished=step.even_if_finished) as log:
        if not step.can_undo:
            raise Conflict("cannot-undo", _("This step cannot be undone."))
        if Step.objects.filter(undoes=step).exists():
            raise Conflict("undone", _("This step has been undone already."))
        later_work = LaterWork(step, _sheets_reshaped(rows) | {change["sheet"] for change in lists})
        is_final = answer_to(step_undoing, log=log, step=step, later=later_work.steps)
        try:
            _revert(log, rows, lists)
        except (IntegrityError, Sheet.DoesNotExist) as error:
            raise Conflict("cannot-undo", _("This step cannot be undone.")) from error
        except RuleError as error:
            raise error if isinstance(error, Conflict) else overtaken() from error
        later_work.refuse_if_shaken(log.changes)
        if is_final:
            log.changes.clear()
        stamp_all_events(step.club_id)
        return log.step(_words(step), undoes=step)


def _words(step: Step) -> Text:
    undoing = True
    while step.undoes:
        step, undoing = step.undoes, not undoing
    return _("Undone: %(step)s", step=step.text) if undoing else _("Done again: %(step)s", step=step.text)


def _revert(log: Journal, rows: Changes, lists: Changes) -> None:
    """Rows go first, because a list is scored with the seats that it has."""
    for change in rows:
        log.revert(change)
    # Foreign keys are otherwise checked only at the commit, too late for a plain answer.
    connection.check_constraints(sorted({apps.get_model(change["model"])._meta.db_table for change in rows}))
    for change in lists:
        sheet = Sheet.objects.get(pk=change["sheet"])
        reversal = Change(**change["change"]).reversed()
        append(sheet, EntryKind.UNDO, reversal, actor=log.actor, log=log, deal_number=change["deal"])
    for sheet in Sheet.objects.filter(pk__in=_sheets_reshaped(log.changes)):
        rescore(sheet)


def _sheets_reshaped(changes: Changes) -> set[int]:
    """The lists whose own row or seats are among the changes."""
    seats = [change for change in changes if change.get("model") == "sheets.seat"]
    sheets = {change["pk"] for change in changes if change.get("model") == "sheets.sheet"}
    sheets |= {change["before"]["sheet_id"] for change in seats if change["after"] is None}
    still_there = Seat.objects.filter(pk__in=[change["pk"] for change in seats])
    return sheets | set(still_there.values_list("sheet", flat=True))
