"""An association's ranking list, and starting an event from the best."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.urls import reverse
from django.utils import formats
from django.utils.translation import gettext_lazy as _

from scorekeeper.audit.models import Step
from scorekeeper.organisations.actions import ClubAction
from scorekeeper.web.fields import RowField
from tournaments.events.actions.base import TournamentAction
from tournaments.events.models import MAX_ENTRANTS, Tournament
from tournaments.seasons.actions.base import SeasonAction, TicksField, offer_ticks
from tournaments.seasons.models import HandIn
from tournaments.seasons.queries.qualifying import sources_for
from tournaments.seasons.queries.ranking_lists import ranking_lists_for, standing_hand_ins
from tournaments.seasons.services import handing_in
from tournaments.seasons.services.qualifying import best_enter


def _label(tournament: Tournament, *more: str) -> str:
    return " · ".join([tournament.name, formats.date_format(tournament.date), *more])


class HandInEvents(ClubAction):
    key = "hand-in"
    title = _("Hand events in to the association's ranking list")
    explanation = _(
        "The association sees only what the public sees. Players of several clubs are joined by their pass "
        "number, which is not shown. You can take an event back at any time."
    )
    button = _("Hand in")
    has_current = ("season",)

    season = RowField(label=_("Ranking list"), help_text=_("The public seasons of your association."))
    tournaments = TicksField(label=_("Tournaments"), help_text=_("Only public ones can be handed in."))

    def prepare(self) -> None:
        seasons = list(ranking_lists_for(self.subject))
        self.rows("season").offer({each.slug: (each.name, each) for each in seasons})
        self.fields["season"].initial = seasons[0].slug if seasons else None
        events = Tournament.objects.filter(club=self.subject, public=True, match=None).order_by(
            "-date", "-pk"
        )
        events = events.defer("plan").prefetch_related("hand_ins__season")
        labels = {
            each: _label(each, *(f"✓ {own.season.name}" for own in each.hand_ins.all())) for each in events
        }
        offer_ticks(self, "tournaments", {each.slug: (label, each) for each, label in labels.items()})

    def perform(self, **values: Any) -> Step | None:
        return handing_in.events_hand_in(actor=self.actor, **values)


class TakeBackEvents(ClubAction):
    key = "take-back"
    title = _("Take events back from a ranking list")
    button = _("Take back")

    handed_in = TicksField(label=_("Tournaments"))

    def prepare(self) -> None:
        rows = HandIn.objects.filter(tournament__club=self.subject, tournament__deleted=None)
        rows = rows.select_related("tournament", "season").order_by("-tournament__date", "-pk")
        offered = {
            f"{each.season.slug}/{each.tournament.slug}": (_label(each.tournament, each.season.name), each)
            for each in rows
        }
        offer_ticks(self, "handed_in", offered)

    def perform(self, **values: Any) -> Step | None:
        return handing_in.events_take_back(actor=self.actor, hand_ins=values["handed_in"])


class LeaveOutEvents(SeasonAction):
    key = "leave-out"
    title = _("Leave out events that were handed in")
    button = _("Save")

    left_out = TicksField(label=_("These do not count"), required=False)

    def prepare(self) -> None:
        rows = standing_hand_ins().filter(season=self.subject).select_related("tournament__club")
        self.offered = list(rows.order_by("-tournament__date", "-pk"))
        offered = {
            each.tournament.slug: (_label(each.tournament, each.tournament.club.name), each)
            for each in self.offered
        }
        offer_ticks(self, "left_out", offered)

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        return {"left_out": [each.tournament.slug for each in self.offered if each.left_out]}

    def perform(self, **values: Any) -> Step | None:
        return handing_in.events_leave_out(
            actor=self.actor, season=self.subject, offered=self.offered, **values
        )


class EnterTheBest(TournamentAction):
    key = "enter-best"
    section = "players"
    title = _("Enter the best of a ranking or an event")
    explanation = _("They are expected, in the order of their places. Check them in when they come.")
    button = _("Enter players")

    source = RowField(label=_("Ranking or event"))
    count = forms.IntegerField(label=_("How many players"), min_value=1, max_value=MAX_ENTRANTS, initial=16)
    with_level = forms.BooleanField(
        label=_("Also those who are level with the last of them"),
        help_text=_("Otherwise the tie-breaks decide, as in the standings."),
        required=False,
    )

    def prepare(self) -> None:
        sources = sources_for(self.subject.club)
        sources.pop(f"t/{self.subject.slug}", None)
        self.rows("source").offer(sources)

    def perform(self, **values: Any) -> Step:
        return best_enter(tournament=self.subject, actor=self.actor, **values)

    def back_url(self) -> str:
        return reverse("players", args=[self.subject.slug])


ON_THE_CLUB: list[type[ClubAction]] = [HandInEvents, TakeBackEvents]
