"""Reading and rewriting the texts that a step of the log holds."""

from collections.abc import Callable, Iterator
from typing import Any


def states(change: dict[str, Any]) -> list[dict[str, Any]]:
    """A row before and after, where the log has it."""
    return [state for side in ("before", "after") if (state := change.get(side))]


def phrase_values(words: Any, key: str = "") -> Iterator[tuple[str, str]]:
    """The texts that are put into a message, each with the name of its place there."""
    if isinstance(words, str):
        yield key, words
    elif isinstance(words, dict):
        inner = [(key, part) for part in words["parts"]] if "parts" in words else words["values"].items()
        for name, value in inner:
            yield from phrase_values(value, name)


def with_values(words: Any, reword: Callable[[str], str]) -> Any:
    """Only a phrase's values change: its template is the key of its translation."""
    if isinstance(words, str):
        return reword(words)
    if not isinstance(words, dict):
        return words
    if "parts" in words:
        return words | {"parts": [with_values(part, reword) for part in words["parts"]]}
    return words | {"values": {name: with_values(each, reword) for name, each in words["values"].items()}}
