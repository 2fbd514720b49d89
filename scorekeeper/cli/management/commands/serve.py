import argparse
import os
import signal
import sys
import threading
from collections.abc import Callable
from importlib import import_module
from pkgutil import resolve_name
from typing import Any

import segno
from django.conf import settings
from django.core.management.base import CommandError, CommandParser
from django.db import connections
from django.urls import reverse
from filelock import FileLock, Timeout
from granian import Granian
from granian.constants import HTTPModes, Interfaces

from scorekeeper.cli.arguments import number_between
from scorekeeper.cli.management import base
from scorekeeper.laptop.memory import Memory
from scorekeeper.laptop.ports import EVERY_ADDRESS, LOOPBACK, USUAL_PORT, claim_port
from scorekeeper.organisations.services import setup_key
from scorekeeper.site.stalls import WAITING_THREADS
from scorekeeper.web.addresses import laptop_reach
from tournaments.transfer.services.backups.embedded import wal_empty


class Command(base.Command):
    help = "Run the site, with its report worker unless REDIS_URL is set."

    def add_arguments(self, parser: CommandParser) -> None:
        port = number_between(1, 65535)
        parser.add_argument("--port", type=port, default=os.environ.get("PORT") or USUAL_PORT, metavar="N")
        parser.add_argument("--lan", action="store_true", help="let phones in the same network connect")
        parser.add_argument(
            "--workers", type=number_between(1, 256), default=1, metavar="N", help="web processes"
        )
        # The window's lock file. The server runs for as long as it is held.
        parser.add_argument("--leash", help=argparse.SUPPRESS)

    def prepare(self, **options: Any) -> None:
        if options["workers"] > 1 and not settings.REDIS_URL:
            raise CommandError("Several web processes need REDIS_URL, to share their cache and their limits.")
        self.lock = FileLock(settings.DATA_FOLDER / "serve.lock")
        try:
            self.lock.acquire(blocking=False)
        except Timeout:
            raise CommandError(
                f"Scorekeeper is running already on the data folder {settings.DATA_FOLDER}."
            ) from None
        try:
            self.port_claim = claim_port(options["port"])
        except OSError as error:
            raise CommandError(
                f"Port {options['port']} cannot be used: {error.strerror}. Choose another with --port."
            ) from None
        memory = Memory(settings.DATA_FOLDER)
        memory.write("running-port", str(options["port"]))
        memory.write("arrived-at", "")
        super().prepare(**options)

    def run(self, **options: Any) -> None:
        # A web process inherits the settings where it is forked, and the environment where it is spawned.
        settings.OPEN_TO_HALL = options["lan"]
        os.environ["SCOREKEEPER_OPEN_TO_HALL"] = str(options["lan"])
        settings.PORT = os.environ["PORT"] = str(options["port"])
        if sys.platform == "linux":
            # Loaded here, forked processes share it.
            import_module(settings.ROOT_URLCONF)
        self._greet(options["port"], options["lan"])
        # Each web process must open connections of its own.
        connections.close_all()
        server = Granian(
            "scorekeeper.site.wsgi:application",
            address=EVERY_ADDRESS if options["lan"] else LOOPBACK,
            port=options["port"],
            interface=Interfaces.WSGI,
            # In HTTP/2, which no browser speaks without TLS, a body can come with no header that tells of it.
            http=HTTPModes.http1,
            workers=options["workers"],
            blocking_threads=WAITING_THREADS,
            # Counts open connections, and each phone in the hall keeps a few.
            backpressure=4096,
            respawn_failed_workers=True,
            respawn_interval=0,
            workers_kill_timeout=2,
            log_enabled=False,
        )
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
            # When its window is closed, Granian would reload and run on unseen.
            server.on_startup(lambda: signal.signal(signal.SIGHUP, server.signal_handler_interrupt))
        if options["leash"]:
            watched = (options["leash"], server.signal_handler_interrupt)
            threading.Thread(target=_stop_when_free, args=watched, name="leash", daemon=True).start()
        try:
            # Granian's own loader would put the current folder on the path.
            server.serve(target_loader=resolve_name)
        except SystemExit:
            # After Ctrl+C a web process may end before it is told to, which Granian takes for a crash.
            if not server.interrupt_signal:
                raise CommandError("The web process ended twice in a row, so the server stops.") from None
        finally:
            # The web processes end without closing the database.
            wal_empty()

    def _greet(self, port: int, lan: bool) -> None:
        site = f"https://{settings.ALLOWED_HOSTS[0]}" if settings.BEHIND_PROXY else f"http://localhost:{port}"
        self.stdout.write(f"Scorekeeper is at {site}/  (stop it with Ctrl+C)")
        self.stdout.write(f"Its data folder is {settings.DATA_FOLDER}")
        if settings.REDIS_URL:
            self.stdout.write("Reports are made by `scorekeeper worker`, which must run too.")
        if lan and not settings.BEHIND_PROXY:
            self._show_hall()
        if key := setup_key():
            self.stdout.write("\nTo make your club and its organiser, open this link. It works once:")
            self.stdout.write(f"{site}{reverse('setup', args=[key])}\n\n")
        self.stdout.flush()

    def _show_hall(self) -> None:
        reach = laptop_reach()
        if not (host := reach.hand_out()):
            self.stdout.write("This computer is in no network yet. Join the hall's, so that phones reach it.")
            return
        self.stdout.write(f"In the hall: http://{host}/")
        segno.make(f"http://{host}/", micro=False).terminal(compact=True)
        if len(reach.networks) > 1:
            self.stdout.write("This computer is in several networks. The desk's Hall page lets you pick one.")


def _stop_when_free(leash: str, stop: Callable[[], None]) -> None:
    """A window with no console can send no signal, and one that is killed sends nothing at all."""
    with FileLock(leash):
        stop()
