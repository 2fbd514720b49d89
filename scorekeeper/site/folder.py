"""The data folder: the database, the secret key and the locks."""

import os
import secrets
import sys
from pathlib import Path

from filelock import FileLock
from platformdirs import user_data_path

# Held for as long as the site runs.
SERVING_LOCK = "serve.lock"


def data_folder() -> Path:
    if named := os.environ.get("SCOREKEEPER_DATA"):
        return Path(named).expanduser().resolve()
    # The Windows installer makes it beside the program, when it unpacks onto a stick.
    on_stick = Path(sys.prefix).parent / "scorekeeper-data"
    if Path(sys.prefix).name == "scorekeeper-program" and on_stick.is_dir():
        return on_stick.resolve()
    return user_data_path("scorekeeper", appauthor=False)


def stored_secret_key() -> str:
    file = data_folder() / "secret-key"
    return file.read_text("ascii").strip() if file.exists() else ""


def prepare_folder() -> None:
    """Make the folder and its key, once, however many commands start together."""
    if stored_secret_key():
        # Nothing is written, so that `backup` can read a folder that is full or read-only.
        return
    folder = data_folder()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with FileLock(folder / "prepare.lock"):
        if not stored_secret_key():
            file = folder / "secret-key"
            file.touch(mode=0o600)
            file.write_text(secrets.token_urlsafe(50), "ascii")
