"""A season as a whole."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scorekeeper.audit.models import Step
from scorekeeper.base.names import player_sort_key
from scorekeeper.organisations.actions import ClubAction
from scorekeeper.web.fields import NameField, RowField
from tournaments.events.actions.course import PUBLIC_LABEL
from tournaments.seasons.actions.base import (
    SeasonAction,
    TicksField,
    evenings_by_slug,
    offer_ticks,
    player_label,
)
from tournaments.seasons.queries.shapes import SeasonAnswer
from tournaments.seasons.queries.standings import guests_of
from tournaments.seasons.queries.standings_json import season_json
from tournaments.seasons.services import organising
from tournaments.seasons.services.guests import guests_set


class NewSeason(ClubAction):
    key = "new-season"
    title = _("A new season")
    button = _("Make the season")
    creates = True
    answer_shape = SeasonAnswer

    name = NameField(label=_("Name"))
    like = RowField(label=_("Take the rankings' rules from"), required=False)
    public = forms.BooleanField(label=PUBLIC_LABEL, required=False, initial=True)
    slug = forms.SlugField(
        label=_("Address"),
        help_text=_("The last part of the public address: /s/…/. Left empty, it is made from the name."),
        required=False,
        max_length=60,
    )

    def prepare(self) -> None:
        seasons = {each.slug: (each.name, each) for each in self.subject.seasons.order_by("-pk")}
        self.rows("like").offer(seasons, blank=gettext("None"))
        if not seasons:
            self.fields["like"].widget = forms.HiddenInput()

    def perform(self, **values: Any) -> None:
        self.made = organising.season_create(club=self.subject, actor=self.actor, **values)

    def answer(self) -> dict[str, object]:
        return season_json(self.made)

    def back_url(self) -> str:
        return reverse("seasons")

    def done_url(self) -> str:
        return self.made.desk_url


class EditSeason(SeasonAction):
    key = "settings"
    title = _("The season's settings")
    button = _("Save")
    has_current = ("name",)

    name = NameField(label=_("Name"))
    public = forms.BooleanField(label=PUBLIC_LABEL, required=False)

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        return {name: getattr(self.subject, name) for name in self.fields}

    def perform(self, **values: Any) -> Step | None:
        return organising.season_edit(season=self.subject, actor=self.actor, **values)


class DeleteSeason(SeasonAction):
    key = "delete"
    title = _("Delete the season")
    explanation = _(
        "Its evenings stay, with all their results. For 30 days you can bring it back, "
        "under Club → Deleted tournaments and seasons."
    )
    button = _("Delete the season")

    def perform(self, **values: Any) -> Step:
        return organising.season_delete(season=self.subject, actor=self.actor)

    def done_url(self) -> str:
        return reverse("seasons")


class AddEvenings(SeasonAction):
    key = "add-evenings"
    title = _("Put tournaments into the season")
    explanation = _("These are the club's tournaments that are in no season, imported ones too.")
    button = _("Put them in")

    tournaments = TicksField(label=_("Tournaments"))

    def prepare(self) -> None:
        free = organising.tournaments_in_no_season(self.subject.club_id).order_by("-date", "-pk")
        offer_ticks(self, "tournaments", evenings_by_slug(free))

    def perform(self, **values: Any) -> Step:
        return organising.evenings_add(season=self.subject, actor=self.actor, **values)


class TakeOutEvening(SeasonAction):
    key = "take-out-evening"
    title = _("Take an evening out of the season")
    explanation = _("It keeps its results, and no longer counts in the season.")
    button = _("Take it out")

    tournament = RowField(label=_("Evening"))

    def prepare(self) -> None:
        self.rows("tournament").offer(evenings_by_slug(self.subject.tournaments.reverse()))

    def perform(self, **values: Any) -> Step:
        return organising.evening_take_out(season=self.subject, actor=self.actor, **values)


class SetGuests(SeasonAction):
    key = "guests"
    title = _("Who is a guest")
    explanation = _("A ranking can leave guests out. Earlier seasons stay as they are.")
    button = _("Save")

    guests = TicksField(label=_("Guests"), required=False)

    def prepare(self) -> None:
        players = self.subject.club.players.filter(entrants__tournament__in=self.subject.tournaments)
        listed = sorted(players.distinct(), key=player_sort_key)
        offer_ticks(self, "guests", {each.pk: (player_label(each), each) for each in listed})

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        return {"guests": sorted(guests_of(self.subject))}

    def perform(self, **values: Any) -> Step | None:
        return guests_set(season=self.subject, actor=self.actor, **values)


ACTIONS: list[type[SeasonAction]] = [EditSeason, DeleteSeason, AddEvenings, TakeOutEvening, SetGuests]
