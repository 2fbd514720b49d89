"""The commands that need the database. They are Django's, so `manage.py` has them too."""

import os
import sys

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from scorekeeper.site.folder import data_folder, prepare_folder
from scorekeeper.site.garbage import collect_seldom


def execute(argv: list[str]) -> int:
    # As -P for every child, also those that libraries start: none runs code from the current folder.
    os.environ["PYTHONSAFEPATH"] = "1"
    try:
        prepare_folder()
    except OSError as error:
        print(f"scorekeeper: cannot use the data folder {data_folder()}: {error.strerror}", file=sys.stderr)
        return 1
    try:
        # Django itself would pass over a faulty setting here, and stumble on it later.
        django.setup()
        collect_seldom()
        execute_from_command_line(argv)
    except ImproperlyConfigured as error:
        print(f"scorekeeper: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
