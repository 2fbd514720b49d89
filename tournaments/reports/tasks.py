"""Making a report, in a Celery worker."""

import logging

from celery import shared_task
from django.db import InterfaceError, OperationalError
from django.utils import translation

from tournaments.reports.claims import claim
from tournaments.reports.kinds import KINDS
from tournaments.reports.models import Report, State
from tournaments.reports.writers import WRITERS

logger = logging.getLogger(__name__)

UNFINISHED = (State.QUEUED, State.RUNNING)


@shared_task
def make_report(report_id: int, *, wait: bool = False) -> None:
    """A task can arrive any number of times. One that finds a row running but unclaimed takes it over."""
    row = Report.objects.filter(pk=report_id)
    with claim(report_id, wait=wait) as claimed:
        if not (claimed and row.filter(state__in=UNFINISHED).update(state=State.RUNNING, percent=0)):
            return
        report = row.select_related("club", "tournament__club").get()
        try:
            with translation.override(report.language):
                made = KINDS[report.kind].make(report)
                content = made if isinstance(made, bytes) else WRITERS[report.format](made, report)
            row.update(state=State.DONE, content=content, percent=100, warning=report.warning)
        except (OperationalError, InterfaceError):
            # The row stays unfinished, and is sent again when the database is back.
            raise
        except Exception as error:
            reason = str(error) or type(error).__name__
            logger.error("Report %s failed: %r", report_id, error)
            row.update(state=State.FAILED, error=reason[:1000])
