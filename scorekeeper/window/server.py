"""`scorekeeper serve` as the window's child."""

import os
import subprocess
import sys
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from filelock import FileLock

from scorekeeper.laptop.ports import LOOPBACK

_LOG_BYTES = 1_000_000
_SECONDS_TO_STOP = 20


def answers(port: int) -> bool:
    """With any status: a site whose disk is full says so on its pages."""
    # Windows takes two seconds to refuse a connection, so the wait for one is cut short.
    connection = HTTPConnection(LOOPBACK, port, timeout=0.1)
    try:
        connection.connect()
        connection.sock.settimeout(10)
        connection.request("GET", "/healthz", headers={"Host": f"localhost:{port}"})
        connection.getresponse()
    except (OSError, HTTPException):
        return False
    finally:
        connection.close()
    return True


class Server:
    def __init__(self, folder: Path, port: int, lets_phones_in: bool) -> None:
        self.port = port
        self.log = folder / "scorekeeper.log"
        self.leash = FileLock(folder / "leash.lock", thread_local=False)
        self.leash.acquire()
        words = ["serve", "--port", str(port), "--leash", self.leash.lock_file]
        with self.log.open("ab" if _size(self.log) < _LOG_BYTES else "wb") as log:
            self.log_start = _size(self.log)
            self.process = subprocess.Popen(
                [_python(), "-m", "scorekeeper.cli", *words, *(["--lan"] if lets_phones_in else [])],
                stdin=subprocess.DEVNULL,
                # It holds the set-up link, and a log gets sent around.
                stdout=subprocess.DEVNULL,
                stderr=log,
                env=os.environ | {"PYTHONSAFEPATH": "1", "PYTHONIOENCODING": "utf-8"},
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )

    @property
    def has_ended(self) -> bool:
        return self.process.poll() is not None

    def last_words(self) -> str:
        with self.log.open("rb") as log:
            log.seek(max(self.log_start, _size(self.log) - 4000))
            lines = log.read().decode(errors="replace").strip().splitlines()
        return lines[-1].removeprefix("scorekeeper: ") if lines else ""

    def stop(self) -> None:
        self.leash.release()
        try:
            self.process.wait(_SECONDS_TO_STOP)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()


def _python() -> str:
    """The children of pythonw.exe have no standard error, so a web process's faults would miss the log."""
    own = Path(sys.executable)
    return str(own.with_name("python.exe") if own.name.lower() == "pythonw.exe" else own)


def _size(file: Path) -> int:
    return file.stat().st_size if file.exists() else 0
