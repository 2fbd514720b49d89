from importlib import import_module

from django.urls import URLPattern, URLResolver, include, path, re_path
from django.views.i18n import set_language
from drf_spectacular.views import SpectacularAPIView

from scorekeeper.web import refusals, views
from scorekeeper.web.api_errors import no_such_route

# Each has `urlpatterns` for its pages and `api_patterns` for its routes.
_FEATURES = [
    import_module("scorekeeper.organisations.urls"),
    import_module("scorekeeper.sheets.urls"),
    import_module("tournaments.events.urls"),
    import_module("scorekeeper.accounts.urls"),
    import_module("scorekeeper.invitations.urls"),
    import_module("scorekeeper.operators.urls"),
    import_module("scorekeeper.letterheads.urls"),
    import_module("scorekeeper.casual.urls"),
    import_module("scorekeeper.webapp.urls"),
    import_module("scorekeeper.rulebook.urls"),
    import_module("scorekeeper.manual.urls"),
    import_module("scorekeeper.recording.urls"),
    import_module("tournaments.reports.urls"),
    import_module("tournaments.seasons.urls"),
    import_module("tournaments.money.urls"),
    import_module("tournaments.deleted.urls"),
    import_module("tournaments.transfer.urls"),
    import_module("tournaments.people.urls"),
    import_module("tournaments.records.urls"),
    import_module("tournaments.handouts.urls"),
    import_module("tournaments.hall.urls"),
    import_module("tournaments.leagues.urls"),
    import_module("tournaments.signups.urls"),
    import_module("tournaments.copies.urls"),
    import_module("tournaments.publishing.urls"),
    import_module("tournaments.captains.urls"),
    import_module("tournaments.front.urls"),
]

api: list[URLPattern | URLResolver] = [
    path("schema/", SpectacularAPIView.as_view(), name="schema"),
    *(route for feature in _FEATURES for route in feature.api_patterns),
    re_path(r"^.*/$", no_such_route),
]

handler400 = refusals.bad_request
handler500 = refusals.server_error

urlpatterns = [
    path("healthz", views.health, name="health"),
    path("language/", set_language, name="set-language"),
    path("faces/", views.choose_faces, name="choose-faces"),
    path("faces/<slug:faces>.svg", views.faces_sprite, name="faces-sprite"),
    path("api/v1/", include((api, "api"))),
    *(path("", include(feature)) for feature in _FEATURES),
]
