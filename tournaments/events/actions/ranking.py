"""How a tournament is ranked."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from scorekeeper.web.fields import NumberField
from scorekeeper.web.wording import say
from tournaments.events.actions.base import PlainAction
from tournaments.events.models import MAX_SERIES
from tournaments.events.services import tournaments
from tournaments.events.validators import validate_tie_breaks
from tournaments.standings.metrics import TIE_BREAKS


class OrderedChoices(forms.SelectMultiple):
    """A box for each choice that is made, and one to spare. Their order is the answer's."""

    template_name = "events/desk/ordered_choices.html"
    use_fieldset = True
    fewest_boxes = 3

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        chosen, choices = list(value or []), list(self.choices)
        boxes = min(max(len(chosen) + 1, self.fewest_boxes), len(choices))
        return {"name": name, "choices": choices, "boxes": [*chosen, *[""] * boxes][:boxes]}

    def value_from_datadict(self, data: Any, files: Any, name: str) -> list[str]:
        return [each for each in super().value_from_datadict(data, files, name) or () if each]


class TieBreaksField(forms.MultipleChoiceField):
    widget = OrderedChoices
    default_validators = [validate_tie_breaks]

    def api_field(self, **common: Any) -> serializers.ListField:
        return serializers.ListField(child=serializers.ChoiceField(list(TIE_BREAKS)), **common)


class SetRanking(PlainAction):
    key = "set-ranking"
    title = _("Tie-breaks, struck series and finals")
    explanation = _("This ranks players, categories and teams anew at once. No list is changed.")
    button = _("Save")
    service = tournaments.ranking_set

    tie_breaks = TieBreaksField(
        label=_("Level players are parted by"),
        choices=lambda: [(key, say(metric.label)) for key, metric in TIE_BREAKS.items()],
        help_text=_("More is better, but for games lost."),
        required=False,
    )
    share_places = forms.BooleanField(
        label=_("Those who are still level share the place and its prizes"),
        help_text=_("Otherwise the lot decides."),
        required=False,
    )
    struck_series = NumberField(
        label=_("Strike each player's worst series"),
        help_text=_("How many. A series that was missed is struck first."),
        required=False,
        min_value=0,
        max_value=MAX_SERIES - 1,
    )
    final_carries = NumberField(
        label=_("Per cent of their points that players take into a final"),
        help_text=_(
            "0 starts the final from zero, and 50 from half. Its players then rank above the rest. "
            "Left empty, a final adds to the totals like any other series."
        ),
        required=False,
        min_value=0,
        max_value=100,
    )

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        return self.subject.ranking_settings

    def clean_struck_series(self) -> int:
        return self.cleaned_data["struck_series"] or 0

    def done_url(self) -> str:
        return reverse("desk-standings", args=[self.subject.slug])
