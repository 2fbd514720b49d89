"""A name that is gone from the database's rows must also go from the data folder's files."""

from tournaments.transfer.services.backups.embedded import remains_wipe
from tournaments.transfer.services.backups.kept import Occasion, backup_keep, kept_backups


def erased_names_wipe() -> None:
    """After the commit. One new backup replaces the kept ones, which stay if it cannot be made."""
    # What a restore replaced exists nowhere else.
    earlier = [each for each in kept_backups() if each.occasion != Occasion.RESTORE]
    if earlier:
        backup_keep(Occasion.ERASURE)
    for backup in earlier:
        backup.path.unlink(missing_ok=True)
    remains_wipe()
