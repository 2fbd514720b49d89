"""What comes before Django, for every command that needs the database."""

import os
import sys

from scorekeeper.site.folder import data_folder, prepare_folder


class Refusal(Exception):
    """Ends a command with one line."""

    def tell(self) -> int:
        """Gives the exit status."""
        print(f"scorekeeper: {self}", file=sys.stderr)
        return 1


def folder_set_up() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "scorekeeper.site.settings"
    # As -P for every child, also those that libraries start: none runs code from the current folder.
    os.environ["PYTHONSAFEPATH"] = "1"
    try:
        prepare_folder()
    except OSError as error:
        raise Refusal(f"cannot use the data folder {data_folder()}: {error.strerror}") from None
