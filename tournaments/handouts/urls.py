from django.urls import path

from tournaments.handouts import api, views
from tournaments.handouts.queries.embedding import FITTING_SCRIPT_PATH

urlpatterns = [
    path("t/<slug:slug>/embed/", views.embed, name="embed"),
    path(FITTING_SCRIPT_PATH, views.fitting_script, name="fitting-script"),
    path("t/<slug:slug>/desk/publish/", views.publish, name="publish"),
]
api_patterns = [path("tournaments/<slug:slug>/embed/", api.EmbedRoute.as_view(), name="embed")]
