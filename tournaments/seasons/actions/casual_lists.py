"""Counting a casual table's list toward a season."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scorekeeper.audit.models import Step
from scorekeeper.base.names import given_name_first, name_key, player_sort_key, told_apart
from scorekeeper.casual.queries.counting import may_count
from scorekeeper.casual.queries.recent import casual_sheets
from scorekeeper.clubs.models import Member, Player, Role
from scorekeeper.people.queries.matching import Register
from scorekeeper.sheets.models import Sheet
from scorekeeper.web.actions import Action
from scorekeeper.web.fields import RowField
from tournaments.seasons.actions.base import player_label
from tournaments.seasons.services.casual_lists import casual_list_count

NEW_GUEST, NEW_MEMBER = "guest", "member"


def countable_list(member: Member, key: str) -> Sheet:
    sheet = get_object_or_404(casual_sheets(), key=key)
    if not may_count(member, sheet):
        raise Http404
    return sheet


class CountCasualList(Action[Sheet]):
    key = "count"
    title = _("Count this list toward a season")
    explanation = _(
        "The list is closed, and a copy becomes an evening of the season. "
        "Casual lists of one day make one evening. Later corrections are made there."
    )
    button = _("Count it")
    role = Role.DESK
    creates = True
    has_current = ("season",)
    template_name = "seasons/casual_list_form.html"

    season = RowField(label=_("Season"))
    players = forms.MultipleChoiceField(
        label=_("Who is who?"), help_text=_("By seat: a player's id, or “guest” or “member” for a new one.")
    )

    def prepare(self) -> None:
        club = self.actor.club
        self.seasons = list(club.seasons.order_by("-pk"))
        self.rows("season").offer({each.slug: (each.name, each) for each in self.seasons})
        self.names = told_apart(self.subject.names)
        players = sorted((each for each in club.players.all() if not each.erased), key=player_sort_key)
        self.known = {str(player.pk): player for player in players}
        newcomers = [(NEW_GUEST, gettext("a new guest")), (NEW_MEMBER, gettext("a new member"))]
        self.set_choices(
            "players", [*newcomers, *((pk, player_label(each)) for pk, each in self.known.items())]
        )

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        return {"season": self.seasons[0].slug if self.seasons else None}

    def seats(self) -> list[tuple[str, str]]:
        """Each name, with the choice that was sent or is likely."""
        sent, register = self["players"].data or [], Register(self.known.values())
        if len(sent) == len(self.names):
            return list(zip(self.names, sent, strict=True))
        return [(name, self._likely(register, name)) for name in self.names]

    def _likely(self, register: Register, name: str) -> str:
        """A table writes given names. Where two players fit, the member must choose."""
        fitting = register.called(name) or [
            player
            for player in self.known.values()
            if name_key(given_name_first(player.name).partition(" ")[0]) == name_key(name)
        ]
        if len(fitting) > 1 or name not in self.subject.names:
            return ""
        return str(fitting[0].pk) if fitting else NEW_GUEST

    def perform(self, **values: Any) -> Step:
        # More choices than names are refused by the service.
        names = [*self.names, *[""] * len(values["players"])]
        players = [
            self.known.get(choice) or Player(club=self.actor.club, name=name, guest=choice == NEW_GUEST)
            for choice, name in zip(values["players"], names, strict=False)
        ]
        return casual_list_count(
            sheet=self.subject, actor=self.actor, season=values["season"], players=players
        )

    def back_url(self) -> str:
        return self.subject.get_absolute_url()
