"""Imohori and Only One: tap the players as they go out."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext

from scorekeeper.sheets.entry.base import Deal, DealForm, number_choice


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
        seats = [self.cleaned_data.get(name) for name in self.place_names]
        repeated = [place for place, seat in enumerate(seats) if seat and seat in seats[:place]]
        blank = [place for place, seat in enumerate(seats) if not seat]
        return self.place_names[[*repeated, *blank, 0][0]]

    def taps_of(self, deal: Mapping[str, Any]) -> dict[str, Any]:
        return dict(zip(self.place_names, deal["order"], strict=True))

    def outcome(self) -> Deal:
        seats = [self.cleaned_data[name] for name in self.place_names]
        unplaced = set(self.position.present) - set(seats)
        if len(unplaced) == 1 and seats[-1] is None:
            seats[-1] = unplaced.pop()
        return {"order": [seat for seat in seats if seat]}
