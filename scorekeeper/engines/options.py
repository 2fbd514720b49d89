"""House rules. An option is declared once, and that serves its check, its form field and the rules page."""

import dataclasses
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from scorekeeper.engines.cards import RANK_LABELS
from scorekeeper.engines.fields import Fields, read_choice, read_flag, read_list, read_number
from scorekeeper.engines.phrases import Text, joined
from scorekeeper.engines.phrases import gettext as _

MAX_ROUNDS = 100
MAX_TARGET = 100_000
MAX_CARD_VALUE = 1000


@dataclass(frozen=True)
class Option(ABC):
    label: Text
    help: Text

    @abstractmethod
    def read(self, value: object, field: str) -> object:
        """The value as the rules hold it, or a RuleError."""

    @abstractmethod
    def describe(self, value: Any) -> Text: ...

    def default(self, value: object) -> Any:
        """Make this option a field of a rules class."""
        return field(default=value, metadata={"option": self})


@dataclass(frozen=True)
class Flag(Option):
    def read(self, value: object, field: str) -> bool:
        return read_flag(value, self.label, field)

    def describe(self, value: bool) -> Text:
        return _("yes") if value else _("no")


@dataclass(frozen=True)
class Number(Option):
    low: int
    high: int
    optional: bool = False

    def read(self, value: object, field: str) -> int | None:
        if value is None and self.optional:
            return None
        return read_number(value, self.low, self.high, self.label, field)

    def describe(self, value: int | None) -> Text:
        return _("none") if value is None else joined([value])


@dataclass(frozen=True)
class Choice(Option):
    choices: Mapping[str, Text]

    def read(self, value: object, field: str) -> object:
        return read_choice(value, self.choices, self.label, field)

    def describe(self, value: Any) -> Text:
        return self.choices[value]


@dataclass(frozen=True)
class Several(Option):
    choices: Mapping[str, Text]

    def read(self, value: object, field: str) -> tuple[str, ...]:
        picked = {
            read_choice(each, self.choices, self.label, field) for each in read_list(value, self.label, field)
        }
        return tuple(choice for choice in self.choices if choice in picked)

    def describe(self, value: tuple[str, ...]) -> Text:
        return joined(self.choices[each] for each in value) if value else _("none")


ROUNDS = Number(_("Rounds"), _("The list ends when each player has dealt this often."), 1, MAX_ROUNDS, True)
TARGET = Number(_("Target"), _("The list ends when a total reaches this figure."), 1, MAX_TARGET, True)


@dataclass(frozen=True)
class CardValues(Choice):
    """One of the named tables, or a club's own map with a value for each of `RANK_LABELS`."""

    # What a club's own map starts from.
    suggested: Mapping[str, int] = field(hash=False)

    def read(self, value: object, field: str) -> object:
        if not isinstance(value, Mapping):
            return super().read(value, field)
        table = Fields(value, RANK_LABELS, field)
        return {rank: table.number(rank, 0, MAX_CARD_VALUE) for rank in RANK_LABELS}

    def describe(self, value: str | Mapping[str, int]) -> Text:
        if isinstance(value, str):
            return super().describe(value)
        return joined(joined([label, value[rank]], " = ") for rank, label in RANK_LABELS.items())


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The options that all games share. A game's subclass adds its own."""

    preset: str
    rounds: int | None = ROUNDS.default(None)
    target: int | None = TARGET.default(None)


@dataclass(frozen=True)
class Preset:
    label: Text
    options: Mapping[str, object] = field(default_factory=dict)


def options_of(rules_type: type[Rules]) -> dict[str, Option]:
    return {each.name: each.metadata["option"] for each in dataclasses.fields(rules_type) if each.metadata}
