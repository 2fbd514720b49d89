"""Making a report, in a Celery worker."""

import logging

from celery import shared_task
from django.utils import translation

from tournaments.reports.kinds import KINDS
from tournaments.reports.models import Report, State
from tournaments.reports.writers import WRITERS

logger = logging.getLogger(__name__)


@shared_task
def make_report(report_id: int) -> None:
    row = Report.objects.filter(pk=report_id)
    # A task can arrive twice; only one takes the row.
    if not row.filter(state=State.QUEUED).update(state=State.RUNNING):
        return
    report = row.select_related("club", "tournament__club").get()
    try:
        with translation.override(report.language):
            made = KINDS[report.kind].make(report)
            content = made if isinstance(made, bytes) else WRITERS[report.format](made, report)
        row.update(state=State.DONE, content=content, percent=100, warning=report.warning)
    except Exception as error:
        reason = str(error) or type(error).__name__
        logger.error("Report %s failed: %r", report_id, error)
        row.update(state=State.FAILED, error=reason[:1000])
