"""Lookups by equal columns, for what a full hall asks many times a second.

Django takes longer to write such a query than the database takes to answer it. These know no manager, so
they find deleted rows too. The values are texts or whole numbers.
"""

from typing import Any, TypeVar

from django.db import connection, models

Row = TypeVar("Row", bound=models.Model)


def _select(columns: str, model: type[models.Model], equal: dict[str, str | int]) -> str:
    conditions = " AND ".join(f'"{column}" = %s' for column in equal)
    return f'SELECT {columns} FROM "{model._meta.db_table}" WHERE {conditions}'


def row_by(model: type[Row], **equal: str | int) -> Row | None:
    """The columns are unique together."""
    return next(iter(rows_by(model, **equal)), None)


def rows_by(model: type[Row], **equal: str | int) -> list[Row]:
    """In no order."""
    return list(model._default_manager.raw(_select("*", model, equal), list(equal.values())))


def values_by(model: type[models.Model], *columns: str, **equal: str | int) -> list[tuple[Any, ...]]:
    """In no order. Ask only for texts and whole numbers, which every database gives alike."""
    with connection.cursor() as cursor:
        names = ", ".join(f'"{column}"' for column in columns)
        cursor.execute(_select(names, model, equal), list(equal.values()))
        return list(cursor.fetchall())
