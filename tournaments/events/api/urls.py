from django.urls import URLPattern, URLResolver, include, path

from scorekeeper.organisations.api import club_action_routes
from scorekeeper.web.action_routes import action_route
from tournaments.events.actions import ACTIONS, club
from tournaments.events.api import log, tournaments
from tournaments.events.queries.access import own_tournament
from tournaments.events.views.responses import answers_polls

one_tournament = [
    path("", tournaments.TournamentRoute.as_view(), name="tournament"),
    path("entrants/", tournaments.EntrantsRoute.as_view(), name="entrants"),
    path("series/", tournaments.SeriesRoute.as_view(), name="series"),
    path("preview/", tournaments.PreviewRoute.as_view(), name="preview"),
    path("standings/", answers_polls(tournaments.StandingsRoute.as_view()), name="standings"),
    path("log/", log.LogRoute.as_view(), name="log"),
    *(action_route("", action, own_tournament, "tournaments") for action in ACTIONS),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("tournaments/", tournaments.TournamentsRoute.as_view(), name="tournaments"),
    path("tournaments/<slug:slug>/", include(one_tournament)),
    path("club/players/", tournaments.PlayersRoute.as_view(), name="club-players"),
    path("club/log/", log.LogRoute.as_view(), name="club-log"),
    *club_action_routes(action for action in club.ACTIONS if action is not club.NewTournament),
    path("steps/<int:step>/undo/", log.UndoRoute.as_view(), name="undo"),
]
