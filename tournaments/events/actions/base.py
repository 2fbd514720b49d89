"""What a tournament's actions share: fields that take a start number wherever they take a name."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import Any, ClassVar

from django import forms
from django.core.exceptions import ValidationError
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from scorekeeper.audit.models import Step
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.rotation import MAX_DEALS
from scorekeeper.web.action_routes import NameOrNumber
from scorekeeper.web.actions import Action
from scorekeeper.web.fields import LinesField, NameField, NumberField, RowField
from scorekeeper.web.wording import say
from tournaments.events.models import MAX_ENTRANTS, Entrant, Series, Tournament
from tournaments.events.queries.roster import Roster


class RosterField(forms.Field):
    roster: Roster

    def find(self, typed: object) -> Entrant:
        try:
            return self.roster.find(str(typed))
        except RuleError as error:
            raise ValidationError(say(error.text), error.code) from error

    def split_players(self, line: str) -> list[str]:
        """Spaces can part start numbers. Names need commas, or semicolons if they hold commas."""
        if re.fullmatch(r"[\d\s,;.]+", line):
            return re.findall(r"\d+", line)
        separator = r"[;\t]" if re.search(r"[;\t]", line) else r"[,、]"
        try:
            self.roster.find(line)
        except RuleError:
            return [part for part in re.split(separator, line) if part.strip()]
        return [line]


class EntrantField(RosterField, NameField):
    widget = forms.TextInput({"list": "entrants", "autocomplete": "off"})

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**{"max_length": 120, "help_text": _("Start number or name."), **kwargs})

    def clean(self, value: Any) -> Entrant | None:
        typed = super().clean(value)
        return self.find(typed) if typed else None


class EntrantsField(RosterField, LinesField):
    widget = forms.Textarea({"rows": 4})

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(
            **{"help_text": _("Start numbers or names, one a line or with commas between."), **kwargs}
        )

    def split(self, typed: str) -> list[Any]:
        return [
            part for line in typed.splitlines()[: self.max_lines + 1] for part in self.split_players(line)
        ]

    def clean_line(self, line: Any) -> Entrant:
        return self.find(line)

    def placed(self, number: int, message: str) -> str:
        return message


class TablesField(RosterField, LinesField):
    """A line for each table."""

    def clean_line(self, line: Any) -> list[Entrant]:
        return [self.find(part) for part in (line if isinstance(line, list) else self.split_players(line))]

    def api_field(self, **common: Any) -> serializers.ListField:
        return serializers.ListField(
            child=serializers.ListField(child=NameOrNumber(), max_length=10), **common
        )


class SeriesField(RowField):
    """Offers the series that are seated, the latest first; `all_series` offers every one."""

    def __init__(self, *, all_series: bool = False, blank: object = None, **kwargs: Any) -> None:
        super().__init__(**{"label": _("Series"), "required": blank is None, **kwargs})
        self.all_series = all_series
        self.blank = blank
        self.error_messages["required"] = _("No series is seated yet.")

    def offer_series(self, series: list[Series]) -> None:
        offered = series if self.all_series else [each for each in reversed(series) if each.seating]
        label = gettext("Series %(number)s")
        self.offer({each.number: (label % {"number": each.number}, each) for each in offered}, self.blank)
        if self.required and offered and not self.all_series:
            self.initial = offered[0].number


def table_field(label: Any = None, **kwargs: Any) -> NumberField:
    return NumberField(label=label or _("Table"), min_value=1, max_value=MAX_ENTRANTS, **kwargs)


def deals_played_field(help_text: Any) -> NumberField:
    return NumberField(
        label=_("Deals played so far"), help_text=help_text, required=False, min_value=0, max_value=MAX_DEALS
    )


class TournamentAction(Action[Tournament]):
    # The page of the desk that it belongs to.
    section: ClassVar[str] = "desk"
    has_current: ClassVar[tuple[str, ...]] = ("series",)
    changed_nothing = False

    @cached_property
    def roster(self) -> Roster:
        return Roster(self.subject)

    @cached_property
    def all_series(self) -> list[Series]:
        return list(self.subject.series.all())

    @property
    def context(self) -> dict[str, Any]:
        """The arguments that every service starts with."""
        return {"tournament": self.subject, "actor": self.actor}

    def prepare(self) -> None:
        for field in self.fields.values():
            if isinstance(field, RosterField):
                field.roster = self.roster
            if isinstance(field, SeriesField):
                field.offer_series(self.all_series)

    def given_entrant(self, given: Mapping[str, Any]) -> Entrant | None:
        try:
            return self.roster.find(str(given.get("player") or ""))
        except RuleError:
            return None

    def outcome(self, step: Step | None) -> Step | None:
        """A service takes no step where all is as it was asked to be. The member is told so."""
        self.changed_nothing = step is None
        return step

    def notice(self) -> str:
        return gettext("Nothing has changed: it was like that already.") if self.changed_nothing else ""

    def answer(self) -> dict[str, object]:
        return {"message": self.notice()} if self.changed_nothing else {}

    def back_url(self) -> str:
        return reverse(self.section, args=[self.subject.slug])


class PlainAction(TournamentAction):
    """One whose fields are its service's arguments, but for those `renamed`."""

    service: ClassVar[Any]
    renamed: ClassVar[Mapping[str, str]] = {"player": "entrant", "players": "entrants", "table": "number"}

    def perform(self, **values: Any) -> Step | None:
        arguments = {self.renamed.get(name, name): value for name, value in values.items()}
        return self.outcome(type(self).service(**self.context, **arguments))
