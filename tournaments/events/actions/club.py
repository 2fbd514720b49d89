"""Steps that concern tournaments, but belong to no single one."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.db.models import Count
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext, pgettext_lazy

from scorekeeper.audit.models import Step
from scorekeeper.base.names import player_sort_key
from scorekeeper.organisations.actions import ClubAction
from scorekeeper.web.fields import DateField, NameField, NumberField, RowField
from scorekeeper.web.rules_field import GameChoice
from tournaments.events.actions.course import PUBLIC_LABEL
from tournaments.events.models import MAX_SERIES
from tournaments.events.queries.seating_json import tournament_json
from tournaments.events.queries.shapes import TournamentAnswer
from tournaments.events.services import merging, tournaments


class NewTournament(ClubAction, GameChoice):
    key = "new-tournament"
    title = _("A new tournament")
    button = _("Make the tournament")
    creates = True
    answer_shape = TournamentAnswer
    has_current = ("date",)
    field_order = ["name", "date", "series", "house_rules", "game", "rules"]

    name = NameField(label=_("Name"))
    date = DateField(label=_("Date"))
    series = NumberField(
        label=pgettext_lazy("plural", "Series"),
        help_text=_("You can add and drop series later."),
        initial=2,
        min_value=1,
        max_value=MAX_SERIES,
    )
    public = forms.BooleanField(label=PUBLIC_LABEL, required=False, initial=True)
    slug = forms.SlugField(
        label=_("Address"),
        help_text=_("The last part of the public address: /t/…/. Left empty, it is made from the name."),
        required=False,
        max_length=60,
    )

    def prepare(self) -> None:
        self.offer_house_rules(self.subject)

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        return super().current(given) | {"date": timezone.localdate()}

    def perform(self, **values: Any) -> None:
        self.made = tournaments.tournament_create(club=self.subject, actor=self.actor, **values)

    def answer(self) -> dict[str, object]:
        return tournament_json(self.made)

    def back_url(self) -> str:
        return reverse("home")

    def done_url(self) -> str:
        return self.made.desk_url


class MergePlayers(ClubAction):
    key = "merge-players"
    title = _("Merge two records of one person")
    explanation = _("The results of both go to the one that is kept, in all the club's events.")
    button = _("Merge")

    keep = RowField(label=_("Keep"))
    double = RowField(label=_("The double"))

    def prepare(self) -> None:
        rows = {}
        for player in sorted(self.subject.players.annotate(count=Count("entrants")), key=player_sort_key):
            events = ngettext("%(count)s event", "%(count)s events", player.count) % {"count": player.count}
            rows[player.pk] = (" · ".join(filter(None, [player.name, player.home_club, events])), player)
        for name in self.fields:
            self.rows(name).offer(rows, blank="–")

    def perform(self, **values: Any) -> Step:
        return merging.players_merge(scope=self.subject, actor=self.actor, **values)


ACTIONS: list[type[ClubAction]] = [NewTournament, MergePlayers]
