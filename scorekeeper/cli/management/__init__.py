"""The commands that need the database. They are Django's, so `manage.py` has them too."""

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from scorekeeper.cli.setting_up import Refusal, folder_set_up
from scorekeeper.site.garbage import collect_seldom


def execute(argv: list[str]) -> int:
    try:
        folder_set_up()
        # Django itself would pass over a faulty setting here, and stumble on it later.
        django.setup()
        collect_seldom()
        execute_from_command_line(argv)
    except (Refusal, ImproperlyConfigured) as error:
        return Refusal(error).tell()
    except KeyboardInterrupt:
        return 130
    return 0
