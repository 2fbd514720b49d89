"""Names for the narrow columns of a phone."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise
from typing import Any

from django import template

register = template.Library()

# Two lines of a column, with five at the table.
_ROOM = 14


def call_name(name: str, names: Sequence[str]) -> str:
    """The first words of a name: as many as there is room for, or as it takes to tell it from the others."""
    beginnings = list(accumulate(name.split(" "), "{} {}".format))
    others = [other for other in names if other != name]
    for beginning, longer in pairwise(beginnings):
        is_telling = not beginning.endswith(".") and not any(other.startswith(beginning) for other in others)
        if is_telling and len(longer) > _ROOM:
            return beginning
    return name


@register.filter
def with_call_names(columns: Sequence[Mapping[str, Any]]) -> list[tuple[Mapping[str, Any], str, str]]:
    """Each column with its call name, and the rest of its name."""
    names = [column["name"] for column in columns]
    calls = [call_name(name, names) for name in names]
    return [(column, call, column["name"][len(call) :]) for column, call in zip(columns, calls, strict=True)]
