from django.urls import URLPattern, URLResolver, path

from scorekeeper.clubs.api import club_action_routes
from scorekeeper.clubs.urls import club_action_pages
from tournaments.handouts import urls as handouts
from tournaments.people import api, views
from tournaments.people.actions import ACTIONS

urlpatterns: list[URLPattern | URLResolver] = [
    path("club/players/", views.people, name="people"),
    *club_action_pages(ACTIONS),
    path("players/<int:player>/", views.person, name="person"),
    path("sheets/<slug:key>/chart/", views.sheet_chart, name="sheet-chart"),
    *handouts.urlpatterns,
]
api_patterns: list[URLPattern | URLResolver] = [
    path("players/<int:player>/", api.RecordRoute.as_view(), name="person"),
    path("club/texts/", api.TextsRoute.as_view(), name="club-texts"),
    *club_action_routes(ACTIONS),
    *handouts.api_patterns,
]
