"""An input on the page for each kind of option. Left blank, an option stays as the preset has it."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.template.loader import render_to_string
from django.utils.translation import gettext

from scorekeeper.base.numbers import read_whole_number
from scorekeeper.engines.cards import RANK_LABELS
from scorekeeper.engines.options import CardValues, Choice, Flag, Number, Option, Several
from scorekeeper.web.wording import say

BLANK = object()
_OWN_TABLE = "own"


def _number(typed: str) -> object:
    """What cannot be read goes on as it was typed, for the engine to refuse."""
    number = read_whole_number(typed)
    return typed if number is None else number


class OptionInput:
    """`usual` says what a blank stands for."""

    def __init__(self, option: Option, name: str, usual: str = "") -> None:
        self.option = option
        self.name = name
        self.usual = usual

    def widget(self) -> forms.Widget:
        return forms.TextInput({"class": "number", "inputmode": "numeric", "placeholder": self.usual})

    def html(self, value: Any, attrs: dict[str, str]) -> str:
        return self.widget().render(self.name, None if value is BLANK else self.shown(value), attrs)

    def shown(self, value: Any) -> Any:
        return 0 if value is None else value

    def value_in(self, data: Mapping[str, Any]) -> object:
        """The option's JSON, or BLANK."""
        typed = self.widget().value_from_datadict(data, {}, self.name)  # type: ignore[arg-type]
        return self.read(typed) if typed and str(typed).strip() else BLANK

    def read(self, typed: Any) -> object:
        number = _number(typed)
        return None if number == 0 and isinstance(self.option, Number) and self.option.optional else number


class ChoiceInput(OptionInput):
    def choices(self) -> list[tuple[str, str]]:
        assert isinstance(self.option, Choice | Several)
        return [(key, say(label)) for key, label in self.option.choices.items()]

    def widget(self) -> forms.Widget:
        others = [(key, label) for key, label in self.choices() if label != self.usual]
        return forms.Select(choices=[("", self.usual), *others])

    def shown(self, value: Any) -> Any:
        return value

    def read(self, typed: Any) -> object:
        return typed


class FlagInput(ChoiceInput):
    def choices(self) -> list[tuple[str, str]]:
        return [(str(value), say(self.option.describe(value))) for value in (True, False)]

    def read(self, typed: Any) -> object:
        return bool(typed == "True")


class SeveralInput(ChoiceInput):
    def widget(self) -> forms.Widget:
        return forms.CheckboxSelectMultiple(choices=self.choices())


class CardValuesInput(ChoiceInput):
    """A named table, or a box for each rank."""

    def choices(self) -> list[tuple[str, str]]:
        return [*super().choices(), (_OWN_TABLE, gettext("our own value for each rank"))]

    def html(self, value: Any, attrs: dict[str, str]) -> str:
        assert isinstance(self.option, CardValues)
        own = isinstance(value, Mapping)
        table = value if own else self.option.suggested
        boxes = [(rank, label, table.get(rank)) for rank, label in RANK_LABELS.items()]
        select = super().html(_OWN_TABLE if own else value, attrs)
        context = {"select": select, "name": self.name, "own": _OWN_TABLE, "boxes": boxes}
        return render_to_string("forms/card_values.html", context)

    def value_in(self, data: Mapping[str, Any]) -> object:
        if (chosen := super().value_in(data)) != _OWN_TABLE:
            return chosen
        typed = {rank: data.get(f"{self.name}-{rank}", "").strip() for rank in RANK_LABELS}
        return {rank: _number(text) for rank, text in typed.items() if text}


_INPUTS: dict[type[Option], type[OptionInput]] = {
    Number: OptionInput,
    Flag: FlagInput,
    Choice: ChoiceInput,
    Several: SeveralInput,
    CardValues: CardValuesInput,
}


def input_for(option: Option, name: str, usual: str = "") -> OptionInput:
    return next(_INPUTS[kind] for kind in type(option).__mro__ if kind in _INPUTS)(option, name, usual)
