"""Games that score the hands left when a player is out: Page One and Seven Bridge."""

from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scorekeeper.engines import phrases
from scorekeeper.engines.cards import Card, CardName
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.page_one.rules import FULL_PACK, PageOneRules
from scorekeeper.engines.seven_bridge.rules import SevenBridgeRules
from scorekeeper.sheets.actions.entry.base import Deal, FullPackForm, number_choice, stated
from scorekeeper.web.fields import NumberField

# With "Out" and the box for more, these fill two rows of seven.
_TAPPED_COUNTS = range(13)


class HandsForm(FullPackForm):
    """Tap who went out, then the cards left in each other hand."""

    def add_hands(self, pack: Sequence[Card], *other_endings: tuple[str, str]) -> None:
        seats = self.seat_choices(self.position.present)
        cards = [(card, CardName(card).render(self.words)) for card in pack]
        self.fields["out"] = forms.ChoiceField(
            label=_("Who went out?"), choices=[*seats, *other_endings], required=False
        )
        for seat, name in seats:
            self.fields[f"hands_{seat}"] = forms.MultipleChoiceField(
                label=name, choices=cards, required=False
            )

    def hands(self) -> list[tuple[int, forms.BoundField]]:
        return [(seat, self[f"hands_{seat}"]) for seat in sorted(self.position.present)]

    def field_at_fault(self, path: str) -> str | None:
        return super().field_at_fault(path.replace(".", "_"))

    def taps_of(self, deal: Mapping[str, Any]) -> dict[str, Any]:
        hands = dict(enumerate(deal["hands"], 1))
        out = next(seat for seat, hand in hands.items() if hand is not None and not hand)
        return {"out": out} | {f"hands_{seat}": list(hand or ()) for seat, hand in hands.items()}

    def outcome(self) -> Deal:
        values = self.cleaned_data
        if not values["out"]:
            raise RuleError("missing", phrases.gettext("Who went out?"), "out")
        # A hand without taps is still to come. The winner's is hidden, and may have been tapped before.
        hands = {seat: values[f"hands_{seat}"] or None for seat in self.position.present}
        return {"hands": self.by_seat(hands | {int(values["out"]): []})}


class PageOneDealForm(HandsForm):
    """Where each card counts 1, a count for each hand is enough."""

    fields_template = "sheets/entry/page_one.html"

    @property
    def by_count(self) -> bool:
        assert isinstance(self.rules, PageOneRules)
        return self.rules.values == "cards"

    def prepare(self) -> None:
        super().prepare()
        if not self.by_count:
            self.add_hands(FULL_PACK)
            return
        counts = [(count, count or gettext("Out")) for count in _TAPPED_COUNTS]
        for seat, name in self.seat_choices(self.position.present):
            self.fields[f"left_{seat}"] = number_choice(name, counts)
            more = self.fields[f"more_{seat}"] = NumberField(required=False, min_value=0)
            more.widget.attrs |= {
                "placeholder": f"{len(_TAPPED_COUNTS)}+",
                "aria-label": gettext("%(player)s: more cards") % {"player": name},
            }

    def counts(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"left_{seat}"], self[f"more_{seat}"]) for seat in sorted(self.position.present)]

    def taps_of(self, deal: Mapping[str, Any]) -> dict[str, Any]:
        if not self.by_count:
            return super().taps_of(deal)
        left = deal.get("left") or [None if hand is None else len(hand) for hand in deal["hands"]]
        return {
            f"left_{seat}" if count in _TAPPED_COUNTS else f"more_{seat}": count
            for seat, count in enumerate(left, 1)
        }

    def outcome(self) -> Deal:
        if not self.by_count:
            return super().outcome()
        values = stated(self.cleaned_data)
        left = {
            seat: values.get(f"more_{seat}", values.get(f"left_{seat}")) for seat in self.position.present
        }
        return {"left": self.by_seat(left)}


class SevenBridgeDealForm(HandsForm):
    fields_template = "sheets/entry/seven_bridge.html"

    in_one = forms.BooleanField(label=_("Out in one"), required=False)
    discarder = number_choice(_("Out on whose discard?"))

    def prepare(self) -> None:
        super().prepare()
        assert isinstance(self.rules, SevenBridgeRules)
        self.add_hands(self.rules.pack, ("drawn", gettext("Nobody: the stock ran out")))
        self.set_choices("discarder", [("", gettext("nobody")), *self.seat_choices(self.position.present)])

    def taps_of(self, deal: Mapping[str, Any]) -> dict[str, Any]:
        if deal.get("drawn"):
            return {"out": "drawn"}
        return super().taps_of(deal) | {name: deal.get(name) for name in ("in_one", "discarder")}

    def outcome(self) -> Deal:
        values = self.cleaned_data
        if values["out"] == "drawn":
            return {"drawn": True}
        return super().outcome() | stated({name: values[name] for name in ("in_one", "discarder")})
