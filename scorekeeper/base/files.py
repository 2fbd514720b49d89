"""Writing, replacing and removing files in a way that holds on Linux, macOS and Windows."""

import os
import secrets
import shutil
import sys
import time
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any, TypeVar

_Result = TypeVar("_Result")

# For a folder that may lie on a stick. On Windows, 0o700 would lock out the next computer's account,
# while any other mode takes over the rights of the folder around it.
PRIVATE_FOLDER = 0o777 if sys.platform == "win32" else 0o700
# Windows takes these for devices, in any folder.
RESERVED_NAMES = frozenset(
    ["con", "prn", "aux", "nul", *(f"{port}{n}" for port in ("com", "lpt") for n in range(1, 10))]
)
_PAUSES = (0.01, 0.03, 0.1, 0.3, 0.6, 1, 1) if sys.platform == "win32" else ()


def when_free(action: Callable[[], _Result]) -> _Result:
    """Windows cannot replace or remove an open file, and virus scanners and OneDrive open each new one."""
    for pause in _PAUSES:
        try:
            return action()
        except PermissionError:
            time.sleep(pause)
    return action()


def put_in_place(draft: Path, target: Path) -> None:
    when_free(lambda: draft.replace(target))


def remove_if_there(file: Path) -> None:
    when_free(lambda: file.unlink(missing_ok=True))


def flush_to_disk(stream: IO[Any]) -> None:
    stream.flush()
    os.fsync(stream.fileno())
    if sys.platform == "darwin":
        import fcntl

        # There, fsync leaves the data in the drive's cache. A network share refuses this.
        with suppress(OSError):
            fcntl.fcntl(stream, fcntl.F_FULLFSYNC)


@contextmanager
def passing_folder(parent: Path, prefix: str) -> Iterator[Path]:
    """On Windows, a file that is moved out of one of tempfile's folders stays locked to its maker."""
    folder = parent / f"{prefix}{secrets.token_hex(8)}"
    folder.mkdir(mode=PRIVATE_FOLDER)
    try:
        yield folder
    finally:
        # What it was for is done, even if a file is held for longer.
        with suppress(OSError):
            when_free(lambda: shutil.rmtree(folder))


def is_whole_path(path: Path) -> bool:
    """Japanese names often hold a wide space, which Python does not count as printable."""
    return path.is_absolute() and all(
        each.isprintable() or unicodedata.category(each) == "Zs" for each in str(path)
    )


def is_synced(folder: Path) -> bool:
    """By OneDrive or, on a Mac, any cloud drive. They copy a database and its `-wal` at different moments."""
    names = ("OneDrive", "OneDriveConsumer", "OneDriveCommercial")
    drives = [Path(os.environ[name]) for name in names if os.environ.get(name)]
    if sys.platform == "darwin":
        drives += [Path.home() / "Library" / name for name in ("CloudStorage", "Mobile Documents")]
    return any(folder.is_relative_to(drive.resolve()) for drive in drives)
