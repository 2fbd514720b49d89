import os
import signal
import socket
import sys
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
from scorekeeper.organisations.services import setup_key
from scorekeeper.site.stalls import WAITING_THREADS
from scorekeeper.web.addresses import hall_addresses
from tournaments.transfer.services.backups.embedded import wal_empty

_LOOPBACK, _EVERY_ADDRESS = "127.0.0.1", "0.0.0.0"


class Command(base.Command):
    help = "Run the site, with its report worker unless REDIS_URL is set."

    def add_arguments(self, parser: CommandParser) -> None:
        port = number_between(1, 65535)
        parser.add_argument("--port", type=port, default=os.environ.get("PORT") or "8000", metavar="N")
        parser.add_argument("--lan", action="store_true", help="let phones in the same network connect")
        parser.add_argument(
            "--workers", type=number_between(1, 256), default=1, metavar="N", help="web processes"
        )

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
        self.port_claim = _claim_port(options["port"])
        super().prepare(**options)

    def run(self, **options: Any) -> None:
        # A web process inherits the settings where it is forked, and the environment where it is spawned.
        settings.OPEN_TO_HALL = options["lan"]
        os.environ["SCOREKEEPER_OPEN_TO_HALL"] = str(options["lan"])
        settings.PORT = os.environ["PORT"] = str(options["port"])
        # Loaded here, forked processes share it, and no visitor waits for it.
        import_module(settings.ROOT_URLCONF)
        self._greet(options["port"], options["lan"])
        # Each web process must open connections of its own.
        connections.close_all()
        server = Granian(
            "scorekeeper.site.wsgi:application",
            address=_EVERY_ADDRESS if options["lan"] else _LOOPBACK,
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
            self._show_hall(port)
        if key := setup_key():
            self.stdout.write("\nTo make your club and its organiser, open this link. It works once:")
            self.stdout.write(f"{site}{reverse('setup', args=[key])}\n\n")
        self.stdout.flush()

    def _show_hall(self, port: int) -> None:
        urls = [f"http://{address}:{port}/" for address in hall_addresses()]
        for url in urls:
            self.stdout.write(f"In the hall: {url}")
        if urls:
            segno.make(urls[0], micro=False).terminal(compact=True)
        else:
            self.stdout.write("This computer is in no network yet. Join the hall's, so that phones reach it.")


def _claim_port(port: int) -> socket.socket:
    """Granian would share a port with another Granian, and binds it only seconds from now.

    So the UDP port of that number serves as a lock, for all users and data folders, while it is kept open.
    """
    claim = socket.socket(type=socket.SOCK_DGRAM)
    try:
        claim.bind((_LOOPBACK, port))
        # macOS and Windows report a clash only on the very same address.
        for address in (_LOOPBACK, _EVERY_ADDRESS):
            with socket.socket() as probe:
                if sys.platform != "win32":
                    # Connections that a stopped server has left behind are no obstacle.
                    probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
                probe.bind((address, port))
    except OSError as error:
        claim.close()
        raise CommandError(
            f"Port {port} cannot be used: {error.strerror}. Choose another with --port."
        ) from None
    return claim
