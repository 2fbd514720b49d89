"""The Celery application, and its worker as a thread of the web process."""

import threading

from celery import Celery
from celery.app.trace import setup_worker_optimizations

app = Celery("scorekeeper")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
app.set_default()


def start_embedded_worker() -> None:
    """Call this in the process that serves requests: the memory broker reaches no other."""
    app.finalize()
    # Without these the worker takes tasks and silently runs none.
    setup_worker_optimizations(app)
    worker = app.WorkController(pool_cls="solo", without_heartbeat=True, without_gossip=True)
    threading.Thread(target=worker.start, name="celery-worker", daemon=True).start()
