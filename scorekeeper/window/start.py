"""One window for each data folder."""

import contextlib
import time
import webbrowser
from importlib import import_module
from pathlib import Path

from filelock import FileLock, Timeout

from scorekeeper.laptop.memory import Memory
from scorekeeper.site.folder import SERVING_LOCK, data_folder, prepare_folder
from scorekeeper.window.running import Site, StartFailed, first_page, is_held
from scorekeeper.window.server import answers


def start(port: int | None) -> int:
    folder = data_folder()
    lock = FileLock(folder / "window.lock", blocking=False)
    try:
        prepare_folder()
        lock.acquire()
    except Timeout:
        Memory(folder).write("knock", "open")
        return 0
    except OSError:
        # The window meets the same fault, and shows it.
        pass
    else:
        if _open_running_site(folder):
            return 0
    site = Site(folder, port)
    try:
        # The site loads while Tk does. The window meets any fault again, and shows it.
        with contextlib.suppress(StartFailed):
            site.launch()
        return int(import_module("scorekeeper.window.view").show_window(site))
    except KeyboardInterrupt:
        return 130
    finally:
        site.stop()


def _open_running_site(folder: Path) -> bool:
    """One that was started from a terminal. One whose window was killed ends in a moment."""
    while is_held(folder / SERVING_LOCK):
        time.sleep(1)
        port = Memory(folder).port("running-port")
        if port and answers(port):
            webbrowser.open(first_page(port))
            return True
    return False
