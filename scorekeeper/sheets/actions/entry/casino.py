"""Casino: tap who took each scoring card, and count all piles but one."""

from collections.abc import Mapping
from typing import Any

from django import forms

from scorekeeper.engines.cards import Card, CardName
from scorekeeper.engines.casino.piles import ALL_CARDS, ALL_SPADES, PILE_LABELS, SCORING_CARDS
from scorekeeper.engines.casino.rules import CasinoRules, side_name
from scorekeeper.sheets.actions.entry.base import Deal, FullPackForm, number_choice, stated
from scorekeeper.web.fields import NumberField

# What is counted in a pile, and how many of it the pack holds.
_COUNTS = {"cards": ALL_CARDS, "spades": ALL_SPADES, "sweeps": None}
_COUNT_OF_REFUSAL = {"card-count": "cards", "spade-count": "spades"}


class CasinoDealForm(FullPackForm):
    fields_template = "sheets/entry/casino.html"

    def prepare(self) -> None:
        super().prepare()
        assert isinstance(self.rules, CasinoRules)
        # Each pile's name, by the seat that it is written under.
        self.piles = {side[0]: side_name(side).render(self.words) for side in self.rules.sides(self.position)}
        for card in SCORING_CARDS:
            name = CardName(card).render(self.words)
            self.fields[f"took_{card}"] = number_choice(name, list(self.piles.items()))
        for count, in_pack in _COUNTS.items():
            for seat, name in self.piles.items():
                box = self.fields[f"{count}_{seat}"] = NumberField(required=False, min_value=0)
                box.widget.attrs["aria-label"] = f"{name}: {PILE_LABELS[count].render(self.words)}"
                if in_pack is None:
                    box.widget.attrs["placeholder"] = 0

    def takers(self) -> list[tuple[Card, forms.BoundField]]:
        return [(card, self[f"took_{card}"]) for card in SCORING_CARDS]

    def count_rows(self) -> list[dict[str, object]]:
        return [
            {
                "label": PILE_LABELS[count],
                "in_pack": in_pack,
                "boxes": [self[f"{count}_{seat}"] for seat in self.piles],
            }
            for count, in_pack in _COUNTS.items()
        ]

    def field_at_fault(self, path: str) -> str | None:
        match path.split("."):
            case ["piles", seat, count]:
                return super().field_at_fault(f"{count}_{seat}")
            case ["piles"] if self.refusal and self.refusal.code in _COUNT_OF_REFUSAL:
                return f"{_COUNT_OF_REFUSAL[self.refusal.code]}_{min(self.piles)}"
            case ["piles"]:
                return next((field.name for _card, field in self.takers() if not field.value()), None)
        return super().field_at_fault(path)

    def taps_of(self, deal: Mapping[str, Any]) -> dict[str, Any]:
        taps: dict[str, Any] = {}
        for seat in self.piles:
            pile = deal["piles"][seat - 1]
            taps |= {f"took_{card}": seat for card in pile.get("scoring") or ()}
            taps[f"sweeps_{seat}"] = pile.get("sweeps") or None
            # The last pile stays blank, so that it follows a corrected count.
            if seat != max(self.piles):
                taps |= {f"{count}_{seat}": pile[count] for count in ("cards", "spades")}
        return taps

    def outcome(self) -> Deal:
        counts = {count: self._counted(count) for count in _COUNTS}
        piles = {
            seat: stated({count: counts[count][seat] for count in _COUNTS})
            | {"scoring": [card for card in SCORING_CARDS if self.cleaned_data[f"took_{card}"] == seat]}
            for seat in self.piles
        }
        return {"piles": self.by_seat(piles)}

    def _counted(self, count: str) -> dict[int, int | None]:
        """The one pile that is left blank has the rest of the pack."""
        typed = {seat: self.cleaned_data[f"{count}_{seat}"] for seat in self.piles}
        blank = [seat for seat, number in typed.items() if number is None]
        if len(blank) == 1 and (in_pack := _COUNTS[count]):
            typed[blank[0]] = max(0, in_pack - sum(filter(None, typed.values())))
        return typed
