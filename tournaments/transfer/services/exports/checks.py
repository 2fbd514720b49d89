"""Strict reading of an export's values. Each refusal names its place, such as `sheets.3.record`."""

import datetime
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import asdict
from enum import StrEnum
from typing import Any
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import models
from django.db.backends.base.operations import BaseDatabaseOperations

from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import quoted
from scorekeeper.engines.phrases import Text, joined
from scorekeeper.engines.phrases import gettext as _
from tournaments.standings.season_rules import Rule

_MAX_NESTING = 30
# What no database stores: NUL, and half of a UTF-16 pair.
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_PLACEHOLDER = re.compile(r"%\((\w+)\)s|%%")


@contextmanager
def at(*place: object) -> Iterator[None]:
    """Puts the place before the `field` of a refusal. Items of a list count from 1."""
    try:
        yield
    except RuleError as error:
        error.field = ".".join(map(str, [*place, *filter(None, [error.field])]))
        raise


def fault(text: Text) -> RuleError:
    return RuleError("damaged", text)


def wrong(value: object) -> RuleError:
    return fault(_("%(value)s is not possible here.", value=quoted(value)))


def check_storable(value: object, depth: int = 0) -> None:
    if (
        depth > _MAX_NESTING
        or isinstance(value, float)
        or (isinstance(value, str) and _UNSTORABLE.search(value))
    ):
        raise wrong(value)
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value, 1):
            check_storable(key)
            try:
                check_storable(inner, depth + 1)
            except RuleError:
                with at(str(key)[:40]):
                    raise


def is_list_of(value: object, fits: Callable[[Any], object]) -> bool:
    return isinstance(value, list) and all(map(fits, value))


def is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < 2**31


def _is_change(value: object) -> bool:
    kinds = {"at": int, "removed": list, "added": list, "before": dict, "after": dict}
    if not isinstance(value, dict) or any(
        type(inner) is not kinds.get(name) for name, inner in value.items()
    ):
        return False
    fields = [value.get("before", {}), value.get("after", {})]
    return is_count(value.get("at", 0)) and all(
        "deals" not in each
        and is_count(each.get("closes_after") or 0)
        and is_list_of(each.get("totals") or [], lambda line: isinstance(line, dict))
        for each in fields
    )


def _is_words(value: object) -> bool:
    """A stored phrase, whose templates name no value that it lacks."""

    def are_values(values: Any) -> bool:
        return all(isinstance(each, int | str) or _is_words(each) for each in values)

    def is_template(template: object, values: Mapping[str, object]) -> bool:
        if not isinstance(template, str) or "%" in _PLACEHOLDER.sub("", template):
            return False
        return set(filter(None, _PLACEHOLDER.findall(template))) <= values.keys()

    match value:
        case {"parts": list(inner), "separator": str()}:
            return are_values(inner)
        case {"template": template, "values": dict(values), **rest} if "parts" not in rest:
            return (
                is_template(template, values)
                and is_template(rest.get("plural", ""), values)
                and is_count(rest.get("count", 0))
                and isinstance(rest.get("context", ""), str)
                and are_values(values.values())
            )
    return False


def _is_season_rule(value: object) -> bool:
    """Each option is of the kind of its default."""

    def fits(option: Any, default: object) -> bool:
        match default:
            case StrEnum():
                return option in list(type(default))
            case bool():
                return isinstance(option, bool)
            case tuple():
                return is_list_of(option, is_count)
        return option is default or is_count(option)

    defaults = asdict(Rule())
    return isinstance(value, dict) and all(
        name in defaults
        and fits(abs(option) if name == "credit_points" and type(option) is int else option, defaults[name])
        for name, option in value.items()
    )


# The JSON fields that their models do not check.
_SHAPES: dict[str, Callable[[Any], bool]] = {
    **dict.fromkeys(("rules", "given", "replaces", "deal"), lambda value: isinstance(value, dict)),
    "place_points": lambda value: is_list_of(value, is_count),
    "sitting_out": lambda value: is_list_of(value, is_count),
    "plan": lambda value: is_list_of(
        value, lambda tables: is_list_of(tables, lambda table: is_list_of(table, is_count))
    ),
    **dict.fromkeys(
        ("categories", "other_names", "approved_texts", "withheld_texts", "moves", "undone"),
        lambda value: is_list_of(value, lambda text: isinstance(text, str)),
    ),
    "ranked_as": lambda value: is_list_of(value, lambda text: isinstance(text, str)),
    "other_uuids": lambda value: is_list_of(value, lambda text: str(_read_uuid(text)) == text),
    "change": _is_change,
    "words": _is_words,
    "options": _is_season_rule,
}


def read_value(field: "models.Field[Any, Any]", value: Any) -> object:
    """A value of the field's own JSON type, which passes the model's checks too."""
    match field:
        case models.BooleanField():
            fits = isinstance(value, bool)
        case models.IntegerField():
            low, high = BaseDatabaseOperations.integer_field_ranges[field.get_internal_type()]
            fits = type(value) is int and low <= value <= high
        case models.JSONField():
            fits = _SHAPES[field.name](value) if field.name in _SHAPES else True
        case models.UUIDField():
            return _read_uuid(value)
        case models.DateField():
            return _read_moment(value, with_time=isinstance(field, models.DateTimeField))
        case _:
            fits = isinstance(value, str)
    if not fits:
        raise wrong(value)
    try:
        if not isinstance(field, models.JSONField):
            field.validate(value, None)
        # `run_validators` would pass over an empty value of the wrong type.
        for validator in field.validators:
            validator(value)
    except ValidationError as error:
        raise fault(joined([error.messages[0][:200]])) from None
    return value


def check_valid(validator: Callable[[Any], object], value: object) -> None:
    try:
        validator(value)
    except ValidationError as error:
        raise fault(joined(error.messages)) from None


def _read_uuid(value: object) -> UUID:
    with suppress(ValueError):
        if isinstance(value, str):
            return UUID(value)
    raise wrong(value)


def _read_moment(value: Any, *, with_time: bool) -> datetime.date:
    try:
        moment = (datetime.datetime if with_time else datetime.date).fromisoformat(value)
    except (TypeError, ValueError):
        raise wrong(value) from None
    if (isinstance(moment, datetime.datetime) and moment.tzinfo is None) or (
        with_time and not 1 < moment.year < 9999
    ):
        raise wrong(value)
    return moment
