"""What happens to players during the day."""

import datetime
from collections.abc import Mapping
from typing import Any, ClassVar

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from scorekeeper.audit.models import Step
from scorekeeper.clubs.models import Player
from scorekeeper.engines.paper import MAX_TOTAL
from scorekeeper.people.queries.categories import category_names
from scorekeeper.web.actions import Action
from scorekeeper.web.fields import DateField, NameField, NumberField, PlayerNameField, RowField
from tournaments.events.actions.base import (
    EntrantField,
    EntrantsField,
    PlainAction,
    SeriesField,
    TournamentAction,
    deals_played_field,
    table_field,
)
from tournaments.events.services import adjustments, entrants, leaving, merging
from tournaments.events.services.players import MAX_START_NUMBER, player_edit


class CheckIn(PlainAction):
    key = "check-in"
    section = "players"
    title = _("Check players in")
    explanation = _("Only those who are present are seated. This also brings back a player who had left.")
    button = _("Check in")
    service = entrants.entrants_check_in

    players = EntrantsField(label=_("Players"))


class PlayerDetails(Action[Any]):
    """What the desk's form and the club's have in common."""

    key = "edit-player"
    title = _("A player's details")
    explanation = _("Only the name is needed. The date of birth is never shown in public.")
    button = _("Save")
    has_current: ClassVar[tuple[str, ...]] = ("name",)
    field_order = ["player"]

    name = PlayerNameField(label=_("Name"))
    reading = NameField(
        label=_("Reading (ふりがな)"), help_text=_("To sort a name in kanji."), required=False
    )
    home_club = NameField(label=_("Home club"), required=False)
    born = DateField(
        label=_("Date of birth"),
        help_text=_("It decides who is a junior or a senior."),
        required=False,
        validators=[MinValueValidator(datetime.date(1900, 1, 1)), MaxValueValidator(timezone.localdate)],
    )
    categories = forms.MultipleChoiceField(
        label=_("Categories"), required=False, widget=forms.CheckboxSelectMultiple
    )

    def details_of(self, player: Player | None) -> dict[str, Any]:
        """Also offers the categories. One that the club has struck off stays with those who have it."""
        kept = {category: category for category in player.categories} if player else {}
        self.set_choices("categories", list((kept | category_names(self.actor.club)).items()))
        own = [name for name in self.fields if name not in ("player", "tied_table", "start_number")]
        return {name: getattr(player, name) for name in own} if player else {}

    def perform(self, **values: Any) -> Step | None:
        return player_edit(actor=self.actor, who=values.pop("player"), **values)


class EditPlayer(PlayerDetails, TournamentAction):
    section = "players"

    player = EntrantField(label=_("Player"), widget=forms.HiddenInput)
    start_number = NumberField(
        label=_("Start number"),
        help_text=_("It can change until the player is seated."),
        required=False,
        min_value=1,
        max_value=MAX_START_NUMBER,
    )
    tied_table = table_field(
        _("Always at table"), help_text=_("For a wheelchair, or for the referee."), required=False
    )

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        if (entrant := self.given_entrant(given)) is None:
            return self.details_of(None)
        own = {"tied_table": entrant.tied_table, "start_number": entrant.start_number}
        return self.details_of(entrant.player) | own

    def perform(self, **values: Any) -> Step | None:
        return self.outcome(super().perform(**values))


class RemovePlayer(PlainAction):
    key = "remove-player"
    section = "players"
    title = _("Remove a name entered by mistake")
    button = _("Remove")
    service = entrants.entrant_remove

    player = EntrantField(label=_("Player"))


class Leave(PlainAction):
    key = "leave"
    section = "players"
    title = _("A player leaves")
    explanation = _("They keep their points, are marked in the standings, and are not seated again.")
    button = _("Mark as left")
    service = leaving.entrant_leave

    player = EntrantField(label=_("Player"))
    their_table = forms.ChoiceField(
        label=_("If their table is still playing"),
        widget=forms.RadioSelect,
        initial="finishes",
        choices=[
            ("finishes", _("They finish this list first")),
            ("goes-on", _("The table goes on without them")),
            ("not-begun", _("Their table has not begun: take them off it")),
            ("closes", _("The table closes its list now")),
        ],
    )
    after_deal = deals_played_field(
        _("Only for a table that goes on and keeps its list on paper. 0 if it has not begun.")
    )


class Merge(TournamentAction):
    key = "merge"
    section = "players"
    title = _("Merge a player who was entered twice")
    explanation = _("The results of both go to the one who is kept, in all the club's events.")
    button = _("Merge")

    keep = EntrantField(label=_("Keep"))
    double = EntrantField(label=_("The double"))

    def perform(self, **values: Any) -> Step:
        return merging.players_merge(
            scope=self.subject, actor=self.actor, keep=values["keep"].player, double=values["double"].player
        )


class Adjust(PlainAction):
    key = "adjust"
    section = "players"
    title = _("A penalty or a bonus")
    explanation = _("It counts in the standings, with its reason. The table's list stays as it is.")
    button = _("Save")
    creates = True
    service = adjustments.adjustment_add

    player = EntrantField(label=_("Player"))
    points = NumberField(
        label=_("Points"),
        help_text=_("Below zero for a penalty, such as -50."),
        required=False,
        min_value=-MAX_TOTAL,
        max_value=MAX_TOTAL,
    )
    series = SeriesField(blank=_("The tournament as a whole"))
    zeroes = forms.BooleanField(label=_("Set the player's list of that series to zero"), required=False)
    reason = NameField(label=_("Reason"), help_text=_("Everyone can read it."), max_length=200)

    def clean_points(self) -> int:
        return self.cleaned_data["points"] or 0


class LiftAdjustment(PlainAction):
    key = "lift-adjustment"
    section = "players"
    title = _("Lift a penalty or a bonus")
    button = _("Lift")
    service = adjustments.adjustment_remove

    adjustment = RowField(label=_("Which"))

    def prepare(self) -> None:
        rows = self.subject.adjustments.select_related("entrant__player")
        self.rows("adjustment").offer(
            {each.pk: (f"{each.entrant.label}: {each.reason}", each) for each in rows}
        )
