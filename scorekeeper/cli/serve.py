"""Run the site, with its report worker unless REDIS_URL is set."""

import argparse
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import ExitStack
from importlib import import_module

from filelock import FileLock, Timeout
from granian import Granian
from granian.constants import HTTPModes, Interfaces

from scorekeeper.cli.arguments import number_between
from scorekeeper.cli.setting_up import Refusal, folder_set_up
from scorekeeper.cli.web_process import WAITING_THREADS, Loader
from scorekeeper.laptop.memory import Memory
from scorekeeper.laptop.ports import EVERY_ADDRESS, LOOPBACK, USUAL_PORT, claim_port
from scorekeeper.site.folder import SERVING_LOCK, data_folder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    port = number_between(1, 65535)
    parser.add_argument("--port", type=port, default=os.environ.get("PORT") or USUAL_PORT, metavar="N")
    parser.add_argument("--lan", action="store_true", help="let phones in the same network connect")
    parser.add_argument(
        "--workers", type=number_between(1, 256), default=1, metavar="N", help="web processes"
    )
    # The window's lock file. The server runs for as long as it is held.
    parser.add_argument("--leash", help=argparse.SUPPRESS)


def run(arguments: argparse.Namespace) -> int:
    """This process only watches over the web processes. Django here would double a start without `fork`."""
    try:
        folder_set_up()
        with ExitStack() as held:
            _claim(held, arguments.port)
            _serve(arguments)
    except Refusal as refusal:
        return refusal.tell()
    except KeyboardInterrupt:
        return 130
    return 0


def _claim(held: ExitStack, port: int) -> None:
    folder = data_folder()
    try:
        held.enter_context(FileLock(folder / SERVING_LOCK, blocking=False))
    except Timeout:
        raise Refusal(f"Scorekeeper is running already on the data folder {folder}.") from None
    except OSError as error:
        raise Refusal(import_module("scorekeeper.web.storage").storage_fault(error) or error) from None
    try:
        held.enter_context(claim_port(port))
    except OSError as error:
        raise Refusal(f"Port {port} cannot be used: {error.strerror}. Choose another with --port.") from None
    memory = Memory(folder)
    memory.write("running-port", str(port))
    memory.write("arrived-at", "")


def _serve(arguments: argparse.Namespace) -> None:
    os.environ.update(SCOREKEEPER_OPEN_TO_HALL=str(arguments.lan), PORT=str(arguments.port))
    server = Granian(
        "scorekeeper.site.wsgi:application",
        address=EVERY_ADDRESS if arguments.lan else LOOPBACK,
        port=arguments.port,
        interface=Interfaces.WSGI,
        # In HTTP/2, which no browser speaks without TLS, a body can come with no header that tells of it.
        http=HTTPModes.http1,
        workers=arguments.workers,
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
    if arguments.leash:
        watched = (arguments.leash, server.signal_handler_interrupt)
        threading.Thread(target=_stop_when_free, args=watched, name="leash", daemon=True).start()
    loader = Loader(arguments.workers)
    loader.await_first_word(stop=server.signal_handler_interrupt)
    try:
        server.serve(target_loader=loader)
    except SystemExit:
        # After Ctrl+C a web process may end before it is told to, which Granian takes for a crash.
        if not server.interrupt_signal:
            raise Refusal("The web process ended twice in a row, so the server stops.") from None
    finally:
        if loader.is_prepared:
            # The web processes end without closing the database.
            import_module("tournaments.transfer.services.backups.embedded").wal_empty()
    if loader.refusal:
        raise Refusal(loader.refusal)


def _stop_when_free(leash: str, stop: Callable[[], None]) -> None:
    """A window with no console can send no signal, and one that is killed sends nothing at all."""
    with FileLock(leash):
        stop()
