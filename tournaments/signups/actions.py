"""The public's form, and what the organiser does with sign-ups."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.core.validators import RegexValidator
from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from scorekeeper.web.fields import DateField, NameField, NumberField, clean_whole_number
from scorekeeper.web.forms import Form
from tournaments.events.actions.base import PlainAction, TournamentAction
from tournaments.events.models import MAX_ENTRANTS
from tournaments.signups import services
from tournaments.signups.models import MAX_OPEN_SIGN_UPS, SignUpTerms

# The list becomes a spreadsheet, and a laptop refuses one with a formula's error or a garbled letter.
_PLAIN = RegexValidator(
    "^[=#]|\ufffd|Ã[\xa1-\xbf„–œŸ]", _("Please use ordinary letters and figures."), inverse_match=True
)
_HAS_A_LETTER = RegexValidator(r"[^\W\d_]", _("Please type your name."))


class SignUpForm(Form):
    name = NameField(
        label=_("First name and surname"),
        validators=[_PLAIN, _HAS_A_LETTER],
        widget=forms.TextInput({"autocomplete": "name"}),
        error_messages={"required": _("Please type your name.")},
    )
    home_club = NameField(label=_("Your club, if you have one"), required=False, validators=[_PLAIN])
    pass_number = NameField(label=_("Pass number, if you have one"), required=False, validators=[_PLAIN])


class SetSignUps(PlainAction):
    key = "set-sign-ups"
    section = "sign-ups"
    title = _("Take sign-ups from the public")
    button = _("Save")
    service = services.terms_set

    open = forms.BooleanField(label=_("Anybody can sign up on the tournament's page"), required=False)
    limit = NumberField(
        label=_("Places for players"),
        help_text=_("Whoever comes later goes on a waiting list. Leave it empty for no limit."),
        required=False,
        min_value=1,
        max_value=MAX_ENTRANTS,
    )
    closes = DateField(
        label=_("Last day to sign up"), help_text=_("Left empty, it is the day of play."), required=False
    )

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        terms = SignUpTerms.of(self.subject)
        return {"open": terms.open or not terms.pk, "limit": terms.limit, "closes": terms.closes}


class TickedField(forms.Field):
    widget = forms.MultipleHiddenInput

    def to_python(self, value: Any) -> set[int]:
        return set(map(clean_whole_number, value or ()))

    def api_field(self, **common: Any) -> serializers.ListField:
        return serializers.ListField(child=serializers.IntegerField(), max_length=MAX_OPEN_SIGN_UPS, **common)


class OnSignUps(PlainAction):
    section = "sign-ups"
    renamed = {"sign_ups": "ids"}

    sign_ups = TickedField(label=_("Sign-ups"), required=False)


class EnterSignUps(OnSignUps):
    key = "enter-sign-ups"
    title = button = _("Enter the ticked sign-ups")
    service = services.sign_ups_enter


class StrikeSignUps(OnSignUps):
    key = "strike-sign-ups"
    title = button = _("Strike the ticked sign-ups off")
    service = services.sign_ups_strike


ACTIONS: list[type[TournamentAction]] = [SetSignUps, EnterSignUps, StrikeSignUps]
