"""What is too slow for a request: long imports, and the backup after a series."""

import logging
from typing import Any

from celery import shared_task
from django.db import connection
from django.utils import translation

from scorekeeper.clubs.models import Member
from scorekeeper.engines.errors import RuleError
from scorekeeper.sheets.models import Sheet
from scorekeeper.web.storage import storage_fault
from scorekeeper.web.wording import say
from tournaments.events.models import Series
from tournaments.events.queries.schedule import Schedule
from tournaments.reports.services.sending import task_send
from tournaments.transfer.models import Upload, UploadState
from tournaments.transfer.services.backups.kept import Occasion, backup_keep, settled_moment
from tournaments.transfer.services.lists.uploads import import_of, progress_note, upload_store

logger = logging.getLogger(__name__)


@shared_task
def store_upload(upload_id: int, member_id: int, language: str) -> None:
    running = Upload.objects.filter(pk=upload_id, state=UploadState.RUNNING)
    if (upload := running.first()) is None:
        return
    with translation.override(language):
        try:
            upload_store(upload=upload, importing=import_of(upload), actor=Member.objects.get(pk=member_id))
        except Exception as error:
            refusal = error if isinstance(error, RuleError) else storage_fault(error)
            if refusal is None:
                logger.error("Import %s failed: %r", upload_id, error)
            reason = say(refusal.text) if refusal else str(error)[:1000]
            try:
                running.update(state=UploadState.PREVIEW, message=reason)
            finally:
                # If even that cannot be written, the page stops waiting, and meets the fault itself.
                progress_note(upload, None)


def sheet_has_finished(sheet: Sheet, **signal: Any) -> None:
    """A server's PostgreSQL has backups of its own."""
    # Asked now: tasks that waited behind a report would all find the series over, and each make a backup.
    if sheet.event_id and connection.vendor == "sqlite" and _series_ended_by(sheet.pk):
        task_send(back_up_after_series, sheet.pk)


def _series_ended_by(sheet_id: int) -> Series | None:
    series = Series.objects.filter(tables__sheet=sheet_id).first()
    return None if series is None or series.tables.filter(sheet__finished=False).exists() else series


@shared_task
def back_up_after_series(sheet_id: int) -> None:
    series = _series_ended_by(sheet_id)
    if series and not Schedule(series.tournament).views([series])[0].awaits_seat_cards:
        try:
            backup_keep(Occasion.SERIES, settled_moment())
        except RuleError as error:
            logger.error("%s", error)
