"""Starting and stopping the site, apart from what the window shows of it."""

import os
import threading
import time
import webbrowser
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from scorekeeper.laptop.memory import Memory
from scorekeeper.laptop.ports import USUAL_PORT, free_port
from scorekeeper.site.folder import prepare_folder
from scorekeeper.window.server import Server, answers
from scorekeeper.window.words import gettext as _


class StartFailed(Exception):
    pass


def database() -> Any:
    return import_module("scorekeeper.window.database")


def first_page(port: int) -> str:
    return f"http://localhost:{port}{database().page_to_open()}"


def _open(address: Callable[[], str]) -> None:
    # With some browsers the call lasts until they are closed.
    threading.Thread(target=lambda: webbrowser.open(address()), daemon=True).start()


def is_held(lock_file: Path) -> bool:
    try:
        with FileLock(lock_file, blocking=False):
            return False
    except Timeout:
        return True


class Site:
    def __init__(self, folder: Path, port: int | None) -> None:
        self.folder = folder
        self.memory = Memory(folder)
        self.port = port or self.memory.port("port") or USUAL_PORT
        # Kept, so that the tables' phones get back in after a flat battery.
        self.lets_phones_in = bool(self.memory.read("phones"))
        self.server: Server | None = None

    def launch(self) -> Server:
        """Unless it is on its way already."""
        if self.server and not self.server.has_ended:
            return self.server
        self.stop()
        try:
            prepare_folder()
            self.port = free_port(self.port)
            self.server = Server(self.folder, self.port, self.lets_phones_in)
        except OSError as error:
            text = _("The data folder %(folder)s cannot be used: %(reason)s")
            raise StartFailed(text % {"folder": self.folder, "reason": error.strerror}) from error
        return self.server

    def start(self) -> None:
        """Returns once it answers."""
        server = self.launch()
        while not answers(self.port):
            if server.has_ended:
                raise StartFailed(server.last_words())
            time.sleep(0.05)
        self.memory.write("port", str(self.port))

    def stop(self) -> None:
        if self.server:
            self.server.stop()
            self.server = None

    def let_phones_in(self, wanted: bool) -> None:
        """By a new start, so that the firewall asks only now, and a closed site listens on no network."""
        self.lets_phones_in = wanted
        self.memory.write("phones", "let in" if wanted else "")
        self.stop()
        self.start()

    def open(self) -> None:
        _open(lambda: first_page(self.port))

    def open_as_started(self) -> None:
        _open(lambda: f"http://localhost:{self.port}{self.memory.read('first-page')}")

    def open_folder(self) -> None:
        _open(lambda: str(self.folder) if os.name == "nt" else self.folder.as_uri())
