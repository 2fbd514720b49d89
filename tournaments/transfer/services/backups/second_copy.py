"""Keeping the second folder equal to the kept backups, whenever it is there."""

import datetime
import errno
import os
import shutil
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.db.models import Max
from django.utils import timezone
from filelock import FileLock, Timeout

from scorekeeper.audit.models import Step
from scorekeeper.base.files import flush_to_disk, put_in_place, remove_if_there
from scorekeeper.engines.errors import RuleError
from scorekeeper.web.wording import say
from tournaments.events.models import Tournament
from tournaments.transfer.services.backups.kept import (
    KeptBackup,
    Occasion,
    backup_keep,
    kept_backups,
    settled_moment,
)
from tournaments.transfer.services.backups.second_folder import SecondCopy, changing_second_copy, second_copy

_PART = "backup.part"
# For the worker to notice a finished tournament, and to copy its backup.
_TIME_TO_COPY = datetime.timedelta(minutes=1)


def last_finished() -> datetime.datetime | None:
    """When a tournament was last finished, or a finished one was changed."""
    finished = Tournament.objects.filter(finished=True, demo=False)
    # No backup could ever be newer than a step that a wrong clock has put into the future.
    steps = Step.objects.filter(event__in=finished.values("pk"), created__lte=timezone.now())
    latest: datetime.datetime | None = steps.aggregate(latest=Max("created"))["latest"]
    return latest


def _pause() -> datetime.timedelta:
    """Between backups that are made for the second folder. A large server finishes events all day."""
    return datetime.timedelta(minutes=1) if connection.vendor == "sqlite" else datetime.timedelta(days=1)


def is_overdue(copy: SecondCopy) -> bool:
    """Whether to remind the operator. PostgreSQL counts as backed up unless a folder is named."""
    finished = last_finished() if copy.folder or connection.vendor == "sqlite" else None
    if finished is None or (copy.as_of and copy.as_of >= finished):
        return False
    if copy.folder and copy.as_of and not (copy.absent or copy.fault):
        return timezone.now() > max(finished, copy.as_of + _pause()) + _TIME_TO_COPY
    return True


def second_copy_catch_up() -> None:
    """Safe at any time from any process. What is to be copied is the difference, so nothing can be missed."""
    if not second_copy().folder:
        return
    with suppress(Timeout), FileLock(settings.DATA_FOLDER / "second-copying.lock", blocking=False):
        copy = second_copy()
        newest, absent, fault = None, False, ""
        try:
            # It is never made here: that would fill another stick, or the disk beneath an empty mount point.
            if not (absent := not copy.path.is_dir()):
                newest = _mirror(copy.path)
        except OSError as error:
            fault = error.strerror or str(error)
        except RuleError as error:
            fault = say(error.text)
        with changing_second_copy() as current:
            if current.folder == copy.folder:
                current.absent, current.fault = absent, fault
                if newest and newest.occasion != Occasion.RESTORE:
                    current.made = newest.made.isoformat()


def _mirror(folder: Path) -> KeptBackup:
    """Gives the newest backup. It goes first, and only then does what it replaces go."""
    _back_up_if_due()
    newest, *older = kept = _newest_first()
    _copy(newest, folder)
    names = {each.name for each in kept}
    for each in kept_backups(folder):
        # What a restore replaced exists nowhere else.
        if each.name not in names and each.occasion != Occasion.RESTORE:
            remove_if_there(each.path)
    for each in older:
        _copy(each, folder)
    return newest


def _newest_first() -> list[KeptBackup]:
    """One that a wrong clock has put into the future comes last."""
    now = timezone.now()
    return sorted(kept_backups(), key=lambda each: each.made > now)


def _back_up_if_due() -> None:
    """The backup after the last series was made before the tournament was finished."""
    now, finished = timezone.now(), last_finished()
    kept = [each for each in kept_backups() if each.made <= now]
    if not kept:
        is_due = True
    elif kept[0].occasion == Occasion.RESTORE:
        # It holds what was there before. The restore itself gets a moment to end.
        is_due = now > kept[0].made + _TIME_TO_COPY
    else:
        is_resting = any(each.occasion == Occasion.SECOND and now < each.made + _pause() for each in kept)
        is_due = finished is not None and kept[0].made < finished and not is_resting
    if is_due:
        backup_keep(Occasion.SECOND, settled_moment())


def _copy(backup: KeptBackup, folder: Path) -> None:
    """Whole or not at all, since a stick can be pulled at any moment."""
    target, part = folder / backup.name, folder / _PART
    # A leftover can hold a name that has been erased since.
    remove_if_there(part)
    if target.exists() and target.stat().st_size == backup.size:
        return
    if shutil.disk_usage(folder).free < backup.size:
        # Asked first, or a full stick would be filled and emptied again all evening.
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    part.touch(mode=0o600)
    with backup.path.open("rb") as source, part.open("wb") as file:
        shutil.copyfileobj(source, file)
        flush_to_disk(file)
    put_in_place(part, target)
