"""The backups that Scorekeeper makes by itself, in the data folder."""

import datetime
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from django.conf import settings
from django.db import models, transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from scorekeeper.base.files import PRIVATE_FOLDER
from scorekeeper.web.storage import naming_storage_faults
from tournaments.transfer.services.backups.files import backup_write


class Occasion(models.TextChoices):
    SERIES = "series", _("after a series")
    UPGRADE = "upgrade", _("before an upgrade")
    RESTORE = "restore", _("before a restore")
    ERASURE = "erasure", _("after an erasure")
    SECOND = "second-copy", _("for the second folder")


# What a restore replaced exists nowhere else, so those copies all stay.
HOW_MANY = {Occasion.SERIES: 20, Occasion.UPGRADE: 5, Occasion.SECOND: 5}
_TIME = "%Y%m%d-%H%M%S-%f"
_NAME = re.compile(rf"(\d{{8}}-\d{{6}}-\d{{6}})-({'|'.join(Occasion.values)})\.sqlite3")


@dataclass(frozen=True)
class KeptBackup:
    path: Path
    made: datetime.datetime
    occasion: Occasion
    size: int

    @property
    def name(self) -> str:
        return self.path.name


def _folder() -> Path:
    return Path(settings.DATA_FOLDER, "backups")


def kept_backups(folder: Path | None = None) -> list[KeptBackup]:
    """Newest first. Without `folder`, those in the data folder."""
    return [
        KeptBackup(
            path,
            datetime.datetime.strptime(match[1], _TIME).replace(tzinfo=datetime.UTC),
            Occasion(match[2]),
            path.stat().st_size,
        )
        for path in sorted((folder or _folder()).glob("*.sqlite3"), reverse=True)
        if (match := _NAME.fullmatch(path.name))
    ]


def settled_moment() -> datetime.datetime:
    """A step bears its time before it is committed. On SQLite, a backup made next has all before this one."""
    with transaction.atomic():
        return timezone.now()


def backup_keep(occasion: Occasion, moment: datetime.datetime | None = None) -> Path:
    with naming_storage_faults():
        _folder().mkdir(mode=PRIVATE_FOLDER, exist_ok=True)
    path = _folder() / f"{moment or timezone.now():{_TIME}}-{occasion}.sqlite3"
    backup_write(path)
    if occasion in HOW_MANY:
        # The new one stays even if the laptop's clock has gone back.
        others = [each.path for each in kept_backups() if each.occasion == occasion and each.path != path]
        for old in others[HOW_MANY[occasion] - 1 :]:
            # Windows keeps one that is being downloaded. It goes with the next backup.
            with suppress(PermissionError):
                old.unlink(missing_ok=True)
    return path
