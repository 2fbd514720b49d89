from django.urls import path

from scorekeeper.letterheads import api, views
from scorekeeper.letterheads.actions import ACTIONS
from scorekeeper.organisations.api import club_action_routes
from scorekeeper.organisations.urls import club_action_pages

urlpatterns = [
    path("club/letterhead/", views.letterhead_page, name="club-letterhead"),
    path("logos/<str:name>", views.logo, name="logo"),
    *club_action_pages(ACTIONS),
]
api_patterns = [path("club/logo/", api.LogoRoute.as_view(), name="club-logo"), *club_action_routes(ACTIONS)]
