"""How a web process starts, and tells `serve` whether the site can run."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from importlib import import_module
from pkgutil import resolve_name
from typing import Any

from scorekeeper.base.streams import errors_in_utf8
from scorekeeper.cli.output import OutputFailed
from scorekeeper.site.garbage import collect_seldom, share_one_heap

# They only wait for the network, as site/stalls.py explains.
WAITING_THREADS = 64


class Loader:
    """Granian calls it in each new web process. Its own would put the current folder on the path."""

    def __init__(self, workers: int) -> None:
        self.workers = workers
        self.heard, self.told = multiprocessing.Pipe(duplex=False)
        # A process that replaces a crashed one skips the preparing, and so outlasts a database that is away.
        self.is_prepared = False
        self.refusal = ""

    def await_first_word(self, stop: Callable[[], None]) -> None:
        def listen() -> None:
            self.is_prepared, text = self.heard.recv()
            try:
                if self.is_prepared:
                    print(text, flush=True)
                else:
                    self.refusal = text
            except OutputFailed as failure:
                self.refusal = str(failure)
            if self.refusal:
                stop()
            # The other web processes say the same, and must not fill the pipe.
            for _worker in range(1, self.workers):
                self.heard.recv()

        threading.Thread(target=listen, name="first-word", daemon=True).start()

    def __call__(self, target: str) -> Any:
        # A forked process has inherited handlers that would stop nothing here.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, signal.SIG_DFL)
        share_one_heap()
        collect_seldom()
        errors_in_utf8()
        watch = threading.Thread(target=_end_with_parent, name="parent-watch", daemon=True)
        watch.start()
        if not self.is_prepared:
            is_prepared, text = self._prepare()
            self.told.send((is_prepared, text))
            if not is_prepared:
                # Ending by itself, it would be taken for crashed, and started again.
                watch.join()
        return resolve_name(target)

    def _prepare(self) -> tuple[bool, str]:
        import django
        from django.core.exceptions import ImproperlyConfigured
        from django.core.management.base import CommandError

        try:
            django.setup()
            return True, import_module("scorekeeper.cli.greeting").prepared_and_greeting(self.workers)
        except (ImproperlyConfigured, CommandError) as error:
            return False, str(error)


def _end_with_parent() -> None:
    """Left behind by a parent that was killed, this process would keep the port and the data folder."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
