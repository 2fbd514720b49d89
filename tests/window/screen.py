"""`scorekeeper app` on a virtual screen, worked by the keyboard, with a browser that only notes addresses."""

import os
import subprocess
from contextlib import contextmanager

from tests.support.processes import ProcessGroup, wait_until
from tests.support.server import COMMAND, Server
from tests.support.services import program


@contextmanager
def virtual_screen():
    program("xdotool")
    words = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1024x768x24"]
    with ProcessGroup(words, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as screen:
        yield f":{int(screen.stdout.readline())}"
        # Killed, it would leave its socket behind.
        screen.terminate()
        screen.wait()


class App(Server):
    def __init__(self, folder, display, command=COMMAND, **environment):
        self.opened_file = folder / "opened"
        self.opened_file.touch()
        browser = folder / "browser"
        browser.write_text(f'#!/bin/sh\necho "$1" >> "{self.opened_file}"\n')
        browser.chmod(0o755)
        environment = {"DISPLAY": display, "BROWSER": str(browser), "LANGUAGE": "en", **environment}
        super().__init__(folder, command, **environment)
        self.data = folder / "data"

    def open_window(self, *options):
        before = len(self.opened)
        self.process = self.launch("app", *options)
        return self.wait_for_page(before + 1)

    @property
    def opened(self):
        return self.opened_file.read_text().split()

    def wait_for_page(self, count):
        def has_opened():
            assert self.process.poll() is None, self.log.read_text()
            return len(self.opened) >= count

        wait_until(has_opened)
        return self.opened[count - 1]

    def xdotool(self, *words):
        environment = os.environ | {"DISPLAY": self.environment["DISPLAY"]}
        done = subprocess.run(["xdotool", *words], env=environment, capture_output=True, check=False)
        return done.stdout.decode()

    def window(self, title):
        return wait_until(lambda: self.xdotool("search", "--onlyvisible", "--name", f"^{title}$").split())[0]

    def press(self, *keys, title="Scorekeeper"):
        self.xdotool("windowfocus", "--sync", self.window(title), "key", "--delay", "60", *keys)

    def wait_for_buttons(self):
        """Once the site runs, Open has the focus."""
        before = len(self.opened)
        wait_until(lambda: len(self.opened) > before or self.press("space"), pause=0.5)
