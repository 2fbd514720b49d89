from django.urls import include, path

from scorekeeper.organisations.urls import club_action_pages
from tournaments.events.actions import ACTIONS, club
from tournaments.events.views import desk, log, paper, public, rules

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
