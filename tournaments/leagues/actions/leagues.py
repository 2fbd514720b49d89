"""A league as a whole."""

import datetime
from dataclasses import fields
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from scorekeeper.clubs.models import SLUG_LENGTH
from scorekeeper.organisations.actions import ClubAction
from scorekeeper.web.fields import DateField, NameField, NumberField
from scorekeeper.web.forms import Form
from scorekeeper.web.rules_field import GameChoice
from tournaments.events.actions.course import PUBLIC_LABEL
from tournaments.leagues.actions.fields import TeamsField
from tournaments.leagues.queries.answers import LeagueAnswer, league_json
from tournaments.leagues.services import leagues
from tournaments.leagues.services.fixtures import USUAL_WEEKS_APART, DrawWishes
from tournaments.seating.fixtures.shapes import FIELD_SIZES, MAX_DAYS

MAX_MATCH_SERIES = 8


class DrawFields(Form):
    first_day = DateField(
        label=_("The first match day"),
        help_text=_("Left empty, it is today. Each date can be changed later."),
        required=False,
        validators=[MaxValueValidator(datetime.date(9000, 1, 1))],
    )
    weeks_apart = NumberField(
        label=_("Weeks from one match day to the next"),
        initial=USUAL_WEEKS_APART,
        required=False,
        min_value=1,
        max_value=26,
    )
    days = NumberField(
        label=_("At most so many match days"),
        help_text=_("Left empty: about five, or as many as it takes for all teams to meet."),
        required=False,
        min_value=1,
        max_value=MAX_DAYS,
    )
    field_size = NumberField(
        label=_("Teams in a match"),
        help_text=_("Left empty: four, or five where the teams divide by five."),
        required=False,
        min_value=min(FIELD_SIZES),
        max_value=max(FIELD_SIZES),
    )
    seed = NumberField(
        label=_("Seed"),
        help_text=_("The same seed gives the same draw."),
        required=False,
        min_value=0,
        max_value=10**15,
    )

    def wishes_from(self, values: dict[str, Any]) -> DrawWishes:
        """Takes its fields out of the values."""
        return DrawWishes(**{each.name: values.pop(each.name) for each in fields(DrawWishes)})


class LeagueRules(Form):
    level_teams_share = forms.BooleanField(
        label=_("Teams that are level in a series share the match points"),
        help_text=_("Otherwise more games won part them, then fewer lost, then the lot."),
        required=False,
    )
    substitutes_in_mid_list = forms.BooleanField(
        label=_("A substitute may come in during a list"),
        help_text=_("Otherwise only between series."),
        required=False,
        initial=True,
    )


class NewLeague(ClubAction, GameChoice, DrawFields, LeagueRules):
    key = "new-league"
    title = _("A new league")
    button = _("Make the league")
    creates = True
    answer_shape = LeagueAnswer
    field_order = ["name", "teams", "first_day", "series", "house_rules", "game", "rules", "public"]

    name = NameField(label=_("Name"))
    teams = TeamsField(
        label=_("Teams"),
        help_text=_(
            "A team's name on one line, its players below it, and an empty line before the next team. "
            "After semicolons can follow a team's club and venue, and a player's pass number. "
            "Leave this empty to read the teams from a file."
        ),
        required=False,
    )
    series = NumberField(label=_("Series in a match"), initial=3, min_value=1, max_value=MAX_MATCH_SERIES)
    public = forms.BooleanField(label=PUBLIC_LABEL, required=False, initial=True)
    slug = forms.SlugField(
        label=_("Address"),
        help_text=_("The last part of the public address: /l/…/. Left empty, it is made from the name."),
        required=False,
        max_length=SLUG_LENGTH,
    )

    def prepare(self) -> None:
        self.offer_house_rules(self.subject)

    def perform(self, **values: Any) -> None:
        wishes = self.wishes_from(values)
        self.made = leagues.league_create(club=self.subject, actor=self.actor, wishes=wishes, **values)

    def answer(self) -> dict[str, object]:
        return league_json(self.made)

    def back_url(self) -> str:
        return reverse("leagues")

    def done_url(self) -> str:
        return self.made.desk_url
