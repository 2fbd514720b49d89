from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils import formats
from django.utils.translation import gettext_lazy as _

from scorekeeper.clubs.models import Player
from scorekeeper.web.actions import Action
from tournaments.events.models import Tournament
from tournaments.seasons.models import Season


class TicksField(forms.MultipleChoiceField):
    """Ticks any of some database rows, by their keys."""

    widget = forms.CheckboxSelectMultiple
    default_error_messages = {"required": _("Tick at least one.")}
    rows: dict[str, Any] = {}

    def offer(self, rows: dict[Any, tuple[str, Any]]) -> None:
        """`rows` maps each key to its label and its row."""
        self.rows = {str(key): row for key, (_label, row) in rows.items()}
        self.choices = [(str(key), label) for key, (label, _row) in rows.items()]

    def clean(self, value: Any) -> list[Any]:
        ticked = set(super().clean(value))
        return [row for key, row in self.rows.items() if key in ticked]


def offer_ticks(form: forms.Form, name: str, rows: dict[Any, tuple[str, Any]]) -> None:
    field = form.fields[name]
    assert isinstance(field, TicksField)
    field.offer(rows)


def player_label(player: Player) -> str:
    return " · ".join(filter(None, [player.name, player.home_club]))


def evenings_by_slug(tournaments: Iterable[Tournament]) -> dict[str, tuple[str, Tournament]]:
    return {each.slug: (f"{formats.date_format(each.date)} · {each.name}", each) for each in tournaments}


class SeasonAction(Action[Season]):
    def back_url(self) -> str:
        return self.subject.desk_url
