"""What the entry forms share. A form only translates between taps and a deal; the engine judges it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scorekeeper.base.errors import Conflict
from scorekeeper.engines import phrases
from scorekeeper.engines.deals import Position
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.options import Rules
from scorekeeper.engines.phrases import Wording
from scorekeeper.web.forms import Form

Deal = dict[str, Any]


def word_choice(label: Any, choices: Any = ()) -> forms.ChoiceField:
    # Django copies a list of choices deeply for every form, and a function not at all.
    return forms.ChoiceField(label=label, choices=lambda: choices, required=False)


def number_choice(label: Any, choices: Any = ()) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=label, choices=lambda: choices, coerce=int, empty_value=None, required=False
    )


def stated(values: Mapping[str, Any]) -> Deal:
    """Without what was left blank or unticked. A zero says something, and stays."""
    return {
        name: value for name, value in values.items() if value not in (None, "", []) and value is not False
    }


def naming_the_deal(error: RuleError, own: int | None = None) -> RuleError:
    """The engine's refusal of any deal but `own`, with that deal's number in its text."""
    if error.deal in (None, own) or isinstance(error, Conflict):
        return error
    text = phrases.gettext(
        "Deal %(number)s could not stand: %(reason)s", number=error.deal, reason=error.text
    )
    return RuleError(error.code, text, None, error.deal)


def _as_sent(values: Mapping[str, Any]) -> dict[str, set[str]]:
    return {
        name: set(map(str, value if isinstance(value, list | tuple) else [value]))
        for name, value in stated(values).items()
    }


class DealForm(Form):
    # The form's fields, and the list in which the game's deals are shown.
    fields_template: ClassVar[str]
    list_template: ClassVar[str] = "sheets/lists/points.html"

    dealer = number_choice(_("Dealt by"))

    def __init__(
        self,
        data: Mapping[str, Any] | None,
        *,
        position: Position,
        rules: Rules,
        words: Wording,
        deal: Mapping[str, Any] | None = None,
    ) -> None:
        """`deal` is the one to be corrected. `words.players` has the names by seat."""
        super().__init__(data, words=words)
        self.position = position
        self.rules = rules
        self.replaces_recording = bool(deal and deal.get("moves"))
        self.set_choices("dealer", [("", gettext("whose turn it is")), *self.seat_choices(position.present)])
        self.prepare()
        if deal:
            self.initial = {"dealer": deal.get("dealer"), **self.taps_of(deal)}

    def refuse(self, error: RuleError) -> None:
        """Another deal's fault must not stand beside this deal's figures."""
        super().refuse(naming_the_deal(error, self.position.number))

    def seat_choices(self, seats: tuple[int, ...]) -> list[tuple[int, str]]:
        return [(seat, self.words.players[seat - 1]) for seat in sorted(seats)]

    def by_seat(self, values: Mapping[int, object]) -> list[object]:
        """A deal's list: null for a seat that is not named."""
        return [values.get(seat) for seat in range(1, self.position.seats + 1)]

    def prepare(self) -> None:
        """Add the fields and choices that depend on the table and the rules."""

    def taps_of(self, deal: Mapping[str, Any]) -> dict[str, Any]:
        """The field values that would enter this deal."""
        raise NotImplementedError

    def sent_for(self, deal: Mapping[str, Any]) -> list[tuple[str, str]]:
        """What a browser would send of the form that shows this deal."""
        taps = stated({"dealer": deal.get("dealer"), **self.taps_of(deal)})
        return [
            (name, "on" if each is True else str(each))
            for name, value in taps.items()
            if name in self.fields
            for each in (value if isinstance(value, list | tuple) else [value])
        ]

    def outcome(self) -> Deal:
        """The deal that the cleaned values stand for. May raise a RuleError to ask for more."""
        raise NotImplementedError

    def is_as_stored(self) -> bool:
        """Whether a valid correction leaves every field as its page showed it."""
        shown = {name: self.initial.get(name) for name in self.fields}
        return _as_sent(shown) == _as_sent(self.cleaned_data)

    def deal(self) -> Deal:
        dealer = self.cleaned_data["dealer"]
        return self.outcome() | ({"dealer": dealer} if dealer else {})


class FullPackForm(DealForm):
    """For games of 52 cards. The German pack has only 32, so French faces stand in for it."""

    def prepare(self) -> None:
        if self.words.faces == "german":
            self.words = replace(self.words, faces="french")
