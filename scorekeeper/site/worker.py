"""A report worker: Celery, and a watch for reports that the broker or another worker has lost."""

import logging
import threading
import time

from celery.app.trace import setup_worker_optimizations
from celery.worker import WorkController, state
from django.db import Error, close_old_connections

from scorekeeper.site.celery import app
from tournaments.reports.services import reports_resend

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
    return worker


def _watch() -> None:
    while True:
        # A busy worker would only lengthen its own queue.
        if not state.reserved_requests:
            try:
                close_old_connections()
                reports_resend()
            except Error as error:
                logger.warning("The database does not answer: %s", error)
        time.sleep(_WATCH_SECONDS)
