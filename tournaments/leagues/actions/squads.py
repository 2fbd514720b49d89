"""A league's teams."""

from collections.abc import Mapping
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from scorekeeper.audit.models import Step
from scorekeeper.web.fields import NameField
from tournaments.leagues.actions.base import LeagueAction, SquadAction
from tournaments.leagues.actions.fields import PlayersField, TeamsField
from tournaments.leagues.actions.leagues import TEAMS_HELP
from tournaments.leagues.models import VENUE_LENGTH
from tournaments.leagues.services import rulings, squads


class AddTeams(LeagueAction):
    key = "add-teams"
    title = _("Enter teams")
    button = _("Enter")
    creates = True

    teams = TeamsField(label=_("Teams"), help_text=TEAMS_HELP)

    def perform(self, **values: Any) -> Step:
        return squads.squads_add(league=self.subject, actor=self.actor, **values)


class EditSquad(SquadAction):
    key = "edit-team"
    title = _("Change the team")
    button = _("Save")
    has_current = ("name",)

    name = NameField(label=_("Name"))
    club = NameField(label=_("Club"), help_text=_("A club's teams meet on the first day."), required=False)
    venue = NameField(label=_("Where it hosts"), max_length=VENUE_LENGTH, required=False)
    players = PlayersField(
        label=_("Squad"),
        help_text=_(
            "One a line, with the pass number after a semicolon. The first four play, unless a match has "
            "another line-up. A misspelt name is corrected under Players."
        ),
        required=False,
    )

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        squad = self.subject
        members = squad.members.values_list("player__name", "player__pass_number")
        players = [{"name": name, "pass_number": number} for name, number in members]
        return {"name": squad.name, "club": squad.home_club, "venue": squad.venue, "players": players}

    def perform(self, **values: Any) -> Step | None:
        team = squads.NewSquad(values["name"], values["players"], values["club"], values["venue"])
        return squads.squad_edit(squad=self.subject, actor=self.actor, team=team)


class RemoveSquad(SquadAction):
    key = "remove-team"
    title = _("Remove the team")
    explanation = _("If it is in the fixtures, they are discarded with it. That cannot be undone.")
    button = _("Remove")

    def perform(self, **values: Any) -> Step:
        return squads.squad_remove(squad=self.subject, actor=self.actor)

    def done_url(self) -> str:
        return reverse("league-desk", args=[self.subject.league.slug])


class WithdrawSquad(SquadAction):
    key = "withdraw"
    title = _("Take the team out of the season")
    explanation = _("Its played matches stand. It is absent from the rest, and ranks last.")
    button = _("Take it out")

    def perform(self, **values: Any) -> Step | None:
        return rulings.squad_withdraw(squad=self.subject, actor=self.actor, withdrawn=True)


class ReadmitSquad(SquadAction):
    key = "readmit"
    title = _("Take the team back into the season")
    explanation = _("It plays the matches that have not begun.")
    button = _("Take it back in")

    def perform(self, **values: Any) -> Step | None:
        return rulings.squad_withdraw(squad=self.subject, actor=self.actor, withdrawn=False)


ACTIONS: list[type[SquadAction]] = [EditSquad, RemoveSquad, WithdrawSquad, ReadmitSquad]
