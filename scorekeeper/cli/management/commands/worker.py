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
        # As after Ctrl+C. A report that is under way is left to the next worker.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        worker = report_worker()
        self.stdout.write("Waiting for reports  (stop with Ctrl+C)")
        self.stdout.flush()
        worker.start()
