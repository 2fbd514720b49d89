"""The hall's steps. Each gets an API route, and most a page."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from scorekeeper.clubs.models import Role
from scorekeeper.web.fields import NumberField
from tournaments.events.actions.base import PlainAction, SeriesField, table_field
from tournaments.hall.models import PhoneSettings
from tournaments.hall.services import late_deals, phones_and_clock

MAX_MINUTES = 24 * 60


class HallAction(PlainAction):
    section = "monitor"


class SetPhones(HallAction):
    key = "set-phones"
    title = _("Phones at the tables")
    button = _("Save")
    service = phones_and_clock.phones_set

    phone_entry = forms.BooleanField(
        label=_("Tables may enter deals on a phone"),
        help_text=_("Without this, a table's code only shows its list."),
        required=False,
    )
    desk_accepts = forms.BooleanField(
        label=_("The desk must accept each list"),
        help_text=_("Until then it counts as still out. Totals from paper need no accepting."),
        required=False,
    )

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        settings = PhoneSettings.of(self.subject)
        return {"phone_entry": settings.phone_entry, "desk_accepts": settings.desk_accepts}


class RevokeLink(HallAction):
    key = "revoke-link"
    title = _("Revoke a table's code")
    explanation = _("The printed code stops working, on every phone. The table gets a new one.")
    button = _("Revoke")
    service = phones_and_clock.link_revoke

    series = SeriesField()
    table = table_field()


class AcceptList(HallAction):
    key = "accept-list"
    title = _("Accept the list")
    button = _("Accept")
    role = Role.DESK
    service = phones_and_clock.list_accept

    series = SeriesField()
    table = table_field()
    # The sheet's, as it was looked at.
    version = NumberField(required=False, min_value=0, widget=forms.HiddenInput)


class ConfirmList(AcceptList):
    key = "confirm-list"
    title = button = _("The table confirms the list")
    service = phones_and_clock.list_confirm


class TakeLateDeals(HallAction):
    key = "take-late-deals"
    title = button = _("Take the deals")
    explanation = _("Deals that came when their list was closed go on it, in place of any totals from paper.")
    role = Role.DESK
    service = late_deals.late_deals_take

    sheet = forms.SlugField(widget=forms.HiddenInput)
    # The late deals', as they were looked at.
    version = forms.SlugField(required=False, widget=forms.HiddenInput)


class RefuseLateDeals(TakeLateDeals):
    key = "refuse-late-deals"
    title = button = _("Refuse the deals")
    explanation = _("Deals that came when their list was closed stay off it.")
    service = late_deals.late_deals_refuse


class StartClock(HallAction):
    key = "start-clock"
    title = button = _("Start the clock")
    service = phones_and_clock.clock_start

    series = SeriesField()


class PauseClock(HallAction):
    key = "pause-clock"
    title = button = _("Pause the clock")
    service = phones_and_clock.clock_pause

    series = SeriesField()


class SetClock(HallAction):
    key = "set-clock"
    title = _("Set the clock")
    button = _("Save")
    service = phones_and_clock.clock_set

    series = SeriesField()
    minutes = NumberField(label=_("Length of the series, in minutes"), min_value=1, max_value=MAX_MINUTES)
    reset = forms.BooleanField(label=_("Stop it, and begin again from the full time"), required=False)


WITH_PAGES: list[type[HallAction]] = [
    SetPhones,
    RevokeLink,
    TakeLateDeals,
    RefuseLateDeals,
    StartClock,
    PauseClock,
    SetClock,
]
# On the pages, a list is confirmed and accepted where it is shown.
ACTIONS: list[type[HallAction]] = [*WITH_PAGES, ConfirmList, AcceptList]
