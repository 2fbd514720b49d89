"""The child process that runs one round. It gets one line of JSON, and prints a dot as a sign of life.

Apart from the server, it holds up no page, deal or report, and it can be ended wherever it hangs.
"""

import json
import os
import sys
import threading
from importlib import import_module

import django


def _end_with_parent(pipe: int) -> None:
    os.read(pipe, 1)
    os._exit(1)


def _take_input_aside() -> int:
    """On Windows, loading a library can hang for as long as a thread waits on standard input."""
    pipe = os.dup(sys.stdin.fileno())
    os.dup2(os.open(os.devnull, os.O_RDONLY), sys.stdin.fileno())
    return pipe


def _alive() -> None:
    os.write(sys.stdout.fileno(), b".")


if __name__ == "__main__":
    order = json.loads(sys.stdin.readline())
    if sys.platform != "win32":
        os.nice(5)
    django.setup()
    threading.Thread(target=_end_with_parent, args=[_take_input_aside()], daemon=True).start()
    stamps = import_module("tournaments.publishing.queries.stamps")
    if destination := stamps.destinations().filter(uuid=order["uuid"], url=order["url"]).first():
        destination.test_asked = order["test"]
        import_module("tournaments.publishing.services.rounds").round_run(
            destination, order["secret"], _alive
        )
    # A library's thread may still wait for a line that is dead.
    os._exit(0)
