"""Changes to a seating that is posted."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from scorekeeper.audit.models import Step
from scorekeeper.clubs.models import Role
from tournaments.events.actions.base import (
    EntrantField,
    EntrantsField,
    PlainAction,
    SeriesField,
    TournamentAction,
    deals_played_field,
    table_field,
)
from tournaments.events.services import mending, tables


class JoinTable(PlainAction):
    key = "join-table"
    title = _("A late arrival joins a table")
    explanation = _(
        "Enter them under Players first. "
        "They join at once if the table has not begun, or else from its next round. "
        "Without this step they simply join the next series."
    )
    button = _("Join")
    service = tables.table_join

    player = EntrantField(label=_("Player"))
    series = SeriesField()
    table = table_field()
    after_deal = deals_played_field(_("Only for a table that has begun and keeps its list on paper."))


class AddTable(TournamentAction):
    key = "add-table"
    title = _("Add a table")
    explanation = _("For late arrivals who make a table of their own, or a table that drew seat cards.")
    button = _("Add")
    creates = True

    series = SeriesField()
    players = EntrantsField(label=_("Players, from seat 1 on"))
    table = table_field(help_text=_("Left empty, it gets the next number."), required=False)

    def perform(self, **values: Any) -> Step:
        step, self.sheet = tables.table_add(
            **self.context, series=values["series"], entrants=values["players"], number=values["table"]
        )
        return step

    def answer(self) -> dict[str, object]:
        return {"sheet": self.sheet.key, "table": self.sheet.table.number}


class DissolveTable(PlainAction):
    key = "dissolve-table"
    title = _("Break up a table")
    explanation = _("For a table that has no results. Its players can then join other tables.")
    button = _("Break up")
    service = tables.table_dissolve

    series = SeriesField()
    table = table_field()


class SwapPlayers(PlainAction):
    key = "swap-players"
    title = _("Swap two players")
    explanation = _(
        "Each takes the other's seat, with all that is written there. "
        "This also mends totals that were typed against the wrong player."
    )
    button = _("Swap")
    service = mending.players_swap

    series = SeriesField()
    one = EntrantField(label=_("One player"))
    other = EntrantField(label=_("The other"))


class ReorderTable(PlainAction):
    key = "reorder-table"
    title = _("A table sat in another order")
    button = _("Save the order")
    service = mending.table_reorder

    series = SeriesField()
    players = EntrantsField(label=_("The players as they really sit, from seat 1 on"))
    results_follow = forms.ChoiceField(
        label=_("What has been entered so far"),
        widget=forms.RadioSelect,
        initial="players",
        choices=[
            ("players", _("stands under the right names: only the order of dealing changes")),
            ("seats", _("stands under the right seat numbers: put the right names above it")),
        ],
    )


class SwapLists(PlainAction):
    key = "swap-lists"
    title = _("A list was typed against the wrong table")
    explanation = _("The two tables swap all that is entered for them.")
    button = _("Swap the lists")
    role = Role.DESK
    service = mending.lists_swap

    series = SeriesField()
    one = table_field(_("It was typed against table"))
    other = table_field(_("It belongs to table"))
