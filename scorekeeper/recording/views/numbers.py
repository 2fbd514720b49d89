"""Numbers in links and buttons."""

from django.http import QueryDict

_MOST_DIGITS = 9


def number_in(values: QueryDict, name: str) -> int | None:
    """These come from the pages' own links and buttons, so anything else counts as left out."""
    text = values.get(name, "")
    return int(text) if text.isdecimal() and len(text) <= _MOST_DIGITS else None
