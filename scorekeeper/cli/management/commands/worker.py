import os
import signal
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError

from scorekeeper.cli.management import base
from scorekeeper.site.worker import report_worker


class Command(base.Command):
    help = "Run a report worker, on a server with Redis. Each makes one report at a time."

    def prepare(self, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError("A worker needs REDIS_URL. Without it, `serve` makes the reports itself.")
        super().prepare(**options)

    def run(self, **options: Any) -> None:
        for stop in (signal.SIGINT, signal.SIGTERM):
            # Celery would swallow an exception in a task. A report under way is left to the next worker.
            signal.signal(stop, lambda *_signal: os._exit(0))
        worker = report_worker()
        self.stdout.write("Waiting for reports  (stop with Ctrl+C)")
        self.stdout.flush()
        worker.start()
