"""A report's state as it is shown. Two failures are not stored in its row, since they can pass."""

from collections.abc import Iterable
from functools import cache as once

from django.core.cache import cache
from django.utils.translation import gettext as _

from tournaments.reports.models import Report, State
from tournaments.reports.queries.withdrawing import concealed_now

# An idle worker tries again several times in this while.
_FAULT_SECONDS = 30


def as_shown(reports: Iterable[Report]) -> list[Report]:
    """Changes these objects, which must not be saved afterwards."""
    shown, concealed = list(reports), once(concealed_now)
    for report in shown:
        if report.state != State.DONE:
            error = cache.get(_fault_key(report.pk))
        elif report.internal or concealed(report.club_id, report.tournament_id) <= set(report.concealed):
            error = None
        else:
            error = _("A name has been hidden or a series held back since this was made. Run it again.")
        if error:
            report.state, report.error = State.FAILED, error
    return shown


def fault_note(report_id: int, message: str | None) -> None:
    """For a disk that has no room even for the news of a failure."""
    cache.set(_fault_key(report_id), message, _FAULT_SECONDS)


def _fault_key(report_id: int) -> str:
    return f"report-fault-{report_id}"
