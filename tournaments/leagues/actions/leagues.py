"""A league as a whole."""

import re
from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from django import forms
from django.urls import reverse
from django.utils.text import format_lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scorekeeper.audit.models import Step
from scorekeeper.clubs.models import SLUG_LENGTH
from scorekeeper.organisations.actions import ClubAction
from scorekeeper.web.fields import NameField, NumberField, RowField
from scorekeeper.web.forms import Form
from scorekeeper.web.rules_field import GameChoice
from tournaments.events.actions.course import PUBLIC_LABEL
from tournaments.leagues.actions.base import LeagueAction
from tournaments.leagues.actions.fields import MatchDateField, TeamsField
from tournaments.leagues.queries.answers import LeagueAnswer, league_json
from tournaments.leagues.queries.promotion import Candidate, candidates_for, league_above
from tournaments.leagues.queries.standings import LeagueStandings
from tournaments.leagues.services import fixtures, leagues
from tournaments.leagues.services.fixtures import USUAL_WEEKS_APART, DrawWishes
from tournaments.seasons.actions.base import TicksField, offer_ticks
from tournaments.seating.fixtures.shapes import FIELD_SIZES, MAX_DAYS, MAX_TEAMS

MAX_MATCH_SERIES = 8


TEAMS_HELP = _(
    "A team's name on one line, its players below it, and an empty line before the next team. "
    "After semicolons can follow a team's club and venue, and a player's pass number."
)


def _series_field() -> NumberField:
    return NumberField(label=_("Series in a match"), initial=3, min_value=1, max_value=MAX_MATCH_SERIES)


def _slug_field() -> forms.SlugField:
    return forms.SlugField(
        label=_("Address"),
        help_text=_("The last part of the public address: /l/…/. Left empty, it is made from the name."),
        required=False,
        max_length=SLUG_LENGTH,
    )


