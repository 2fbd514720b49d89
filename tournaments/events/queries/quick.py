"""Reading thousands of rows for the standings, where the ORM's work on each row is most of the cost."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

import orjson
from django.core.exceptions import EmptyResultSet
from django.db import connection, models
from django.db.models.base import ModelState

Row = TypeVar("Row", bound=models.Model)


def plain_rows(rows: models.QuerySet[Any, Any]) -> list[tuple[Any, ...]]:
    """A `values_list` as the database gives it, with JSON still as text."""
    try:
        query = rows.query.sql_with_params()
    except EmptyResultSet:
        return []
    with connection.cursor() as cursor:
        cursor.execute(*query)
        return list(cursor.fetchall())


def columns_of(model: type[models.Model]) -> list[str]:
    return [field.attname for field in model._meta.concrete_fields]


def stored_rows(model: type[Row], rows: Iterable[Sequence[Any]]) -> list[Row]:
    """As `Model.from_db`, but made the way that unpickling makes them: without `__init__` and its signals.

    Each of `rows` has the plain values of `columns_of(model)`.
    """
    columns = columns_of(model)
    as_json = [each.attname for each in model._meta.concrete_fields if isinstance(each, models.JSONField)]
    made = []
    for values in rows:
        row, state = model.__new__(model), ModelState()
        state.adding, state.db = False, "default"
        fields: dict[str, Any] = dict(zip(columns, values, strict=True), _state=state)
        row.__dict__ = fields
        for name in as_json:
            fields[name] = orjson.loads(fields[name])
        made.append(row)
    return made
