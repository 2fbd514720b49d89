"""Which folder gets a second copy of the backups, and what it last got.

This is a file in the data folder: a path belongs to this computer, and a restore must not change it.
"""

import datetime
import json
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from django.conf import settings
from django.utils import timezone
from filelock import FileLock

from scorekeeper.base.files import PRIVATE_FOLDER, is_whole_path, passing_folder, put_in_place, when_free
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.web.storage import StorageFault, naming_storage_faults
from tournaments.transfer.signals import second_folder_choosing


@dataclass
class SecondCopy:
    folder: str = ""
    # Inside `folder`. It tells the right stick from another, and two installations' backups apart.
    own_folder: str = field(default_factory=lambda: f"scorekeeper-backups-{secrets.token_hex(3)}")
    # When the newest backup that has left the data folder was made, in ISO form.
    made: str = ""
    # What the last look found: no such folder, or the system's reason why nothing can be written.
    absent: bool = False
    fault: str = ""

    @property
    def path(self) -> Path:
        return Path(self.folder, self.own_folder)

    @property
    def as_of(self) -> datetime.datetime | None:
        return datetime.datetime.fromisoformat(self.made) if self.made else None


def _file() -> Path:
    return Path(settings.DATA_FOLDER, "second-copy.json")


def second_copy() -> SecondCopy:
    try:
        return SecondCopy(**json.loads(when_free(_file().read_bytes)))
    except (FileNotFoundError, ValueError):
        # A file that a power cut has emptied counts as none, and the desk then asks for a folder.
        return SecondCopy()


@contextmanager
def changing_second_copy() -> Iterator[SecondCopy]:
    with naming_storage_faults(), FileLock(_file().with_suffix(".lock")):
        before = second_copy()
        yield (after := replace(before))
        if after != before:
            draft = _file().with_suffix(".part")
            draft.write_text(json.dumps(asdict(after)))
            put_in_place(draft, _file())


def second_folder_set(*, typed: str) -> None:
    """An empty path ends the copying. What the folder has got stays there."""
    # Windows' “Copy as path” adds the quotes.
    typed = typed.strip().strip('"')
    folder = _checked(typed) if typed else None
    with changing_second_copy() as copy:
        copy.folder, copy.absent, copy.fault = str(folder or ""), False, ""
        if folder:
            _prepare(copy.path)


def _checked(typed: str) -> Path:
    # “E:” alone would mean the current folder of that drive.
    folder = Path(f"{typed}/")
    if not is_whole_path(folder):
        text = _("Give the folder’s whole path, such as %(example)s.", example=str(Path.home() / "Backups"))
        raise RuleError("bad-folder", text, "folder")
    folder = folder.resolve()
    if folder.is_relative_to(Path(settings.DATA_FOLDER).resolve()):
        raise RuleError(
            "bad-folder", _("That is Scorekeeper’s own data folder. Name one on another disk."), "folder"
        )
    second_folder_choosing.send(SecondCopy, folder=folder)
    return folder


def _prepare(own_folder: Path) -> None:
    folder = str(own_folder.parent)
    try:
        own_folder.mkdir(mode=PRIVATE_FOLDER, exist_ok=True)
        with passing_folder(own_folder, ".trial-"):
            pass
    except FileNotFoundError:
        text = _("The folder %(folder)s is not there. Is the stick plugged in?", folder=folder)
        raise RuleError("bad-folder", text, "folder") from None
    except OSError as error:
        text = _("Nothing can be written into %(folder)s: %(reason)s.", folder=folder, reason=error.strerror)
        raise RuleError("bad-folder", text, "folder") from None


def refuse_near_backups(folder: Path) -> None:
    """For a folder whose files become public."""
    copy, folder = second_copy(), folder.resolve()
    if copy.folder and (copy.path.is_relative_to(folder) or folder.is_relative_to(copy.folder)):
        text = _("Backups go to %(folder)s. Choose a folder apart from it.", folder=copy.folder)
        raise RuleError("bad-folder", text, "folder")


def download_note() -> None:
    """Whoever has named no folder keeps their copies by hand. A full disk must not stop a download."""
    with suppress(StorageFault), changing_second_copy() as copy:
        if not copy.folder:
            copy.made = timezone.now().isoformat()
