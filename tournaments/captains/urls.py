from django.urls import URLPattern, URLResolver, include, path

from scorekeeper.web.action_routes import action_route
from tournaments.captains import api
from tournaments.captains.actions.line_ups import GiveLineUp, SeatMatch, SendOnSubstitute
from tournaments.captains.actions.manager import ChooseVersion, ReplaceLink
from tournaments.captains.queries.links import own_match_tournament
from tournaments.captains.views import desk, laptop, links

_ACTIONS = [GiveLineUp, SendOnSubstitute, SeatMatch, ReplaceLink, ChooseVersion]

at_the_desk = [
    path("line-ups/", desk.line_ups, name="match-line-ups"),
    path("print/", desk.printing, name="match-print"),
    path("print/<int:report>/", desk.printed, name="match-printed"),
    path("photos/", desk.photos, name="match-photos"),
    path("photos/<int:photo>/", desk.photo, name="match-photo"),
    path("photos/<int:photo>/remove/", desk.remove_photo, name="match-photo-remove"),
    path("laptop/", laptop.laptop, name="match-laptop"),
    path("laptop/file/", laptop.file, name="match-file"),
    path("log/", desk.log, name="match-log"),
    *(path(f"{each.key}/", desk.match_action, {"action": each}, name=f"do-{each.key}") for each in _ACTIONS),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("m/<slug:key>/", links.link_page, name="match-link"),
    path("m/<slug:key>/photos/<int:photo>/", links.linked_photo, name="linked-photo"),
    path("t/<slug:slug>/desk/match/", include(at_the_desk)),
    path("l/<slug:slug>/desk/links/", links.league_links, name="league-links"),
    path("files/match/", laptop.load, name="match-load"),
]

api_patterns: list[URLPattern | URLResolver] = [
    path("linked-match/", api.LinkedMatchRoute.as_view(), name="linked-match"),
    path("tournaments/<slug:slug>/captains/", api.CaptainsRoute.as_view(), name="match-captains"),
    *(action_route("tournaments/<slug:slug>/", each, own_match_tournament, "matches") for each in _ACTIONS),
]
