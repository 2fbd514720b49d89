from django.urls import path

from tournaments.handouts import api, views

urlpatterns = [
    path("t/<slug:slug>/embed/", views.embed, name="embed"),
    path("t/<slug:slug>/desk/publish/", views.publish, name="publish"),
]
api_patterns = [path("tournaments/<slug:slug>/embed/", api.EmbedRoute.as_view(), name="embed")]
