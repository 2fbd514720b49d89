from django.urls import URLPattern, URLResolver, include, path

from scorekeeper.web.action_routes import action_route
from tournaments.events.queries.access import own_tournament
from tournaments.events.views.desk import tournament_action
from tournaments.hall import api, views
from tournaments.hall.actions import ACTIONS, WITH_PAGES

one_tournament = [
    path("projector/", views.projector, name="projector"),
    path("names/", views.names, name="names"),
    path("names/<int:start_number>/", views.whereabouts, name="whereabouts"),
    path("desk/hall/", views.monitor, name="monitor"),
    path("desk/hall/code/", views.hall_code, name="hall-code"),
    path("desk/hall/code/<int:series>/<int:number>/", views.table_code, name="table-code"),
    *(
        path(f"desk/{action.key}/", tournament_action, {"action": action}, name=f"do-{action.key}")
        for action in WITH_PAGES
    ),
]

urlpatterns: list[URLPattern | URLResolver] = [path("t/<slug:slug>/", include(one_tournament))]
api_patterns: list[URLPattern | URLResolver] = [
    path("tournaments/<slug:slug>/hall/", api.HallRoute.as_view(), name="hall"),
    *(action_route("tournaments/<slug:slug>/", action, own_tournament, "hall") for action in ACTIONS),
]
