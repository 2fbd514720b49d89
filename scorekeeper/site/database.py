"""Bringing the database up to this version."""

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from tournaments.records.services import finishes_store
from tournaments.transfer.services.backups.kept import Occasion, backup_keep
from tournaments.transfer.services.backups.rows import is_from_newer_version


def prepare_database() -> None:
    with FileLock(settings.DATA_FOLDER / "prepare.lock"):
        executor = MigrationExecutor(connection)
        if is_from_newer_version(executor.loader):
            text = _(
                "This database is from a newer version of Scorekeeper. Upgrade, or restore an older backup."
            )
            raise RuleError("newer-version", text)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            if executor.loader.applied_migrations and connection.vendor == "sqlite":
                backup_keep(Occasion.UPGRADE)
            call_command("migrate", interactive=False, verbosity=0)
            finishes_store()
