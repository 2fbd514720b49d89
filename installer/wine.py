"""A Windows of its own in a folder, for the build, the tests and the benchmark."""

import os
import shutil
import subprocess
from pathlib import Path
from types import TracebackType
from typing import Self

_DEBIAN_PACKAGES = {"wine": "wine", "makensis": "nsis", "x86_64-w64-mingw32-ld": "binutils-mingw-w64-x86-64"}
# Every Rust library asks for this part of Windows 10, which Wine has only from version 8.14.
_RANDOM_BYTES = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


def tool(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise SystemExit(f"{name} is missing. Debian has it in the package {_DEBIAN_PACKAGES[name]}.")


class Wine:
    """Use it in `with`, which ends all that runs in it."""

    def __init__(self, prefix: Path, **environment: str) -> None:
        self.prefix = prefix
        self.drive = prefix / "drive_c"
        own = ("DATABASE_URL", "REDIS_URL", "EMAIL_", "SCOREKEEPER_", "DISPLAY", "PORT", "DJANGO_")
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith(own)} | {
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            # Nothing is downloaded, and nothing is added to this computer's own menus.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
            "LC_ALL": "C.UTF-8",
            **environment,
        }

    def __enter__(self) -> Self:
        self.prefix.mkdir(parents=True, exist_ok=True)
        tool("wine")
        # Started apart, Wine's services hold no pipe of a later command open.
        for words in (
            ["wineserver", "--persistent"],
            ["wine", "wineboot"],
            ["wine", "winecfg", "-v", "win10"],
        ):
            quiet = subprocess.DEVNULL
            subprocess.run(words, env=self.environment, stdin=quiet, stdout=quiet, stderr=quiet, check=True)
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        for order in ("--kill", "--wait"):
            subprocess.run(["wineserver", order], env=self.environment, check=False)

    def add_random_bytes(self) -> None:
        library = self.drive / "windows" / "system32" / "bcryptprimitives.dll"
        if not library.exists():
            (exports := self.prefix / "exports.def").write_text(_RANDOM_BYTES, "ascii")
            linker = tool("x86_64-w64-mingw32-ld")
            subprocess.run([linker, "--shared", "--entry", "0", "-o", library, exports], check=True)

    def path(self, file: Path) -> str:
        """As Windows programs know it."""
        drive, root = ("C:", self.drive) if file.is_relative_to(self.drive) else ("Z:", Path("/"))
        return "\\".join([drive, *file.relative_to(root).parts])

    def run(self, *words: object, check: bool = True, **environment: str) -> subprocess.CompletedProcess[str]:
        done = subprocess.run(
            ["wine", *map(str, words)],
            env=self.environment | environment,
            input="",
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
        if check and done.returncode:
            raise RuntimeError(f"{words[0]} ended with {done.returncode}:\n{done.stdout}{done.stderr}")
        return done
