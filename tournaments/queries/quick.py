"""Reading thousands of rows for the standings, where the ORM's work on each row is most of the cost."""

from collections.abc import Sequence
from typing import Any, TypeVar

from django.core.exceptions import EmptyResultSet
from django.db import connection, models
from django.db.models.base import ModelState

Row = TypeVar("Row", bound=models.Model)


def plain_rows(rows: models.QuerySet[Any, Any]) -> list[tuple[Any, ...]]:
    """A `values_list` of numbers, flags and text, as the database gives them."""
    try:
        query = rows.query.sql_with_params()
    except EmptyResultSet:
        return []
    with connection.cursor() as cursor:
        cursor.execute(*query)
        return list(cursor.fetchall())


def columns_of(model: type[models.Model]) -> list[str]:
    return [field.attname for field in model._meta.concrete_fields]


def stored_row(model: type[Row], columns: Sequence[str], values: Sequence[object]) -> Row:
    """As `Model.from_db`, but made the way that unpickling makes it: without `__init__` and its signals."""
    row, state = model.__new__(model), ModelState()
    state.adding, state.db = False, "default"
    vars(row).update(zip(columns, values, strict=True), _state=state)
    return row
