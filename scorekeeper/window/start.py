"""One window for each data folder."""

import contextlib
import ctypes
import sys
import time
import tkinter
import webbrowser
from pathlib import Path

from filelock import FileLock, Timeout

from scorekeeper.laptop.memory import Memory
from scorekeeper.site.folder import SERVING_LOCK, data_folder, prepare_folder
from scorekeeper.window.running import Site, first_page, is_held
from scorekeeper.window.server import answers
from scorekeeper.window.view import Window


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
    if sys.platform == "win32":
        # Else Windows enlarges the window as a picture, and blurs the QR code.
        with contextlib.suppress(OSError):
            ctypes.OleDLL("shcore").SetProcessDpiAwareness(1)
    try:
        root = tkinter.Tk(className="Scorekeeper")
    except tkinter.TclError as error:
        print(f"scorekeeper: cannot open a window ({error}). Run `scorekeeper serve`.", file=sys.stderr)
        return 1
    site = Site(folder, port)
    try:
        Window(root, site)
        root.mainloop()
    except KeyboardInterrupt:
        return 130
    finally:
        site.stop()
    return 0


def _open_running_site(folder: Path) -> bool:
    """One that was started from a terminal. One whose window was killed ends in a moment."""
    while is_held(folder / SERVING_LOCK):
        time.sleep(1)
        port = Memory(folder).port("running-port")
        if port and answers(port):
            webbrowser.open(first_page(port))
            return True
    return False
