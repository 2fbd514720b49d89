from django.urls import URLPattern, URLResolver, include, path

from scorekeeper.organisations.api import club_action_routes
from scorekeeper.organisations.urls import club_action_pages
from scorekeeper.web.action_routes import action_route
from tournaments.events.actions import ACTIONS, club
from tournaments.events.api import log as log_api
from tournaments.events.api import tournaments
from tournaments.events.queries.access import own_tournament
from tournaments.events.views import desk, log, paper, public, rules
from tournaments.events.views.responses import answers_polls

at_the_desk = [
    path("", desk.desk, name="desk"),
    path("players/", desk.players_page, name="players"),
    path("teams/", desk.teams_page, name="teams"),
    path("seating/", desk.seating_page, name="seating"),
    path("paper/", paper.paper, name="paper"),
    path("standings/", desk.full_standings, name="desk-standings"),
    path("more/", desk.more, name="more"),
    path("log/", log.tournament_log, name="log"),
    *(
        path(f"{action.key}/", desk.tournament_action, {"action": action}, name=f"do-{action.key}")
        for action in ACTIONS
    ),
]

urlpatterns = [
    path("club/log/", log.club_log, name="club-log"),
    *club_action_pages(club.ACTIONS),
    path("steps/<int:step>/undo/", log.undo, name="undo"),
    path("t/<slug:slug>/", public.standings, name="standings"),
    path("t/<slug:slug>/series/<int:number>/", public.series, name="series"),
    path("t/<slug:slug>/series/<int:number>/rules/", rules.series_rules, name="series-rules"),
    path("t/<slug:slug>/players/<int:start_number>/", public.player, name="entrant"),
    path("t/<slug:slug>/desk/", include(at_the_desk)),
]

one_tournament = [
    path("", tournaments.TournamentRoute.as_view(), name="tournament"),
    path("entrants/", tournaments.EntrantsRoute.as_view(), name="entrants"),
    path("series/", tournaments.SeriesRoute.as_view(), name="series"),
    path("preview/", tournaments.PreviewRoute.as_view(), name="preview"),
    path("standings/", answers_polls(tournaments.StandingsRoute.as_view()), name="standings"),
    path("log/", log_api.LogRoute.as_view(), name="log"),
    *(action_route("", action, own_tournament, "tournaments") for action in ACTIONS),
]

api_patterns: list[URLPattern | URLResolver] = [
    path("tournaments/", tournaments.TournamentsRoute.as_view(), name="tournaments"),
    path("tournaments/<slug:slug>/", include(one_tournament)),
    path("club/players/", tournaments.PlayersRoute.as_view(), name="club-players"),
    path("club/log/", log_api.LogRoute.as_view(), name="club-log"),
    *club_action_routes(action for action in club.ACTIONS if action is not club.NewTournament),
    path("steps/<int:step>/undo/", log_api.UndoRoute.as_view(), name="undo"),
]
