"""Imohori and Only One: tap the players as they go out."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext

from scorekeeper.engines import phrases
from scorekeeper.engines.errors import RuleError
from scorekeeper.sheets.actions.entry.base import Deal, DealForm, number_choice


class OrderDealForm(DealForm):
    fields_template = "sheets/entry/order.html"

    def prepare(self) -> None:
        self.players = self.seat_choices(self.position.present)
        self.place_names = [f"place_{place}" for place in range(1, len(self.players) + 1)]
        for place, name in enumerate(self.place_names, 1):
            blank = gettext("whoever is left") if place == len(self.players) else "–"
            label = gettext("Place %(place)s") % {"place": place}
            self.fields[name] = number_choice(label, [("", blank), *self.players])

    def places(self) -> list[forms.BoundField]:
        return [self[name] for name in self.place_names]

    def field_at_fault(self, path: str) -> str | None:
        if path != "order":
            return super().field_at_fault(path)
        seats = [self.cleaned_data[name] for name in self.place_names]
        return next((name for at, name in enumerate(self.place_names) if seats[at] in seats[:at]), None)

    def taps_of(self, deal: Mapping[str, Any]) -> dict[str, Any]:
        return dict(zip(self.place_names, deal["order"], strict=True))

    def outcome(self) -> Deal:
        seats = [self.cleaned_data[name] for name in self.place_names]
        if None in seats[:-1]:
            gap = seats.index(None)
            text = phrases.gettext("Who took place %(place)s?", place=gap + 1)
            raise RuleError("missing", text, self.place_names[gap])
        last = seats[-1] or min(set(self.position.present) - set(seats))
        return {"order": [*seats[:-1], last]}
