"""Asking the organiser about typed texts, on a page and through the API."""

from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from rest_framework import serializers as s

from scorekeeper.base.names import tidy
from scorekeeper.web.action_routes import StepAnswer
from scorekeeper.web.fields import NameField
from scorekeeper.web.forms import Form
from tournaments.people.services.reviews import Decisions, TextInDoubt

# A request can carry only so many fields. The likeliest come first, and the rest stay undecided.
_TEXTS_A_PAGE = 300
_EVENTS_NAMED = 3
_LONGEST_TEXT = 200


class TextAnswer(s.Serializer[Any]):
    key = s.CharField()
    text = s.CharField()
    proposal = s.CharField(help_text="What it becomes unless you decide otherwise.")
    events = s.ListField(child=s.CharField(), source="event_names")
    withheld = s.BooleanField(help_text="From the public, until you decide.")


class ErasedAnswer(StepAnswer):
    texts = TextAnswer(many=True, help_text="Those that may still name the person.")


class DecisionsField(forms.Field):
    """For the API. A page has a box for each text instead."""

    widget = forms.HiddenInput

    def to_python(self, value: Any) -> dict[str, str | None]:
        given = value if isinstance(value, dict) else {}
        return {
            key: NameField(max_length=_LONGEST_TEXT).clean(words) if words else None
            for key, words in given.items()
        }

    def api_field(self, **common: Any) -> s.DictField:
        return s.DictField(child=s.CharField(allow_null=True), **common)


class TextsForm(Form):
    texts = DecisionsField(
        label=_("Texts"),
        help_text=_("By a text's key: new words, or the same to let it stand."),
        required=False,
    )

    offered: Sequence[TextInDoubt] = ()

    def offer_texts(self, texts: Sequence[TextInDoubt]) -> None:
        self.offered = texts[:_TEXTS_A_PAGE]
        for doubt in self.offered:
            self.fields[f"words-{doubt.key}"] = forms.CharField(
                label=gettext("“%(text)s” is to read") % {"text": doubt.text},
                help_text=_whereabouts(doubt),
                initial=doubt.proposal,
                required=False,
                max_length=max(_LONGEST_TEXT, len(doubt.proposal)),
            )
            if doubt.needs_approval:
                self.fields[f"approve-{doubt.key}"] = forms.BooleanField(
                    label=_("The public may read this as it stands"), initial=doubt.approved, required=False
                )
        if self.is_bound:
            unseen = [each for each in self.offered if f"words-{each.key}" not in self.data]
            self.fill_in({f"words-{each.key}": each.proposal for each in unseen})
            self.fill_in({f"approve-{each.key}": "on" for each in unseen if each.approved})

    def fill_in(self, values: Mapping[str, str]) -> None:
        self.data = {**{name: self.data[name] for name in self.data}, **values}

    def decisions(self) -> Decisions:
        decisions: dict[str, str | None] = {}
        for doubt in self.offered:
            words = tidy(self.data[f"words-{doubt.key}"])
            if words == tidy(doubt.proposal):
                words = doubt.proposal if self.data.get(f"approve-{doubt.key}") else ""
            decisions[doubt.key] = words or None
        return {**decisions, **self.cleaned_data["texts"]}


def _whereabouts(doubt: TextInDoubt) -> str:
    events = doubt.event_names
    where = ", ".join(events[:_EVENTS_NAMED]) + (" …" if len(events) > _EVENTS_NAMED else "")
    if not doubt.players:
        return where
    names = ", ".join(player.name for player in doubt.players)
    return " · ".join(filter(None, [where, gettext("may name %(names)s") % {"names": names}]))
