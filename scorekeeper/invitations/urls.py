from django.urls import path

from scorekeeper.invitations import api, views
from scorekeeper.invitations.actions import ACTIONS
from scorekeeper.organisations.api import club_action_routes
from scorekeeper.organisations.urls import club_action_pages

urlpatterns = [
    path("join/<slug:key>/", views.join, name="join"),
    path("sign-up/", views.sign_up, name="sign-up"),
    *club_action_pages(ACTIONS),
]

api_patterns = [
    path("club/invitations/", api.InvitationsRoute.as_view(), name="club-invitations"),
    *club_action_routes(ACTIONS),
]
