"""A name that is gone from the database's rows must also go from the data folder's files."""

from contextlib import ExitStack

from scorekeeper.base.files import remove_if_there
from tournaments.transfer.services.backups.embedded import remains_wipe
from tournaments.transfer.services.backups.kept import Occasion, backup_keep, kept_backups


def erased_names_wipe() -> None:
    """After the commit. One new backup replaces the kept ones, which stay if it cannot be made."""
    # What a restore replaced exists nowhere else.
    earlier = [each for each in kept_backups() if each.occasion != Occasion.RESTORE]
    if earlier:
        backup_keep(Occasion.ERASURE)
    # Windows keeps a file that is open. The rest goes all the same, before that fault is told.
    with ExitStack() as wiping:
        wiping.callback(remains_wipe)
        for backup in earlier:
            wiping.callback(remove_if_there, backup.path)
