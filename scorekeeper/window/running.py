"""Starting and stopping the site, apart from what the window shows of it."""

import os
import threading
import time
import webbrowser
from importlib import import_module
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from scorekeeper.laptop.memory import Memory
from scorekeeper.laptop.ports import USUAL_PORT, free_port
from scorekeeper.laptop.reach import Reach
from scorekeeper.site.folder import prepare_folder
from scorekeeper.window.server import Server, answers
from scorekeeper.window.words import gettext as _


class StartFailed(Exception):
    pass


def database() -> Any:
    return import_module("scorekeeper.window.database")


def first_page(port: int) -> str:
    return f"http://localhost:{port}{database().first_page()}"


def _open(address: str) -> None:
    # With some browsers the call lasts until they are closed.
    threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()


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

    def start(self) -> None:
        """Returns once it answers."""
        self.stop()
        try:
            prepare_folder()
            self.port = free_port(self.port)
            self.server = Server(self.folder, self.port, self.lets_phones_in)
        except OSError as error:
            text = _("The data folder %(folder)s cannot be used: %(reason)s")
            raise StartFailed(text % {"folder": self.folder, "reason": error.strerror}) from error
        while not answers(self.port):
            if self.server.has_ended:
                raise StartFailed(self.server.last_words())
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
        self.start()

    def reach(self) -> Reach:
        return Reach(self.memory, self.port)

    def open(self) -> None:
        _open(first_page(self.port))

    def open_folder(self) -> None:
        _open(str(self.folder) if os.name == "nt" else self.folder.as_uri())
