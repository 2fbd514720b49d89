"""Making a report, in a Celery worker."""

import logging

from celery import shared_task
from django.db import InterfaceError, OperationalError
from django.db.models import QuerySet
from django.utils import translation

from scorekeeper.web.storage import StorageFault, naming_storage_faults
from scorekeeper.web.wording import say
from tournaments.reports.models import Report, State
from tournaments.reports.queries.kinds import KINDS
from tournaments.reports.queries.states import fault_note
from tournaments.reports.queries.withdrawing import concealed_now
from tournaments.reports.services.claims import claim
from tournaments.reports.services.writers import WRITERS

logger = logging.getLogger(__name__)

UNFINISHED = (State.QUEUED, State.RUNNING)


@shared_task
def make_report(report_id: int, *, wait: bool = False) -> None:
    """A task can arrive any number of times. One that finds a row running but unclaimed takes it over."""
    report = Report.objects.defer("content").filter(pk=report_id).first()
    if report is None:
        return
    # By its time too, since a restore can put another report in its place while it is made.
    row = Report.objects.filter(pk=report_id, created=report.created)
    with translation.override(report.language):
        try:
            with naming_storage_faults(), claim(report_id, wait=wait) as claimed:
                if claimed and row.filter(state__in=UNFINISHED).update(state=State.RUNNING, percent=0):
                    fault_note(report_id, None)
                    _make(report, row)
        except StorageFault as fault:
            logger.error("Report %s failed: %s", report_id, fault)
            try:
                row.filter(state__in=UNFINISHED).update(state=State.FAILED, error=say(fault.text))
            except OperationalError:
                fault_note(report_id, say(fault.text))


def _make(report: Report, row: QuerySet[Report]) -> None:
    # Before anything is read, so that a name hidden meanwhile withdraws the file.
    concealed = sorted(concealed_now(report.club_id, report.tournament_id))
    try:
        made = KINDS[report.kind].make(report)
        content = made if isinstance(made, bytes) else WRITERS[report.format](made, report)
        row.update(
            state=State.DONE, content=content, percent=100, warning=report.warning, concealed=concealed
        )
    except (OperationalError, InterfaceError):
        # The row stays unfinished, and is sent again when the database is back.
        raise
    except Exception as error:
        reason = str(error) or type(error).__name__
        logger.error("Report %s failed: %r", report.pk, error)
        row.update(state=State.FAILED, error=reason[:1000])
