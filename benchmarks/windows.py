"""The installer's size, and a start by the window on data that is there already: under Wine and on Linux.

`python -m benchmarks.windows 1` takes the installer as it was last built, and times one start of each.
"""

import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks.figures import Figure
from installer.__main__ import main as installer_build
from installer.product import INSTALLER
from scorekeeper.window.server import answers
from tests.support.processes import wait_until
from tests.support.server import Server
from tests.window.screen import App, virtual_screen
from tests.windows.laptop import Laptop, WindowsServer


def seconds_to_answer(site: Server, start: Callable[[], object]) -> float:
    began = time.perf_counter()
    with site:
        start()
        wait_until(lambda: answers(site.port), pause=0.02)
        return time.perf_counter() - began


def measure(starts: int) -> list[Figure]:
    with (
        tempfile.TemporaryDirectory() as scratch,
        virtual_screen() as display,
        Laptop(Path(scratch, "wine"), display) as laptop,
    ):
        began = time.perf_counter()
        laptop.install()
        installing = time.perf_counter() - began
        linux, wine = App(Path(scratch), display), WindowsServer(laptop, Path(scratch))
        linux.environment.pop("PYTHONDONTWRITEBYTECODE", None)
        starter = laptop.usual_folder / "Scorekeeper.exe"
        # In turns, since the machine's speed varies. The first start makes the database.
        first, *later = [
            (
                seconds_to_answer(linux, lambda: linux.launch("app", "--port", str(linux.port))),
                seconds_to_answer(wine, lambda: laptop.double_click(starter, "--port", str(wine.port))),
            )
            for _start in range(1 + starts)
        ]
    on_linux, under_wine = map(statistics.median, zip(*later, strict=True))
    return [
        Figure("the installer", INSTALLER.stat().st_size / 1e6, "MB", at_most=120),
        Figure("installing under Wine", installing, "s"),
        Figure("the first start under Wine", first[1], "s"),
        Figure("a later start on Linux", on_linux, "s"),
        Figure("a later start under Wine", under_wine, "s"),
        Figure("that, against Linux", under_wine / on_linux, "×", at_most=2),
    ]


def run() -> list[Figure]:
    installer_build()
    return measure(starts=5)


if __name__ == "__main__":
    print(*measure(starts=int(sys.argv[1])), sep="\n")
