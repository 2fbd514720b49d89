"""The course of a tournament: its settings, its series, and its end."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scorekeeper.audit.models import Step
from scorekeeper.base.names import fold
from scorekeeper.organisations.actions import PLACE_POINTS_HELP
from scorekeeper.web.fields import DateField, NameField, NumberField, NumbersField
from scorekeeper.web.rules_field import GameChoice
from tournaments.events.actions.base import PlainAction, SeriesField, TournamentAction
from tournaments.events.actions.seating import despite_open_tables_field
from tournaments.events.models import MAX_ENTRANTS
from tournaments.events.queries.outstanding import outstanding_in
from tournaments.events.services import series, tournaments

PUBLIC_LABEL = _("Public: anyone can read the standings, without signing in")


class EditTournament(PlainAction):
    key = "settings"
    title = _("The tournament's settings")
    button = _("Save")
    service = tournaments.tournament_edit
    has_current = ("name", "date", "place_points")

    name = NameField(label=_("Name"))
    date = DateField(label=_("Date"))
    public = forms.BooleanField(label=PUBLIC_LABEL, required=False)
    place_points = NumbersField(label=_("Place points"), help_text=PLACE_POINTS_HELP)
    team_size = NumberField(
        label=_("Team size"),
        help_text=_(
            "Of a larger team, the best so many count in each series. Left empty, the commonest size."
        ),
        required=False,
        min_value=1,
        max_value=MAX_ENTRANTS,
    )
    plain_sums = forms.BooleanField(
        label=_("Keep the places that an earlier version gave: add up all lists and teams as they stand"),
        required=False,
    )

    def prepare(self) -> None:
        if not self.subject.plain_sums:
            self.fields["plain_sums"].widget = forms.HiddenInput()

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        return {name: getattr(self.subject, name) for name in self.fields}


class SetGame(PlainAction, GameChoice):
    key = "set-game"
    title = _("The game and length of a series")
    explanation = _("An event of several games ranks by place points.")
    button = _("Save")
    service = series.series_set_game
    template_name = "events/desk/set_game.html"

    # Chosen by a link, so that the page always shows the game of the series that it saves.
    series = SeriesField(
        all_series=True,
        blank="",
        widget=forms.HiddenInput,
        help_text=_("Left out, all that are not yet seated and have the tournament's game and rules."),
    )

    def prepare(self) -> None:
        super().prepare()
        self.offer_house_rules(self.subject.club)

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        source = self.rows("series").rows.get(str(given.get("series"))) or self.subject
        return (
            {"game": source.game, "rules": source.rules}
            if given.get("game", source.game) == source.game
            else {}
        )

    def get_context(self) -> Any:
        chosen = self.rows("series").rows.get(str(self["series"].value()))
        following = [each for each in self.all_series if not each.seating and not each.has_own_game]
        return super().get_context() | {"chosen": chosen, "following": following}


class AddSeries(PlainAction):
    key = "add-series"
    title = _("Add a series")
    explanation = _("It comes last, with the tournament's game and rules.")
    button = _("Add a series")
    creates = True
    service = series.series_add


class DropSeries(PlainAction):
    key = "drop-series"
    title = _("Drop a series")
    explanation = _("One that is seated keeps its lists, but they count for nothing.")
    button = _("Drop")
    service = series.series_drop

    series = SeriesField(all_series=True)

    def prepare(self) -> None:
        super().prepare()
        self.fields["series"].initial = len(self.all_series)


class HoldBack(TournamentAction):
    key = "hold-back"
    title = _("Hold results back until the prize-giving")
    explanation = _(
        "The results of the ticked series are on no public page, report or route; the seating still is. "
        "Untick them to show them."
    )
    button = _("Save")

    held_back = forms.TypedMultipleChoiceField(
        label=_("Held back"), coerce=int, required=False, widget=forms.CheckboxSelectMultiple
    )

    def prepare(self) -> None:
        label = gettext("Series %(number)s")
        self.set_choices(
            "held_back", [(each.number, label % {"number": each.number}) for each in self.all_series]
        )

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        return {"held_back": [each.number for each in self.all_series if each.held_back]}

    def perform(self, **values: Any) -> Step | None:
        return self.outcome(series.series_hold_back(**self.context, numbers=values["held_back"]))


class TimeIsUp(PlainAction):
    key = "time-is-up"
    title = _("Time is up")
    explanation = _("Every open list closes after its current deal. Lists on paper may then be short.")
    button = _("Close all lists after the current deal")
    service = series.time_is_up

    series = SeriesField()


class Finish(PlainAction):
    key = "finish"
    title = _("Finish the tournament")
    explanation = _("No list can be changed then. You can open it again.")
    button = _("Finish the tournament")
    service = tournaments.tournament_finish
    template_name = "events/desk/finish.html"

    despite_open_tables = despite_open_tables_field(_("Finish even if lists are still out"))

    def get_context(self) -> Any:
        outstanding = outstanding_in(self.subject)
        if not outstanding.awaits_results:
            self.fields["despite_open_tables"].widget = forms.HiddenInput()
        return super().get_context() | {"outstanding": outstanding, "tournament": self.subject}


class Reopen(PlainAction):
    key = "reopen"
    title = _("Open the tournament again")
    button = _("Open it again")
    service = tournaments.tournament_reopen


class DeleteTournament(TournamentAction):
    key = "delete"
    title = _("Delete the tournament")
    explanation = _("For 30 days you can bring it back, under Club → Deleted tournaments and seasons.")
    button = _("Delete the tournament")

    name = NameField(label=_("To be sure, type the tournament's name"))

    def clean_name(self) -> None:
        if fold(self.cleaned_data["name"]) != fold(self.subject.name):
            raise ValidationError(
                gettext("The tournament is called “%(name)s”.") % {"name": self.subject.name}
            )

    def perform(self, **values: Any) -> Step:
        return tournaments.tournament_delete(**self.context)

    def done_url(self) -> str:
        return reverse("home")
