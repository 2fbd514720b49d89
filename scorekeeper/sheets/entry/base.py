"""What the entry forms share. A form only translates between taps and a deal; the engine judges it."""

from collections.abc import Mapping
from typing import Any, ClassVar

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scorekeeper.engines.deals import Position
from scorekeeper.engines.options import Rules
from scorekeeper.engines.phrases import Wording
from scorekeeper.web.forms import Form

Deal = dict[str, Any]


class DealForm(Form):
    # The form's fields, and the list in which the game's deals are shown.
    fields_template: ClassVar[str]
    list_template: ClassVar[str] = "sheets/lists/points.html"

    dealer = forms.TypedChoiceField(label=_("Dealt by"), coerce=int, empty_value=None, required=False)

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
        self.set_choices("dealer", [("", gettext("whose turn it is")), *self.seat_choices(position.present)])
        self.prepare()
        if deal:
            self.initial = {"dealer": deal.get("dealer"), **self.taps_of(deal)}

    def seat_choices(self, seats: tuple[int, ...]) -> list[tuple[int, str]]:
        return [(seat, self.words.players[seat - 1]) for seat in sorted(seats)]

    def prepare(self) -> None:
        """Add the fields and choices that depend on the table and the rules."""

    def taps_of(self, deal: Mapping[str, Any]) -> dict[str, Any]:
        """The field values that would enter this deal."""
        raise NotImplementedError

    def outcome(self) -> Deal:
        """The deal that the cleaned values stand for. May raise a RuleError to ask for more."""
        raise NotImplementedError

    def deal(self) -> Deal:
        dealer = self.cleaned_data["dealer"]
        return self.outcome() | ({"dealer": dealer} if dealer else {})
