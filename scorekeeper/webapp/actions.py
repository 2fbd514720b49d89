from typing import Any

from django import forms

from scorekeeper.base.names import tidy
from scorekeeper.casual.services.starting import casual_open
from scorekeeper.clubs.models import NAME_LENGTH, Club
from scorekeeper.engines.games import GAMES
from scorekeeper.sheets.models import Sheet
from scorekeeper.web.fields import DateField
from scorekeeper.web.forms import Form


class StartedList(Form):
    """A list that a phone began without a line. Deals may rest on it, so no name is a reason to refuse it."""

    request_key = forms.CharField(min_length=16, max_length=200)
    game = forms.ChoiceField(choices=[(key, key) for key in GAMES])
    rules = forms.JSONField(required=False)
    players = forms.CharField(max_length=5000, strip=False)
    date = DateField(required=False)

    def clean_rules(self) -> dict[str, Any]:
        rules = self.cleaned_data["rules"] or {}
        if not isinstance(rules, dict):
            raise forms.ValidationError(self.fields["rules"].error_messages["invalid"])
        return rules

    def clean_players(self) -> list[str]:
        lines = self.cleaned_data["players"].split("\n")
        return [tidy(line)[:NAME_LENGTH] or str(seat) for seat, line in enumerate(lines, 1)]

    def open(self, club: Club | None, secret: str) -> Sheet:
        return casual_open(club=club, secret=secret, **self.cleaned_data)
