"""Queries that a full hall asks many times a second. Writing one takes Django longer than running it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, models
from django.db.models.expressions import RawSQL
from django.db.models.query import get_related_populators  # type: ignore[attr-defined]
from django.http import Http404

Row = TypeVar("Row", bound=models.Model)


@dataclass(frozen=True)
class _Blank:
    field: str


class Prepared(Generic[Row]):
    """`rows.filter(field=value, …)`, compiled once. The values are texts or whole numbers."""

    def __init__(self, rows: models.QuerySet[Row], *fields: str) -> None:
        self._rows = rows
        self._fields = fields

    def all(self, **values: str | int) -> list[Row]:
        return self._ask(values)

    def first(self, **values: str | int) -> Row | None:
        return next(iter(self._ask(values)), None)

    def get(self, **values: str | int) -> Row:
        if (row := self.first(**values)) is None:
            raise self._rows.model.DoesNotExist  # type: ignore[attr-defined]
        return row

    def get_or_404(self, **values: str | int) -> Row:
        if (row := self.first(**values)) is None:
            raise Http404
        return row

    @cached_property
    def _ask(self) -> Callable[[dict[str, str | int]], list[Row]]:
        """The steps of Django's own `ModelIterable`. A test compares the two."""
        blanks = {name: RawSQL("%s", [_Blank(name)]) for name in self._fields}
        compiler: Any = self._rows.filter(**blanks).query.get_compiler(DEFAULT_DB_ALIAS)
        sql, parameters = compiler.as_sql()
        columns = [each[0] for each in compiler.select]
        converters = compiler.get_converters(columns)
        own = compiler.klass_info["select_fields"]
        names = [columns[index].target.attname for index in own]
        joined = get_related_populators(compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS)

        def build(found: list[object]) -> Row:
            row = self._rows.model.from_db(DEFAULT_DB_ALIAS, names, [found[index] for index in own])
            for each in joined:
                each.populate(found, row)
            return row

        def ask(values: dict[str, str | int]) -> list[Row]:
            with connection.cursor() as cursor:
                cursor.execute(
                    sql, [values[each.field] if isinstance(each, _Blank) else each for each in parameters]
                )
                return [build(found) for found in compiler.apply_converters(cursor.fetchall(), converters)]

        return ask


@cache
def _by_id(model: type[Row], *, lock: bool) -> Prepared[Row]:
    rows = model._base_manager.all()
    return Prepared(rows.select_for_update() if lock else rows, "pk")


def refresh(row: models.Model, *, lock: bool = False, keep: tuple[str, ...] = ()) -> None:
    """As `refresh_from_db`. The related rows named in `keep` are not forgotten."""
    fresh = _by_id(type(row), lock=lock).get(pk=row.pk)
    for field in row._meta.concrete_fields:
        setattr(row, field.attname, getattr(fresh, field.attname))
    for name in set(row._state.fields_cache) - set(keep):
        del row._state.fields_cache[name]
    vars(row).pop("_prefetched_objects_cache", None)
