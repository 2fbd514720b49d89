from django.urls import URLPattern, path

from scorekeeper.organisations.api import club_action_routes
from scorekeeper.organisations.urls import club_action_pages
from tournaments.publishing.actions.destinations import ACTIONS
from tournaments.publishing.api.destinations import DestinationsRoute
from tournaments.publishing.views import destinations

urlpatterns: list[URLPattern] = [
    path("club/online/", destinations.destinations, name="destinations"),
    path("c/<slug:slug>/online-state/", destinations.desk_line, name="online-state"),
    *club_action_pages(ACTIONS),
]
api_patterns: list[URLPattern] = [
    path("club/destinations/", DestinationsRoute.as_view(), name="club-destinations"),
    *club_action_routes(ACTIONS),
]
