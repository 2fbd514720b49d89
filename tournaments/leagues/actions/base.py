"""The manager's forms, by what they act on. `about` names that on the page."""

from django.urls import reverse

from scorekeeper.web.actions import Action
from tournaments.leagues.models import League, Match, Squad


class LeagueAction(Action[League]):
    def back_url(self) -> str:
        return self.subject.desk_url


class SquadAction(Action[Squad]):
    @property
    def about(self) -> str:
        return self.subject.name

    def back_url(self) -> str:
        return reverse("league-teams", args=[self.subject.league.slug])


class MatchAction(Action[Match]):
    @property
    def about(self) -> str:
        return self.subject.tournament.name

    def back_url(self) -> str:
        return self.subject.desk_url
