"""Strict reading of the JSON in a record, so that a typo never scores."""

import json
from collections.abc import Collection, Mapping, Sequence
from difflib import get_close_matches

from scorekeeper.engines.cards import Card, CardName
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import Seat, Text, joined
from scorekeeper.engines.phrases import gettext as _

_LONGEST_QUOTE = 40


def quoted(value: object) -> str:
    """A wrong value as an error shows it: short, and on one line."""
    if isinstance(value, dict | list):
        return "{…}" if isinstance(value, dict) else "[…]"
    text = json.dumps(value, ensure_ascii=False, default=str).encode(errors="replace").decode()
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def read_number(value: object, low: int, high: int, label: Text, field: str) -> int:
    if isinstance(value, int) and not isinstance(value, bool) and low <= value <= high:
        return value
    text = _(
        "%(label)s: %(value)s is not a whole number from %(low)s to %(high)s.",
        label=label,
        value=quoted(value),
        low=low,
        high=high,
    )
    raise RuleError("bad-number", text, field)


def read_flag(value: object, label: Text, field: str) -> bool:
    if isinstance(value, bool):
        return value
    text = _("%(label)s: %(value)s is neither true nor false.", label=label, value=quoted(value))
    raise RuleError("bad-flag", text, field)


def read_choice(value: object, choices: Collection[str], label: Text, field: str) -> str:
    if isinstance(value, str) and value in choices:
        return value
    text = _(
        "%(label)s: %(value)s is not one of %(choices)s.",
        label=label,
        value=quoted(value),
        choices=joined(choices),
    )
    raise RuleError("bad-choice", text, field)


def read_list(value: object, label: Text, field: str) -> Sequence[object]:
    if isinstance(value, list | tuple):
        return value
    raise RuleError("not-a-list", _("%(label)s must be a list.", label=label), field)


def read_cards(value: object, pack: Collection[Card], label: Text, field: str) -> tuple[Card, ...]:
    """A list of different cards from the pack in play."""
    cards: list[Card] = []
    for card in read_list(value, label, field):
        if not isinstance(card, str) or card not in pack:
            text = _("%(label)s: %(value)s is not a card of this pack.", label=label, value=quoted(card))
            raise RuleError("no-such-card", text, field)
        if card in cards:
            text = _("%(card)s is there twice; the pack holds it once.", card=CardName(card))
            raise RuleError("card-twice", text, field)
        cards.append(card)
    return tuple(cards)


class Fields:
    """One JSON object. `labels` names the fields that it may have; null counts as left out."""

    def __init__(self, raw: object, labels: Mapping[str, Text], path: str = "") -> None:
        self.labels = labels
        self._prefix = f"{path}." if path else ""
        if not isinstance(raw, Mapping):
            text = _("Expected an object with named fields, not %(value)s.", value=quoted(raw))
            raise RuleError("not-an-object", text, path or None)
        for name in raw:
            if name not in labels:
                raise self._unknown(str(name))
        self.values: dict[str, object] = {name: value for name, value in raw.items() if value is not None}

    def _unknown(self, name: str) -> RuleError:
        name = name[:_LONGEST_QUOTE].encode(errors="replace").decode()
        if close := get_close_matches(name, self.labels, n=1):
            text = _(
                'There is no field %(name)s. Did you mean "%(close)s"?', name=quoted(name), close=close[0]
            )
        else:
            text = _(
                "There is no field %(name)s; the fields are %(known)s.",
                name=quoted(name),
                known=joined(self.labels),
            )
        return RuleError("unknown-field", text, self.path(name))

    def __contains__(self, name: str) -> bool:
        return name in self.values

    def path(self, name: str) -> str:
        return self._prefix + name

    def missing(self, name: str) -> RuleError:
        return RuleError("missing", _("%(label)s: this is needed.", label=self.labels[name]), self.path(name))

    def required(self, name: str) -> object:
        if name not in self.values:
            raise self.missing(name)
        return self.values[name]

    def stated(self, names: Collection[str]) -> list[str]:
        """Those of `names` that say something: `false` says no more than leaving a field out."""
        return [name for name, value in self.values.items() if name in names and value is not False]

    def refuse(self, names: Collection[str], code: str, text: Text) -> None:
        """Refuse the first of `names` that is stated."""
        if not self.values.keys().isdisjoint(names) and (stated := self.stated(names)):
            raise RuleError(code, text, self.path(stated[0]))

    def number(self, name: str, low: int, high: int) -> int:
        return read_number(self.required(name), low, high, self.labels[name], self.path(name))

    def optional_number(self, name: str, low: int, high: int) -> int | None:
        return self.number(name, low, high) if name in self.values else None

    def flag(self, name: str) -> bool:
        return name in self.values and bool(self.optional_flag(name))

    def optional_flag(self, name: str) -> bool | None:
        if name not in self.values:
            return None
        return read_flag(self.values[name], self.labels[name], self.path(name))

    def choice(self, name: str, choices: Collection[str]) -> str:
        return read_choice(self.required(name), choices, self.labels[name], self.path(name))

    def optional_choice(self, name: str, choices: Collection[str]) -> str | None:
        return self.choice(name, choices) if name in self.values else None

    def items(self, name: str) -> Sequence[object]:
        """A list; empty if left out."""
        return read_list(self.values.get(name, ()), self.labels[name], self.path(name))

    def by_seat(self, name: str, seats: int, playing: Sequence[int]) -> dict[int, object]:
        """A list with a value for each seat in `playing`, and null for the others.

        Nulls at the end may be left out, so that a deal stays valid when a player joins later.
        """
        label, field = self.labels[name], self.path(name)
        values = read_list(self.required(name), label, field)
        if not max(playing) <= len(values) <= seats:
            text = _(
                "%(label)s: the table has %(seats)s seats, but the list has %(given)s.",
                label=label,
                seats=seats,
                given=len(values),
            )
            raise RuleError("seat-count", text, field)
        for seat, value in enumerate(values, 1):
            if value is None and seat in playing:
                text = _("%(label)s: nothing is given for %(player)s.", label=label, player=Seat(seat))
                raise RuleError("missing", text, f"{field}.{seat}")
            if value is not None and seat not in playing:
                raise not_playing(seat, f"{field}.{seat}")
        return {seat: values[seat - 1] for seat in playing}


def not_playing(seat: int, field: str) -> RuleError:
    return RuleError("sits-out", _("%(player)s sits out this deal.", player=Seat(seat)), field)
