from django.urls import URLPattern, path

from tournaments.front.views import home, setup

urlpatterns = [
    path("", home.home, name="home"),
    path("setup/<slug:key>/", setup.setup, name="setup"),
]

api_patterns: list[URLPattern] = []
