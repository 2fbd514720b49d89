"""Running a round in a child process, and ending one that hangs."""

import json
import os
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import IO

from django.utils import timezone
from filelock import BaseFileLock, FileLock

from scorekeeper.base.files import PRIVATE_FOLDER
from scorekeeper.engines.phrases import gettext as _
from tournaments.publishing.models import Destination
from tournaments.publishing.services.kinds.base import SendingFault
from tournaments.publishing.services.private_files import private_folder
from tournaments.publishing.services.rounds import as_it_was, failure_note

# Longer than a wait for the network, and than the largest PDF takes.
SILENT_SECONDS = 120
_LOOK_SECONDS = 5
_SENDER = [sys.executable, "-P", str(Path(__file__).with_name("sender.py"))]
# The organiser's edits that a round under way would not know of.
_SETTINGS = ("online_address", "language", "slugs")


def round_lock(destination: Destination) -> BaseFileLock:
    """It ends with its process, so after a crash the destination is free at once."""
    private_folder().mkdir(mode=PRIVATE_FOLDER, exist_ok=True)
    return FileLock(private_folder() / f"{destination.uuid}.lock", thread_local=False)


def round_watch(destination: Destination, secret: str, *, quietly: bool = False) -> None:
    """For whoever holds `round_lock`. Afterwards the destination's row tells how it went."""
    row = as_it_was(destination)
    order = {"uuid": str(destination.uuid), "url": destination.url, "test": destination.test_asked}
    row.update(working_at=timezone.now())
    try:
        with _start_sender(quietly) as sender:
            try:
                assert sender.stdin
                # Not as an argument, which every user of the computer could read.
                sender.stdin.write(json.dumps(order | {"secret": secret}).encode() + b"\n")
                _wait_for(sender, destination)
            finally:
                sender.kill()
    except SendingFault as fault:
        failure_note(destination, fault)
    except OSError:
        failure_note(destination, _ended())
    finally:
        row.update(working_at=None)


def _start_sender(quietly: bool) -> "subprocess.Popen[bytes]":
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NO_WINDOW
    pipe, errors = subprocess.PIPE, subprocess.DEVNULL if quietly else None
    return subprocess.Popen(_SENDER, bufsize=0, stdin=pipe, stdout=pipe, stderr=errors, creationflags=flags)


def _wait_for(sender: "subprocess.Popen[bytes]", destination: Destination) -> None:
    stirred = threading.Event()
    listener = threading.Thread(target=_listen, args=[sender.stdout, stirred], daemon=True)
    listener.start()
    last_sign = time.monotonic()
    while True:
        listener.join(_LOOK_SECONDS)
        if not listener.is_alive():
            break
        if _is_outdated(destination):
            return
        as_it_was(destination).update(working_at=timezone.now())
        if stirred.is_set():
            stirred.clear()
            last_sign = time.monotonic()
        elif time.monotonic() - last_sign > SILENT_SECONDS:
            text = _("Nothing moved for %(seconds)s seconds, so sending was ended.", seconds=SILENT_SECONDS)
            raise SendingFault("stalled", text)
    if sender.wait():
        raise _ended()


def _listen(output: IO[bytes], stirred: threading.Event) -> None:
    with suppress(OSError, ValueError):
        while os.read(output.fileno(), 4096):
            stirred.set()


def _is_outdated(destination: Destination) -> bool:
    """The next round takes up what this one has left."""
    now = as_it_was(destination).first()
    if now is None:
        return True
    is_test_waiting = now.test_asked and not destination.test_asked
    return is_test_waiting or any(getattr(now, name) != getattr(destination, name) for name in _SETTINGS)


def _ended() -> SendingFault:
    return SendingFault("ended", _("Sending ended before it was done."))
