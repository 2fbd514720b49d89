"""A folder of this computer: one that Nextcloud or Dropbox syncs, or a stick."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings

from scorekeeper.base.files import RESERVED_NAMES, is_whole_path, put_in_place, when_free
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from tournaments.publishing.queries.places import folder_of
from tournaments.publishing.services.kinds.base import Round, SendingFault
from tournaments.publishing.services.kinds.static import StaticPages
from tournaments.publishing.services.kinds.storage import MOST_READ_BYTES, Refused, no_room, refused
from tournaments.transfer.services.backups.second_folder import refuse_near_backups


class Folder(StaticPages):
    is_near = True

    def check_url(self, url: str) -> None:
        folder = folder_of(url)
        if not is_whole_path(folder):
            text = _("Give the folder’s whole path, such as %(example)s.", example=str(Path.home() / "Club"))
            raise RuleError("bad-folder", text, "folder")
        folder, data = folder.resolve(), Path(settings.DATA_FOLDER).resolve()
        if folder.is_relative_to(data) or data.is_relative_to(folder):
            text = _("Choose a folder apart from Scorekeeper’s data folder, which holds what is private.")
            raise RuleError("bad-folder", text, "folder")
        refuse_near_backups(folder)

    @contextmanager
    def connect(self, round_: Round) -> Iterator["FolderStorage"]:
        self.check_url(round_.destination.url)
        folder = folder_of(round_.destination.url)
        with _naming_faults(str(folder)):
            if round_.memory and not folder.parent.is_dir():
                # Made anew, it would lie on this computer's disk, where nobody looks.
                text = _("The folder %(folder)s is not there. Is the stick plugged in?", folder=str(folder))
                raise SendingFault("unreachable", text)
            folder.mkdir(parents=True, exist_ok=True)
        yield FolderStorage(folder)


class FolderStorage:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def exists(self, path: str) -> bool:
        return os.path.lexists(self.folder / path)

    def read(self, path: str) -> bytes:
        with _naming_faults(path), (self.folder / path).open("rb") as file:
            return file.read(MOST_READ_BYTES)

    def write(self, path: str, content: bytes) -> None:
        with _naming_faults(str(self.folder)), (self.folder / path).open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())

    def rename(self, path: str, new_path: str) -> None:
        _refuse_reserved(new_path)
        with _naming_faults(new_path):
            put_in_place(self.folder / path, self.folder / new_path)

    def remove(self, path: str) -> None:
        with _naming_faults(path):
            when_free((self.folder / path).unlink)

    def make_folder(self, path: str) -> None:
        _refuse_reserved(path)
        with _naming_faults(path):
            (self.folder / path).mkdir()

    def remove_folder(self, path: str) -> None:
        with _naming_faults(path):
            (self.folder / path).rmdir()


def _refuse_reserved(path: str) -> None:
    if sys.platform == "win32" and (names := RESERVED_NAMES.intersection(path.lower().split("/"))):
        text = _(
            "Windows allows no folder named “%(name)s”, so what has that address cannot go into one.",
            name=min(names),
        )
        raise Refused("reserved-name", text)


@contextmanager
def _naming_faults(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        is_full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        raise (no_room() if is_full else refused(path, error.strerror)) from error
