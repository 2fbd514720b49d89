"""Multiplying the rows of a PostgreSQL database, with one statement for each table."""

from collections.abc import Iterator, Set
from contextlib import contextmanager
from typing import Any

from django.apps import apps
from django.core.management.color import no_style
from django.db import connection, models, transaction

Model = type[models.Model]


def hanging_on(*roots: Model) -> set[Model]:
    found = set(roots)
    while more := {
        model
        for model in set(apps.get_models()) - found
        if any(field.related_model in found for field in model._meta.local_concrete_fields)
    }:
        found |= more
    return found


def multiply(copied: Set[Model], times: int, days_apart: int = 0) -> None:
    """Each row gets copies beside it, so one club's rows lie as scattered as years of use leave them.

    Copy 7 of the address `cup` begins with `cup-7-`, and its dates are 7 × `days_apart` earlier.
    """
    stride = max(model._base_manager.aggregate(last=models.Max("pk"))["last"] or 0 for model in copied)
    with transaction.atomic(), connection.cursor() as cursor:
        # No foreign key is checked row by row.
        cursor.execute("SET LOCAL session_replication_role = replica")
        cursor.execute("SET LOCAL maintenance_work_mem = '128MB'")
        for model in copied:
            table, fields = model._meta.db_table, model._meta.local_concrete_fields
            columns = ", ".join(f'"{field.column}"' for field in fields)
            values = ", ".join(_value(field, copied, stride, days_apart) for field in fields)
            with _indexed_afterwards(table):
                cursor.execute(
                    f"INSERT INTO {table} ({columns}) SELECT {values}"
                    f" FROM (SELECT *, generate_series(1, {times - 1}) AS nth FROM {table}) AS copies"
                )
        for statement in connection.ops.sequence_reset_sql(no_style(), list(copied)):
            cursor.execute(statement)


def _value(field: "models.Field[Any, Any]", copied: Set[Model], stride: int, days_apart: int) -> str:
    column = f'"{field.column}"'
    if field.primary_key or field.related_model in copied:
        return f"{column} + nth * {stride}"
    if isinstance(field, models.UUIDField):
        return f"md5({column}::text || nth || '-{stride}')::uuid"
    if isinstance(field, models.SlugField):
        return f"{column} || '-' || nth || '-{stride}'"
    if isinstance(field, models.CharField) and field.unique:
        return f"left(md5({column} || nth || '-{stride}'), 16)"
    if type(field) is models.DateField:
        return f"{column} - nth * {days_apart}"
    return column


@contextmanager
def _indexed_afterwards(table: str) -> Iterator[None]:
    """Those that serve no constraint. Building an index once is far quicker than adding to it."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT indexname, indexdef FROM pg_indexes"
            " WHERE tablename = %s AND indexname NOT IN (SELECT conname FROM pg_constraint)",
            [table],
        )
        indexes = cursor.fetchall()
        for name, _definition in indexes:
            cursor.execute(f'DROP INDEX "{name}"')
        yield
        for _name, definition in indexes:
            cursor.execute(definition)
