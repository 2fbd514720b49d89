from django.urls import URLPattern, URLResolver, include, path

from scorekeeper.organisations.actions import ClubAction
from scorekeeper.organisations.api import club_action_routes
from scorekeeper.organisations.urls import club_action_pages
from scorekeeper.web.action_routes import action_route
from tournaments.events.actions.base import TournamentAction
from tournaments.events.queries.access import own_tournament
from tournaments.events.views.desk import tournament_action
from tournaments.seasons import api, views
from tournaments.seasons.actions import evenings, ranking_lists, reports, seasons, stand_ins, tables
from tournaments.seasons.actions.base import SeasonAction
from tournaments.seasons.actions.casual_lists import CountCasualList, countable_list
from tournaments.seasons.queries.access import own_season, own_table

_SEASON_ACTIONS: list[type[SeasonAction]] = [
    *seasons.ACTIONS,
    tables.AddSeasonTable,
    *reports.ACTIONS,
    *stand_ins.ACTIONS,
    ranking_lists.LeaveOutEvents,
]
_CLUB_ACTIONS: list[type[ClubAction]] = [seasons.NewSeason, evenings.FirstEvening, *ranking_lists.ON_THE_CLUB]
_TOURNAMENT_ACTIONS: list[type[TournamentAction]] = [*evenings.ACTIONS, ranking_lists.EnterTheBest]
_GRID = "tables/<int:table>/grid/"
_WORKING = "tables/<int:table>/players/<int:player>/"

at_the_desk = [
    path("", views.desk, name="season-desk"),
    path("tables/", views.full_tables, name="season-desk-tables"),
    path(_GRID, views.full_grid, name="season-desk-grid"),
    path(_WORKING, views.full_working, name="season-desk-working"),
    path("reports/", views.reports, name="season-reports"),
    path("cash/", views.cash, name="season-cash"),
    *(
        path(f"{action.key}/", views.season_action, {"action": action}, name=f"season-{action.key}")
        for action in _SEASON_ACTIONS
    ),
    *(
        path(
            f"tables/<int:table>/{action.key}/",
            views.season_action,
            {"action": action},
            name=f"season-table-{action.key}",
        )
        for action in tables.ACTIONS
    ),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("s/", views.seasons, name="seasons"),
    path("s/<slug:slug>/", views.tables, name="season"),
    path(f"s/<slug:slug>/{_GRID}", views.grid, name="season-grid"),
    path(f"s/<slug:slug>/{_WORKING}", views.working, name="season-working"),
    path("s/<slug:slug>/desk/", include(at_the_desk)),
    path("casual/<slug:key>/count/", views.count_casual_list, name="casual-count"),
    *club_action_pages(_CLUB_ACTIONS),
    *(
        path(f"t/<slug:slug>/desk/{action.key}/", tournament_action, {"action": action}, name=action.key)
        for action in _TOURNAMENT_ACTIONS
    ),
]

api_patterns: list[URLPattern | URLResolver] = [
    path("seasons/", api.SeasonsRoute.as_view(), name="seasons"),
    path("seasons/<slug:slug>/", api.SeasonRoute.as_view(), name="season"),
    path("seasons/<slug:slug>/tables/<int:table>/", api.TableRoute.as_view(), name="season-table"),
    path("seasons/<slug:slug>/reports/", api.ReportsRoute.as_view(), name="season-reports"),
    path("seasons/<slug:slug>/cash/", api.CashRoute.as_view(), name="season-cash"),
    path("seasons/<slug:slug>/cash/reports/", api.CashReportRoute.as_view(), name="season-cash-reports"),
    action_route("casual/<slug:key>/", CountCasualList, countable_list, "sheets"),
    *club_action_routes(_CLUB_ACTIONS),
    *(action_route("seasons/<slug:slug>/", action, own_season, "seasons") for action in _SEASON_ACTIONS),
    *(
        action_route("seasons/<slug:slug>/tables/<int:table>/", action, own_table, "seasons")
        for action in tables.ACTIONS
    ),
    *(
        action_route("tournaments/<slug:slug>/", action, own_tournament, "tournaments")
        for action in _TOURNAMENT_ACTIONS
    ),
]
