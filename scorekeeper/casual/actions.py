from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext_lazy as _

from scorekeeper.casual.services import casual_open
from scorekeeper.clubs.models import Member
from scorekeeper.sheets.models import Sheet
from scorekeeper.web.fields import LinesField
from scorekeeper.web.rules_field import GameChoice


class NamesField(LinesField):
    # Well above any table, so that it is the game that says how many can play.
    max_lines = 50


class NewTable(GameChoice):
    in_tournament = False
    field_order = ["players"]

    players = NamesField(
        label=_("Players"), help_text=_("One name a line, in the order of the seats. The first name deals.")
    )

    def __init__(self, data: Mapping[str, Any] | None, member: Member | None, **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        self.club = member.club if member else None
        self.fields["players"].widget.attrs["rows"] = 4
        self.offer_house_rules(self.club)

    def open(self, secret: str) -> Sheet:
        return casual_open(club=self.club, secret=secret, **self.cleaned_data)
