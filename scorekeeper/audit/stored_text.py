"""Phrases as JSON, so that the log is read in the reader's language and not the writer's."""

from typing import Any

from scorekeeper.engines.phrases import Joined, Phrase, Text


def dump_text(value: object) -> object:
    if isinstance(value, Phrase):
        values = {name: dump_text(each) for name, each in value.values.items()}
        extras = {"plural": value.plural, "count": value.count, "context": value.context}
        return {"template": value.template, "values": values} | {k: v for k, v in extras.items() if v}
    if isinstance(value, Joined):
        return {"parts": [dump_text(part) for part in value.parts], "separator": value.separator}
    return value if isinstance(value, int) else str(value)


def load_text(stored: dict[str, Any]) -> Text:
    if "parts" in stored:
        return Joined(tuple(map(_load_value, stored["parts"])), stored["separator"])
    values = {name: _load_value(each) for name, each in stored["values"].items()}
    return Phrase(
        stored["template"], values, stored.get("plural"), stored.get("count", 0), stored.get("context")
    )


def _load_value(stored: object) -> object:
    return load_text(stored) if isinstance(stored, dict) else stored
