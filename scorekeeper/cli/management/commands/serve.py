import os
import socket
from typing import Any

import segno
from django.conf import settings
from django.core.management.base import CommandError, CommandParser
from django.db import connections
from django.urls import reverse
from filelock import FileLock, Timeout
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from scorekeeper.cli.management import base
from scorekeeper.clubs.services import setup_key
from scorekeeper.web.addresses import hall_addresses

# Python runs one at a time anyway; a few let reading go on while a write waits for the disk.
_THREADS = 4


class Command(base.Command):
    help = "Run the site, with its report worker."

    def add_arguments(self, parser: CommandParser) -> None:
        port = base.number_between(1, 65535)
        parser.add_argument("--port", type=port, default=os.environ.get("PORT") or "8000", metavar="N")
        parser.add_argument("--lan", action="store_true", help="let phones in the same network connect")

    def prepare(self, **options: Any) -> None:
        self.address = "0.0.0.0" if options["lan"] else "127.0.0.1"
        self.lock = FileLock(settings.DATA_FOLDER / "serve.lock")
        try:
            self.lock.acquire(blocking=False)
        except Timeout:
            raise CommandError(
                f"Scorekeeper is running already on the data folder {settings.DATA_FOLDER}."
            ) from None
        try:
            # Granian would share a port that another Granian holds.
            socket.create_server((self.address, options["port"])).close()
        except OSError as error:
            reason = os.strerror(error.errno or 0)
            raise CommandError(
                f"Port {options['port']} cannot be used: {reason}. Choose another with --port."
            ) from None
        super().prepare(**options)

    def run(self, **options: Any) -> None:
        self._greet(options["port"], options["lan"])
        # The worker inherits the settings where it is forked, and the environment where it is spawned.
        settings.OPEN_TO_HALL = options["lan"]
        os.environ["SCOREKEEPER_OPEN_TO_HALL"] = str(options["lan"])
        # The worker is forked from here, and must open a connection of its own.
        connections.close_all()
        Granian(
            "scorekeeper.site.wsgi:application",
            address=self.address,
            port=options["port"],
            interface=Interfaces.WSGI,
            workers=1,
            blocking_threads=_THREADS,
            backpressure=1024,
            workers_kill_timeout=5,
            log_level=LogLevels.error,
        ).serve()

    def _greet(self, port: int, lan: bool) -> None:
        local = f"http://localhost:{port}"
        self.stdout.write(f"Scorekeeper is at {local}/  (stop it with Ctrl+C)")
        self.stdout.write(f"Its data is in {settings.DATA_FOLDER}")
        for address in hall_addresses() if lan else ():
            self.stdout.write(f"In the hall: http://{address}:{port}/")
        if lan and hall_addresses():
            segno.make(f"http://{hall_addresses()[0]}:{port}/", micro=False).terminal(compact=True)
        if key := setup_key():
            self.stdout.write("\nTo make your club and its organiser, open this link. It works once:")
            self.stdout.write(f"{local}{reverse('setup', args=[key])}\n\n")
        self.stdout.flush()
