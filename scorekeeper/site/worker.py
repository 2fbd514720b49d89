"""A report worker: Celery, a watch for reports that were lost, and one for destinations that are behind."""

import logging
import threading
import time

from celery.app.trace import setup_worker_optimizations
from celery.worker import WorkController, state
from django.db import Error, close_old_connections

from scorekeeper.site.celery import app
from scorekeeper.web.storage import StorageFault, storage_fault
from tournaments.deleted.services import overdue_delete
from tournaments.publishing.services.keeping import destinations_watch
from tournaments.reports.services.asking import reports_resend
from tournaments.transfer.services.backups.embedded import wal_catch_up
from tournaments.transfer.services.backups.second_copy import second_copy_catch_up
from tournaments.transfer.services.moving.transit import abandoned_destroy

logger = logging.getLogger(__name__)

_WATCH_SECONDS = 5


def report_worker() -> WorkController:
    """Ready to `start()`. It makes one report at a time."""
    app.finalize()
    # Without these the worker takes tasks and silently runs none.
    setup_worker_optimizations(app)
    worker: WorkController = app.WorkController(
        pool_cls="solo", concurrency=1, without_heartbeat=True, without_gossip=True, without_mingle=True
    )
    threading.Thread(target=_watch, name="report-watch", daemon=True).start()
    threading.Thread(target=destinations_watch, name="destinations-watch", daemon=True).start()
    # Apart, since a slow stick or a share that hangs must hold nothing else up.
    threading.Thread(target=_keep_second_copy, name="second-copy", daemon=True).start()
    return worker


def _watch() -> None:
    while True:
        try:
            close_old_connections()
            # A busy worker would only lengthen its own queue.
            if not state.reserved_requests:
                reports_resend()
                overdue_delete()
                abandoned_destroy()
            wal_catch_up()
        except Error as error:
            logger.warning("%s", storage_fault(error) or f"The database does not answer: {error}")
        time.sleep(_WATCH_SECONDS)


def _keep_second_copy() -> None:
    while True:
        try:
            close_old_connections()
            second_copy_catch_up()
        except (Error, OSError, StorageFault) as error:
            logger.warning("The second backup folder is not brought up to date: %s", error)
        time.sleep(_WATCH_SECONDS)
