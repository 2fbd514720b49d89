from collections.abc import Callable, Sequence
from typing import Any

from django.urls import URLPattern, URLResolver, path

from scorekeeper.organisations.urls import club_action_pages
from scorekeeper.web.action_routes import action_route
from scorekeeper.web.actions import Action
from tournaments.leagues.actions import leagues, matches, squads
from tournaments.leagues.api import leagues as api
from tournaments.leagues.queries.access import own_day, own_league, own_match, own_squad
from tournaments.leagues.views import desk

_MATCH = "matches/<int:day>/<int:number>/"
# Where in a league's address each action lies, and how its subject is found.
_ACTIONS: list[tuple[str, Callable[..., object], Sequence[type[Action[Any]]]]] = [
    ("", own_league, [*leagues.ACTIONS, squads.AddTeams, *matches.ON_THE_LEAGUE]),
    ("teams/<int:squad>/", own_squad, squads.ACTIONS),
    ("days/<int:day>/", own_day, [matches.EditDay]),
    (_MATCH, own_match, matches.ON_A_MATCH),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("l/", desk.leagues, name="leagues"),
    path("l/<slug:slug>/desk/", desk.desk, name="league-desk"),
    path("l/<slug:slug>/desk/table/", desk.table, name="league-table"),
    path("l/<slug:slug>/desk/fixtures/", desk.plan, name="league-plan"),
    path("l/<slug:slug>/desk/teams/", desk.teams, name="league-teams"),
    path(f"l/<slug:slug>/desk/{_MATCH}", desk.match, name="league-match"),
    *club_action_pages([leagues.NewLeague]),
    *(
        path(
            f"l/<slug:slug>/desk/{within}{action.key}/",
            desk.league_action,
            {"action": action, "find_subject": find_subject},
            name=f"league-{action.key}",
        )
        for within, find_subject, actions in _ACTIONS
        for action in actions
    ),
]

api_patterns: list[URLPattern | URLResolver] = [
    path("leagues/", api.LeaguesRoute.as_view(), name="leagues"),
    path("leagues/<slug:slug>/fixtures/", api.FixturesRoute.as_view(), name="league-fixtures"),
    path("leagues/<slug:slug>/standings/", api.StandingsRoute.as_view(), name="league-standings"),
    path("leagues/<slug:slug>/teams/", api.TeamsRoute.as_view(), name="league-teams"),
    *(
        action_route(f"leagues/<slug:slug>/{within}", action, find_subject, "leagues")
        for within, find_subject, actions in _ACTIONS
        for action in actions
    ),
]