class DrawFields(Form):
    template_name = "leagues/desk/folded_form.html"
    # Choices that few need. The page keeps them out of the way.
    folded: tuple[str, ...] = ("field_size", "seed")

    first_day = MatchDateField(
        label=_("The first match day"),
        help_text=_("Left empty, it is today. Each date can be changed later."),
        required=False,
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
        help_text=_(
            "Left empty, it is the most even plan: five days for 16 or 20 teams, and up to eleven for others."
        ),
        required=False,
        min_value=1,
        max_value=MAX_DAYS,
    )
    field_size = NumberField(
        label=_("Teams in a match"),
        help_text=_("Left empty: five for 5, 20 or 25 teams, otherwise four."),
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
    field_order = ["name", "teams", "first_day", "days", "series", "house_rules", "game", "rules", "public"]
    folded = ("weeks_apart", *DrawFields.folded, *LeagueRules.base_fields, "slug")

    name = NameField(label=_("Name"))
    teams = TeamsField(
        label=_("Teams"),
        help_text=format_lazy("{} {}", TEAMS_HELP, _("Leave this empty to read the teams from a file.")),
        required=False,
    )
    series = _series_field()
    public = forms.BooleanField(label=PUBLIC_LABEL, required=False, initial=True)
    slug = _slug_field()

    def prepare(self) -> None:
        self.offer_house_rules(self.subject)

    def perform(self, **values: Any) -> None:
        wishes = self.wishes_from(values)
        self.made = leagues.league_create(club=self.subject, actor=self.actor, wishes=wishes, **values)
        self.draw_waits = not values["teams"] and bool(wishes.first_day or wishes.days)

    def notice(self) -> str:
        if self.draw_waits:
            return gettext("There are no teams yet. Give the match days again when you draw the fixtures.")
        return ""

    def answer(self) -> dict[str, object]:
        return league_json(self.made)

    def back_url(self) -> str:
        return reverse("leagues")

    def done_url(self) -> str:
        return self.made.desk_url


class DrawFixtures(LeagueAction, DrawFields):
    key = "draw"
    title = _("Draw the fixtures")
    explanation = _(
        "They replace any that were drawn before, with their dates, hosts and links. This cannot be undone."
    )
    button = _("Draw the fixtures")

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        first = self.subject.days.first()
        return super().current(given) | {"first_day": first and first.date}

    def perform(self, **values: Any) -> Step:
        return fixtures.fixtures_draw(league=self.subject, actor=self.actor, wishes=self.wishes_from(values))

    def done_url(self) -> str:
        return reverse("league-plan", args=[self.subject.slug])


class EditLeague(LeagueAction, LeagueRules):
    key = "settings"
    title = _("The league's settings")
    button = _("Save")
    has_current = ("name",)
    field_order = ["name", "public"]

    name = NameField(label=_("Name"))
    public = forms.BooleanField(label=PUBLIC_LABEL, required=False)

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        return {name: getattr(self.subject, name) for name in self.fields}

    def perform(self, **values: Any) -> Step | None:
        return leagues.league_edit(league=self.subject, actor=self.actor, **values)


class SetLeagueGame(LeagueAction, GameChoice):
    key = "set-game"
    title = _("The game and its rules")
    explanation = _("For all matches, until the first is seated.")
    button = _("Save")
    field_order = ["series"]

    series = _series_field()

    def prepare(self) -> None:
        self.offer_house_rules(self.subject.club)

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        league = self.subject
        rules = league.rules if given.get("game", league.game) == league.game else None
        return {"game": league.game, "rules": rules, "series": league.series}

    def perform(self, **values: Any) -> Step | None:
        return leagues.league_set_game(league=self.subject, actor=self.actor, **values)


class LinkLeague(LeagueAction):
    key = "promotion"
    title = _("Promotion and relegation")
    explanation = _("The table marks these places. A league below is linked from its own page.")
    button = _("Save")

    promoted = NumberField(label=_("Teams that go up"), initial=0, min_value=0, max_value=MAX_TEAMS)
    relegated = NumberField(label=_("Teams that go down"), initial=0, min_value=0, max_value=MAX_TEAMS)
    above = RowField(label=_("The league above"), required=False)

    def prepare(self) -> None:
        others = self.subject.club.leagues.exclude(pk=self.subject.pk).order_by("-pk")
        self.rows("above").offer({each.slug: (each.name, each) for each in others}, blank="–")

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        league, above = self.subject, league_above(self.subject)
        return {"promoted": league.promoted, "relegated": league.relegated, "above": above and above.slug}

    def perform(self, **values: Any) -> Step | None:
        return leagues.league_link(league=self.subject, actor=self.actor, **values)


def _a_year_on(name: str) -> str:
    """
    >>> _a_year_on("Oberliga 2 2026/27"), _a_year_on("Oberliga")
    ('Oberliga 2 2027/28', 'Oberliga')
    """

    def later(year: re.Match[str]) -> str:
        return f"{int(year[0]) + 1:0{len(year[0])}}"

    return re.sub(r"\b20\d\d(?!\d)|(?<=\b20\d\d[/–-])\d\d\b", later, name)


class NextSeason(LeagueAction):
    key = "next-season"
    title = _("Start next season")
    explanation = _("Ticked are the teams that stay, come down or come up. They bring their squads.")
    button = _("Make the league")
    creates = True
    answer_shape = LeagueAnswer
    has_current = ("name", "teams")

    name = NameField(label=_("Name"))
    teams = TicksField(label=_("Teams"))
    slug = _slug_field()

    def prepare(self) -> None:
        self.candidates = candidates_for(self.subject)
        rows = {each.line.squad.pk: (self._label(each), each.line.squad) for each in self.candidates}
        offer_ticks(self, "teams", rows)

    def _label(self, candidate: Candidate) -> str:
        line = candidate.line
        elsewhere = candidate.league.name if candidate.league != self.subject else ""
        remark = gettext("left the league") if line.squad.withdrawn else line.zone and line.zone.label
        return " · ".join(map(str, filter(None, [f"{line.rank}. {line.squad.name}", elsewhere, remark])))

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        due = [each.line.squad.pk for each in self.candidates if each.due]
        return {"name": _a_year_on(self.subject.name), "teams": due}

    def perform(self, **values: Any) -> None:
        self.made = leagues.next_season_start(league=self.subject, actor=self.actor, **values)

    def notice(self) -> str:
        tables = {each.league for each in self.candidates}
        if open_ones := sorted(each.name for each in tables if not LeagueStandings(each).is_final):
            text = gettext("Not all matches of %(leagues)s are confirmed, so the places may still change.")
            return text % {"leagues": ", ".join(open_ones)}
        return ""

    def answer(self) -> dict[str, object]:
        return league_json(self.made)

    def done_url(self) -> str:
        return self.made.desk_url


class DeleteLeague(LeagueAction):
    key = "delete"
    title = _("Delete the league")
    explanation = _(
        "Its matches go with it. For 30 days you can bring it back, "
        "under Club → Deleted tournaments and seasons."
    )
    button = _("Delete the league")

    def perform(self, **values: Any) -> Step:
        return leagues.league_delete(league=self.subject, actor=self.actor)

    def done_url(self) -> str:
        return reverse("leagues")


ACTIONS: list[type[LeagueAction]] = [
    DrawFixtures,
    EditLeague,
    SetLeagueGame,
    LinkLeague,
    NextSeason,
    DeleteLeague,
]
