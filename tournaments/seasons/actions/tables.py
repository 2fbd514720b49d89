"""A season's tables, each with a rule that is picked on a form."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from django import forms
from django.db.models import Max
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from scorekeeper.audit.models import Step
from scorekeeper.web.actions import Action
from scorekeeper.web.fields import NameField, NumberField, NumbersField
from scorekeeper.web.forms import Form
from tournaments.events.models import MAX_SERIES
from tournaments.seasons.actions.base import SeasonAction, TicksField, offer_ticks
from tournaments.seasons.models import MAX_EVENINGS, Season, SeasonTable
from tournaments.seasons.queries.shapes import NewTableAnswer
from tournaments.seasons.services import organising
from tournaments.standings.season_rules import BelowMinimum, Credit, Keep, Method, Rule, Unit

_MOST_POINTS = 100_000
_MOST_PLACES = 200
_SERIES_OFFERED = 3
# The options that mean something only after a choice, and whether they must then be given.
_DEPENDENT: list[tuple[str, str, set[str], bool]] = [
    ("place_points", "method", {Method.PLACE_POINTS}, True),
    ("minimum", "method", {Method.AVERAGE}, False),
    ("below_minimum", "method", {Method.AVERAGE}, False),
    ("count", "keep", {Keep.BEST, Keep.STRIKE_WORST}, True),
    ("credit_points", "credit", {Credit.FIXED}, True),
    ("credit_limit", "credit", {Credit.FIXED, Credit.LOWEST, Credit.AVERAGE}, False),
]


def _choice(label: Any, labels: Mapping[Any, Any], widget: Any = forms.RadioSelect) -> forms.ChoiceField:
    choices = [(str(key), words) for key, words in labels.items()]
    return forms.ChoiceField(label=label, choices=choices, initial=choices[0][0], widget=widget)


def _count(label: Any, **kwargs: Any) -> NumberField:
    return NumberField(label=label, required=False, min_value=1, max_value=MAX_EVENINGS, **kwargs)


class SeriesTicks(TicksField):
    def api_field(self, **common: Any) -> serializers.ListField:
        return serializers.ListField(
            child=serializers.IntegerField(min_value=1, max_value=MAX_SERIES), **common
        )


class PlacePointsField(NumbersField):
    max_lines = _MOST_PLACES


class RuleForm(Form):
    template_name = "seasons/rule_form.html"

    name = NameField(label=_("Name"), help_text=_("Such as Championship, or Cup."))
    unit = _choice(_("A result is"), {Unit.SERIES: _("each series"), Unit.EVENINGS: _("each evening")})
    series = SeriesTicks(
        label=_("Only these series of each evening"),
        help_text=_("With none ticked, all count."),
        required=False,
    )
    method = _choice(
        _("Rank by"),
        {Method.TOTAL: _("Total"), Method.PLACE_POINTS: _("Place points"), Method.AVERAGE: _("Average")},
    )
    place_points = PlacePointsField(label=_("Points for place 1, place 2, and so on"), required=False)
    minimum = _count(_("Minimum of results"))
    below_minimum = _choice(
        _("Below the minimum"),
        {
            BelowMinimum.UNRANKED: _("the player is unranked"),
            BelowMinimum.ZERO: _("the missing results count zero"),
        },
    )
    keep = _choice(
        _("Which results count"),
        {Keep.ALL: _("All"), Keep.BEST: _("Only the best"), Keep.STRIKE_WORST: _("All but the worst")},
    )
    count = _count(_("How many"))
    bonus = NumberField(
        label=_("Bonus for each evening attended"), required=False, min_value=0, max_value=_MOST_POINTS
    )
    credit = _choice(
        _("Credit for a missed result"),
        {
            Credit.NONE: _("None"),
            Credit.FIXED: _("Fixed points"),
            Credit.LOWEST: _("The lowest of those who played"),
            Credit.AVERAGE: _("The average of those who played"),
        },
        forms.Select,
    )
    credit_points = NumberField(
        label=_("Points credited"), required=False, min_value=-_MOST_POINTS, max_value=_MOST_POINTS
    )
    credit_limit = _count(_("At most so many times"), help_text=_("Left empty, every time."))
    compare_games = forms.BooleanField(
        label=_("If the games differ, each series counts its place points"), required=False
    )
    without_guests = forms.BooleanField(label=_("Leave guests out"), required=False)

    def offer_series(self, season: Season, rule: Rule) -> None:
        played = season.tournaments.aggregate(most=Max("series__number"))["most"] or 0
        label = gettext("Series %(number)s")
        numbers = range(1, max(played, _SERIES_OFFERED, *rule.series) + 1)
        offer_ticks(self, "series", {number: (label % {"number": number}, number) for number in numbers})

    @staticmethod
    def values_of(season: Season, rule: Rule) -> dict[str, Any]:
        values = {name: None if value == 0 else value for name, value in asdict(rule).items()}
        return values | {
            "series": list(rule.series),
            "place_points": list(rule.place_points or season.club.place_points),
            "credit_points": rule.credit_points if rule.credit == Credit.FIXED else None,
        }

    def clean(self) -> dict[str, Any]:
        values = self.cleaned_data
        for name, choice, wanted, needed in _DEPENDENT:
            if values.get(choice) not in wanted:
                # It is out of sight, so whatever it holds is no fault.
                values.pop(name, None)
                self.errors.pop(name, None)
            elif needed and name not in self.errors and values.get(name) in (None, []):
                self.add_error(name, self.fields[name].error_messages["required"])
        return values

    @staticmethod
    def rule_of(values: Mapping[str, Any]) -> Rule:
        return Rule(**{name: value for name, value in values.items() if value is not None})


class AddSeasonTable(RuleForm, SeasonAction):
    key = "add-table"
    title = _("Add a ranking")
    explanation = _("It counts all the season's evenings, past ones too.")
    button = _("Add the ranking")
    creates = True
    answer_shape = NewTableAnswer

    def prepare(self) -> None:
        self.offer_series(self.subject, Rule())

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        return self.values_of(self.subject, Rule(compare_games=True))

    def perform(self, **values: Any) -> Step:
        name = values.pop("name")
        step, self.made = organising.table_add(
            season=self.subject, actor=self.actor, name=name, rule=self.rule_of(values)
        )
        return step

    def answer(self) -> dict[str, object]:
        return {"id": self.made.pk}


class TableAction(Action[SeasonTable]):
    def back_url(self) -> str:
        return self.subject.season.desk_url


class EditSeasonTable(RuleForm, TableAction):
    key = "edit"
    title = _("Change the ranking")
    button = _("Save")
    has_current = ("name",)

    def prepare(self) -> None:
        self.offer_series(self.subject.season, self.subject.rule)

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        return {"name": self.subject.name} | self.values_of(self.subject.season, self.subject.rule)

    def perform(self, **values: Any) -> Step | None:
        name = values.pop("name")
        return organising.table_edit(
            table=self.subject, actor=self.actor, name=name, rule=self.rule_of(values)
        )


class RemoveSeasonTable(TableAction):
    key = "remove"
    title = _("Remove the ranking")
    explanation = _("No result is lost.")
    button = _("Remove")

    def perform(self, **values: Any) -> Step:
        return organising.table_remove(table=self.subject, actor=self.actor)


ACTIONS: list[type[TableAction]] = [EditSeasonTable, RemoveSeasonTable]
