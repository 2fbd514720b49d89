from django.urls import URLPattern, path

from tournaments.front.views import clubs, home, setup

urlpatterns = [
    path("", home.home, name="home"),
    path("c/", clubs.find, name="clubs"),
    path("c/<slug:slug>/", clubs.club_page, name="club-page"),
    path("setup/<slug:key>/", setup.setup, name="setup"),
    path("setup/<slug:key>/restore/", setup.restore, name="setup-restore"),
]

api_patterns: list[URLPattern] = []
