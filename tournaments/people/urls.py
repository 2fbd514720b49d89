from django.urls import URLPattern, URLResolver, path

from scorekeeper.organisations.api import club_action_routes
from scorekeeper.organisations.urls import club_action_pages
from tournaments.people import api, views
from tournaments.people.actions.players import ACTIONS

urlpatterns: list[URLPattern | URLResolver] = [
    path("club/players/", views.people, name="people"),
    *club_action_pages(ACTIONS),
]
api_patterns: list[URLPattern | URLResolver] = [
    path("club/texts/", api.TextsRoute.as_view(), name="club-texts"),
    *club_action_routes(ACTIONS),
]
