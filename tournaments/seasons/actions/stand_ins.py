"""Playing ahead and catching up."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.urls import reverse
from django.utils import formats
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scorekeeper.audit.models import Step
from scorekeeper.base.names import player_sort_key
from scorekeeper.engines.rotation import MAX_DEALS
from scorekeeper.web.fields import DateField, NumberField, RowField
from tournaments.events.models import MAX_SERIES, Series
from tournaments.seasons.actions.base import SeasonAction, evenings_by_slug, player_label
from tournaments.seasons.queries.stand_ins import coming_date, other_days_lists
from tournaments.seasons.services import stand_ins

_MOST_POINTS = 100_000


def _games_field(label: Any) -> NumberField:
    return NumberField(label=label, required=False, min_value=0, max_value=MAX_DEALS)


class EnterOtherDaysList(SeasonAction):
    key = "other-day"
    title = _("Played ahead or caught up")
    explanation = _(
        "Type this player's line of the list. Who else sat at the table does not matter. It counts in the "
        "season for the evening that it stands in for; that night's places and prizes stay as they are."
    )
    button = _("Save")
    has_current = ("series",)
    template_name = "seasons/other_day_form.html"

    player = RowField(label=_("Player"))
    evening = RowField(label=_("It stands in for"), required=False)
    date = DateField(label=_("The day of that evening"), required=False)
    series = NumberField(label=_("Series"), min_value=1, max_value=MAX_SERIES, initial=1)
    points = NumberField(label=_("Total"), min_value=-_MOST_POINTS, max_value=_MOST_POINTS)
    won = _games_field(_("Won"))
    lost = _games_field(_("Lost"))
    won_list = forms.BooleanField(label=_("They won the list"), required=False)

    def prepare(self) -> None:
        players = sorted(self.subject.club.players.filter(erased=False), key=player_sort_key)
        self.rows("player").offer({each.pk: (player_label(each), each) for each in players}, blank="–")
        evenings = list(self.subject.tournaments.reverse())
        self.rows("evening").offer(evenings_by_slug(evenings), blank=gettext("An evening to come"))
        self.latest = evenings[0] if evenings else None
        all_series = list(Series.objects.filter(tournament__in=evenings).defer("draft"))
        self.counts_games = not all_series or any(each.engine.counts_games for each in all_series)
        self.has_targets = any(each.rules_in_force.target is not None for each in all_series)

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        return super().current(given) | {"date": coming_date(self.subject)}

    def clean(self) -> dict[str, Any]:
        values = self.cleaned_data
        if not (self.errors or values["evening"] or values["date"]):
            self.add_error("date", self.fields["date"].error_messages["required"])
        return values

    def perform(self, **values: Any) -> Step | None:
        evening, date = values.pop("evening"), values.pop("date")
        values |= {"actor": self.actor, "number": values.pop("series")}
        if evening:
            return stand_ins.list_catch_up(tournament=evening, **values)
        return stand_ins.list_play_ahead(season=self.subject, date=date, **values)

    def done_url(self) -> str:
        """On to their next series, if the evening has one."""
        values = self.cleaned_data
        evening, following = values["evening"], values["series"] + 1
        like = evening or self.latest
        if not (like and like.series.filter(number=following, dropped=False).exists()):
            return self.back_url()
        asked = {"player": values["player"].pk, "series": following}
        asked |= {"evening": evening.slug} if evening else {"date": values["date"].isoformat()}
        return f"{reverse('season-other-day', args=[self.subject.slug])}?{urlencode(asked)}"


class RemoveOtherDaysList(SeasonAction):
    key = "remove-other-day"
    title = _("Remove a list of another day")
    button = _("Remove")

    list = RowField(label=_("List"))

    def prepare(self) -> None:
        series = gettext("Series %(number)s")
        offered = {}
        for each in other_days_lists(self.subject):
            row = each.row
            words = [formats.date_format(row.date), row.player.name, series % {"number": row.number}]
            offered[each.key] = " · ".join(words), row
        self.rows("list").offer(offered)

    def perform(self, **values: Any) -> Step:
        return stand_ins.list_remove(season=self.subject, actor=self.actor, row=values["list"])


ACTIONS: list[type[SeasonAction]] = [EnterOtherDaysList, RemoveOtherDaysList]
