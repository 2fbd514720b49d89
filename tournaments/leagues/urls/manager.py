from django.urls import URLPattern, URLResolver, path

from tournaments.leagues.api import leagues as league_api

urlpatterns: list[URLPattern | URLResolver] = []

api_patterns: list[URLPattern | URLResolver] = [
    path("leagues/", league_api.LeaguesRoute.as_view(), name="leagues"),
    path("leagues/<slug:slug>/fixtures/", league_api.FixturesRoute.as_view(), name="league-fixtures"),
    path("leagues/<slug:slug>/standings/", league_api.StandingsRoute.as_view(), name="league-standings"),
]
