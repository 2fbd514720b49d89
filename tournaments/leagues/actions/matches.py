"""When and where matches are played, and the manager's rulings."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.urls import reverse
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from scorekeeper.audit.models import Step
from scorekeeper.web.actions import Action
from scorekeeper.web.fields import NameField, NumberField, RowField
from tournaments.leagues.actions.base import LeagueAction, MatchAction
from tournaments.leagues.actions.fields import MatchDateField
from tournaments.leagues.models import VENUE_LENGTH, Deduction, MatchDay, Squad
from tournaments.leagues.queries.fairness import Fairness
from tournaments.leagues.queries.matches import MatchResult, State
from tournaments.leagues.queries.standings import LeagueStandings
from tournaments.leagues.services import dates_and_hosts, rulings
from tournaments.seasons.actions.base import TicksField, offer_ticks


class EditDay(Action[MatchDay]):
    key = "edit-day"
    title = _("Change the match day")
    button = _("Save")
    has_current = ("date",)

    date = MatchDateField(label=_("Date"), help_text=_("A match that was moved keeps its own date."))
    venue = NameField(
        label=_("Venue"), help_text=_("For matches without a host."), max_length=VENUE_LENGTH, required=False
    )

    @property
    def about(self) -> str:
        return gettext("Day %(number)s") % {"number": self.subject.number}

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        return {"date": self.subject.date, "venue": self.subject.venue}

    def perform(self, **values: Any) -> Step | None:
        return dates_and_hosts.day_edit(day=self.subject, actor=self.actor, **values)

    def back_url(self) -> str:
        return reverse("league-plan", args=[self.subject.league.slug])


class EditMatch(MatchAction):
    key = "edit-match"
    title = _("Change the date, host or venue")
    button = _("Save")
    has_current = ("date",)

    date = MatchDateField(label=_("Date"))
    host = RowField(label=_("Host"), required=False, widget=forms.RadioSelect)
    venue = NameField(
        label=_("Venue"),
        help_text=_("Left empty, it is the host's."),
        max_length=VENUE_LENGTH,
        required=False,
    )

    def prepare(self) -> None:
        hosted = Fairness(self.subject.day.league).hosted_apart_from(self.subject)
        hosts = {}
        for squad in Squad.objects.filter(sides__match=self.subject):
            count = hosted[squad.pk] + 1
            label = ngettext(
                "%(team)s: then %(count)s match at home", "%(team)s: then %(count)s matches at home", count
            )
            hosts[squad.name] = (label % {"team": squad.name, "count": count}, squad)
        self.rows("host").offer(hosts, blank=gettext("None: at the day's venue"))

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        match = self.subject
        return {
            "date": match.tournament.date,
            "host": match.host.name if match.host else "",
            "venue": match.venue,
        }

    def perform(self, **values: Any) -> Step | None:
        return dates_and_hosts.match_edit(match=self.subject, actor=self.actor, **values)


class SetAbsent(MatchAction):
    key = "absent"
    title = _("Score a team as absent")
    explanation = _("It gets no points of either kind, and the others are ranked without it.")
    button = _("Save")

    absent = TicksField(label=_("Absent"), required=False)

    def prepare(self) -> None:
        self.sides = list(self.subject.sides.select_related("squad"))
        offer_ticks(self, "absent", {each.squad.name: (each.squad.name, each.squad) for each in self.sides})

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        return {"absent": [each.squad.name for each in self.sides if each.absent]}

    def perform(self, **values: Any) -> Step | None:
        return rulings.absent_set(match=self.subject, actor=self.actor, **values)


class ConfirmMatch(MatchAction):
    key = "confirm-match"
    title = _("Confirm the result")
    explanation = _("The captains' links stop working, and the lists are closed.")
    button = _("Confirm the result")

    def perform(self, **values: Any) -> Step | None:
        match = self.subject
        return rulings.matches_confirm(league=match.day.league, actor=self.actor, matches=[match])


class ReopenMatch(MatchAction):
    key = "reopen-match"
    title = _("Open the match again")
    explanation = _("Its lists can be corrected. It is provisional until you confirm it again.")
    button = _("Open the match again")

    def perform(self, **values: Any) -> Step | None:
        return rulings.match_reopen(match=self.subject, actor=self.actor)


def _caption(result: MatchResult) -> str:
    match = result.match
    parts = [
        gettext("Day %(number)s") % {"number": match.day.number},
        gettext("Match %(number)s") % {"number": match.number},
        match.host and match.host.name,
        result.state == State.DISPUTED and result.state.label,
    ]
    return " · ".join(map(str, filter(None, parts)))


class ConfirmMatches(LeagueAction):
    key = "confirm"
    title = _("Confirm results")
    explanation = ConfirmMatch.explanation
    button = _("Confirm")
    has_current = ("matches",)

    matches = TicksField(label=_("Matches"))

    def prepare(self) -> None:
        results = LeagueStandings(self.subject, internal=True).matches
        self.waiting = [each for each in results if each.is_complete and not each.match.confirmed]
        rows = {each.match.tournament.slug: (_caption(each), each.match) for each in self.waiting}
        offer_ticks(self, "matches", rows)

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """One that is disputed must be ticked on purpose."""
        undisputed = (each for each in self.waiting if each.state == State.PROVISIONAL)
        return {"matches": [each.match.tournament.slug for each in undisputed]}

    def perform(self, **values: Any) -> Step | None:
        return rulings.matches_confirm(league=self.subject, actor=self.actor, **values)


class TableAction(LeagueAction):
    def back_url(self) -> str:
        return reverse("league-table", args=[self.subject.slug])


class Deduct(TableAction):
    key = "deduct"
    title = _("Deduct points")
    button = _("Deduct")

    team = RowField(label=_("Team"))
    match_points = NumberField(label=_("Match points"), required=False, min_value=0, max_value=999)
    points = NumberField(label=_("Game points"), required=False, min_value=0, max_value=999_999)
    reason = NameField(label=_("Reason"), help_text=_("It is shown under the table."), max_length=200)

    def prepare(self) -> None:
        self.rows("team").offer(
            {each.name: (each.name, each) for each in self.subject.squads.all()}, blank="–"
        )

    def perform(self, **values: Any) -> Step:
        figures = {name: values[name] or 0 for name in ("match_points", "points")}
        return rulings.points_deduct(
            squad=values["team"], actor=self.actor, reason=values["reason"], **figures
        )


class LiftDeduction(TableAction):
    key = "lift-deduction"
    title = _("Lift a deduction")
    button = _("Lift it")

    deduction = RowField(label=_("Deduction"))

    def prepare(self) -> None:
        deductions = Deduction.objects.filter(squad__league=self.subject).select_related("squad")
        self.rows("deduction").offer(
            {each.pk: (f"{each.squad.name}: {each.reason}", each) for each in deductions}
        )

    def perform(self, **values: Any) -> Step:
        return rulings.deduction_lift(actor=self.actor, **values)


ON_A_MATCH: list[type[MatchAction]] = [EditMatch, SetAbsent, ConfirmMatch, ReopenMatch]
ON_THE_LEAGUE: list[type[LeagueAction]] = [ConfirmMatches, Deduct, LiftDeduction]
