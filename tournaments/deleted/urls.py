from django.urls import path

from scorekeeper.organisations.api import club_action_routes
from scorekeeper.organisations.urls import club_action_pages
from tournaments.deleted import api, views
from tournaments.deleted.actions import ACTIONS

urlpatterns = [path("club/deleted/", views.deleted, name="club-deleted"), *club_action_pages(ACTIONS)]
api_patterns = [
    path("club/deleted/", api.DeletedRoute.as_view(), name="club-deleted"),
    *club_action_routes(ACTIONS),
]
