from collections.abc import Iterable

from django.urls import URLPattern, path

from scorekeeper.organisations import api, views
from scorekeeper.organisations.actions import ACTIONS, ClubAction


def club_action_pages(actions: Iterable[type[ClubAction]]) -> list[URLPattern]:
    return [
        path(f"club/{action.key}/", views.club_action, {"action": action}, name=f"club-{action.key}")
        for action in actions
    ]


urlpatterns = [
    path("switch/", views.switch, name="switch"),
    path("club/", views.club, name="club"),
    *club_action_pages(ACTIONS),
]

api_patterns = [path("club/", api.ClubRoute.as_view(), name="club"), *api.club_action_routes(ACTIONS)]
