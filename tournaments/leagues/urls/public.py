from django.urls import URLPattern, URLResolver, path

from scorekeeper.web.action_routes import action_route
from tournaments.leagues.actions.reports import ACTIONS
from tournaments.leagues.queries.access import own_league
from tournaments.leagues.views import desk, public, reports

urlpatterns: list[URLPattern | URLResolver] = [
    path("l/<slug:slug>/", public.table, name="league"),
    path("l/<slug:slug>/players/", public.players, name="league-players"),
    path("l/<slug:slug>/places/", public.places, name="league-places"),
    path("l/<slug:slug>/days/<int:day>/", public.day, name="league-day"),
    path("l/<slug:slug>/matches/<int:day>-<int:number>/", public.match, name="league-live"),
    path("l/<slug:slug>/teams/<int:squad>/", public.team, name="league-team"),
    path("l/<slug:slug>/teams/<int:squad>.ics", public.calendar, name="league-calendar"),
    path("l/<slug:slug>/desk/reports/", reports.reports, name="league-reports"),
    *(
        path(
            f"l/<slug:slug>/desk/{each.key}/", desk.league_action, {"action": each}, name=f"league-{each.key}"
        )
        for each in ACTIONS
    ),
]

api_patterns: list[URLPattern | URLResolver] = [
    action_route("leagues/<slug:slug>/", each, own_league, "leagues") for each in ACTIONS
]
