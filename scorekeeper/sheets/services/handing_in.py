"""The end of a tournament's list: the table confirms it, and the desk accepts it.

`version` is the sheet's as it was looked at, so that nobody agrees to figures that they have not seen.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from scorekeeper.audit.journal import Journal
from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Member
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.sheets.models import Acceptance, Sheet, Verdict
from scorekeeper.sheets.services.late import late_deals
from scorekeeper.sheets.services.ledger import sheet_locked
from scorekeeper.sheets.services.lists import log_at_table


def sheet_confirm(*, sheet: Sheet, actor: Member | None, version: int | None = None) -> Step | None:
    with _complete_list(sheet, actor, version) as log:
        if sheet.confirmed:
            return None
        log.update(sheet, confirmed=True)
        return log_at_table(log, sheet, _("the table has confirmed its list."))


def sheet_accept(*, sheet: Sheet, actor: Member | None, version: int | None = None) -> Step | None:
    """The table need not have confirmed: its phone may be dead."""
    with _complete_list(sheet, actor, version) as log:
        if sheet.acceptance == Acceptance.ACCEPTED:
            return None
        log.update(sheet, acceptance=Acceptance.ACCEPTED)
        return log_at_table(log, sheet, _("the desk has accepted the list."))


@contextmanager
def _complete_list(sheet: Sheet, actor: Member | None, version: int | None) -> Iterator[Journal]:
    with sheet_locked(sheet, actor) as log:
        if log is None:
            raise Conflict("no-desk", _("Only a tournament's list is handed in."))
        if version is not None and version != sheet.version:
            raise Conflict("list-changed", _("The list has been changed since. Look at it again first."))
        if not sheet.finished:
            raise Conflict("not-finished", _("This list is not complete yet."))
        if late_deals(sheet, Verdict.WAITING):
            raise Conflict("late-deals", _("The desk must first take or refuse this list's late deals."))
        yield log
