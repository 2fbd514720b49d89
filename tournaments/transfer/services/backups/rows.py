"""A database's version, and carrying its rows to another kind of database."""

from itertools import islice

from django.apps import apps
from django.core.management.color import no_style
from django.db import models, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader

_ROWS_AT_A_TIME = 200


def is_from_newer_version(loader: MigrationLoader) -> bool:
    return not loader.applied_migrations.keys() <= loader.disk_migrations.keys()


def migrate(database: BaseDatabaseWrapper) -> None:
    executor = MigrationExecutor(database)
    executor.migrate(executor.loader.graph.leaf_nodes())


def stored_models() -> list[type[models.Model]]:
    every = apps.get_models(include_auto_created=True)
    return [model for model in every if model._meta.managed and not model._meta.proxy]


def rows_copy(source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> None:
    """In place of the target's rows, ids included. Keys are checked at the commit, so any order will do."""
    quote = target.ops.quote_name
    with transaction.atomic(using=target.alias), target.cursor() as cursor:
        for model in stored_models():
            table, fields = quote(model._meta.db_table), model._meta.local_concrete_fields
            columns = ", ".join(quote(str(field.column)) for field in fields)
            insert = f"INSERT INTO {table} ({columns}) VALUES ({', '.join(['%s'] * len(fields))})"
            cursor.execute(f"DELETE FROM {table}")
            stored = model._base_manager.using(source.alias).order_by("pk")
            rows = stored.values_list(*(field.attname for field in fields)).iterator(_ROWS_AT_A_TIME)
            while batch := list(islice(rows, _ROWS_AT_A_TIME)):
                prepared = [
                    [field.get_db_prep_save(value, target) for field, value in zip(fields, row, strict=True)]
                    for row in batch
                ]
                cursor.executemany(insert, prepared)
        for statement in target.ops.sequence_reset_sql(no_style(), stored_models()):
            cursor.execute(statement)
