"""What is kept of a destination outside the database, and so outside every backup and export."""

import hashlib
import json
import time
from pathlib import Path
from typing import Any

from django.conf import settings

from scorekeeper.base.files import PRIVATE_FOLDER, flush_to_disk, put_in_place, remove_if_there, when_free
from tournaments.publishing.models import Destination

_ORPHAN_SECONDS = 3600


def private_folder() -> Path:
    return Path(settings.DATA_FOLDER, "publishing")


def private_file(destination: Destination, ending: str) -> Path:
    """Named after the address too, so that no edit and no restored row can send a password elsewhere."""
    private_folder().mkdir(mode=PRIVATE_FOLDER, exist_ok=True)
    address = hashlib.sha256(destination.url.encode()).hexdigest()[:16]
    return private_folder() / f"{destination.uuid}-{address}.{ending}"


def _write(file: Path, content: str) -> None:
    draft = file.with_name(f"{file.name}.draft")
    draft.touch(mode=0o600)
    with draft.open("w", encoding="utf-8") as stream:
        stream.write(content)
        flush_to_disk(stream)
    put_in_place(draft, file)


def secret_of(destination: Destination) -> str:
    """The password or token. Empty after a backup was restored on another computer."""
    file = private_file(destination, "secret")
    return file.read_text("utf-8") if file.exists() else ""


def secret_store(destination: Destination, secret: str) -> None:
    _write(private_file(destination, "secret"), secret)


def memory_of(destination: Destination) -> dict[str, Any]:
    """What the destination has got. Without it, everything is sent again."""
    try:
        return dict(json.loads(when_free(private_file(destination, "json").read_bytes)))
    except (FileNotFoundError, ValueError):
        return {}


def memory_store(destination: Destination, memory: dict[str, Any]) -> None:
    _write(private_file(destination, "json"), json.dumps(memory))


def private_files_delete(destination: Destination) -> None:
    for ending in ("secret", "json"):
        remove_if_there(private_file(destination, ending))


def orphans_delete() -> None:
    """The files of destinations that went with their club, or by a restore."""
    known = tuple(str(uuid) for uuid in Destination.objects.values_list("uuid", flat=True))
    for file in private_folder().glob("*"):
        # A new destination's password is written before its row is committed.
        if not file.name.startswith(known) and time.time() - file.stat().st_mtime > _ORPHAN_SECONDS:
            remove_if_there(file)
