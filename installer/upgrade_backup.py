"""The installer runs this before the new version first opens the data. It changes nothing in the database."""

import os
from importlib import import_module

import django

if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "scorekeeper.site.settings"
    django.setup()
    kept = import_module("tournaments.transfer.services.backups.kept")
    kept.backup_keep(kept.Occasion.UPGRADE)
