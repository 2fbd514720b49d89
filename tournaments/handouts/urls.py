from django.urls import path

from tournaments.handouts import api, views
from tournaments.handouts.queries.embedding import FITTING_SCRIPT_PATH

urlpatterns = [
    path("t/<slug:slug>/embed/", views.embed, name="embed"),
    path(FITTING_SCRIPT_PATH, views.fitting_script, name="fitting-script"),
    path("t/<slug:slug>/desk/publish/", views.publish, name="publish"),
    path("s/<slug:slug>/embed/", views.embed_season, name="season-embed"),
    path("s/<slug:slug>/desk/publish/", views.publish_season, name="season-publish"),
]
api_patterns = [
    path("tournaments/<slug:slug>/embed/", api.EmbedRoute.as_view(), name="embed"),
    path("seasons/<slug:slug>/embed/", api.SeasonEmbedRoute.as_view(), name="season-embed"),
]
