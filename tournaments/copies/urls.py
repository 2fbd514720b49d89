from django.urls import path

from scorekeeper.organisations.api import club_action_routes
from scorekeeper.organisations.urls import club_action_pages
from tournaments.copies import api, views
from tournaments.copies.actions import ACTIONS

urlpatterns = [path("club/copies/", views.copies, name="club-copies"), *club_action_pages(ACTIONS)]
api_patterns = [
    path("copies/", api.CopiesRoute.as_view(), name="copies"),
    path("copies/<uuid:uuid>/", api.CopyRoute.as_view(), name="copy"),
    *club_action_routes(ACTIONS),
]
