from django.urls import URLPattern, URLResolver, include, path

from scorekeeper.web.action_routes import action_route
from tournaments.events.queries.access import own_tournament
from tournaments.events.views.desk import tournament_action
from tournaments.signups import api, views
from tournaments.signups.actions import ACTIONS

one_tournament = [
    path("sign-up/", views.sign_up, name="event-sign-up"),
    path("sign-up/<slug:key>/", views.own_sign_up, name="own-sign-up"),
    path("desk/sign-ups/", views.sign_ups, name="sign-ups"),
    path("desk/sign-ups/file/", views.sign_ups_file, name="sign-ups-file"),
    *(
        path(f"desk/{action.key}/", tournament_action, {"action": action}, name=f"do-{action.key}")
        for action in ACTIONS
    ),
]

urlpatterns: list[URLPattern | URLResolver] = [path("t/<slug:slug>/", include(one_tournament))]
api_patterns: list[URLPattern | URLResolver] = [
    path("tournaments/<slug:slug>/sign-ups/", api.SignUpsRoute.as_view(), name="sign-ups"),
    path("tournaments/<slug:slug>/sign-ups/file/", api.FileRoute.as_view(), name="sign-ups-file"),
    *(action_route("tournaments/<slug:slug>/", action, own_tournament, "sign-ups") for action in ACTIONS),
]
