from pathlib import Path
from unittest.mock import patch

import pytest
from django.test import override_settings

from tests.access.world import KEPT_BACKUP, World, undone


@pytest.fixture(scope="module")
def _module_world(django_db_setup, django_db_blocker, tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    (folder / "backups").mkdir()
    (folder / "backups" / KEPT_BACKUP).touch()
    with (
        django_db_blocker.unblock(),
        undone(),
        override_settings(DATA_FOLDER=folder),
        # A real backup would wait for the transaction that holds this world.
        patch("tournaments.transfer.services.downloads.backup_write", Path.touch),
    ):
        yield World()


@pytest.fixture
def world(_module_world, db):
    """Built once for a module. What a test changes is rolled back."""
    return _module_world
