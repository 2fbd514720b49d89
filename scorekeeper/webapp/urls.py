from django.urls import URLPattern, path

from scorekeeper.webapp import views

# service-worker.js and shelf.js know these addresses, and phones keep old copies of both.
urlpatterns = [
    path("app/no-line/", views.no_line, name="app-no-line"),
    path("app/blanks/<str:blank>/", views.blank_lists, name="app-blank"),
    # Under casual/, where the cookie of the recent tables holds.
    path("casual/app/start/", views.start, name="app-start"),
]

api_patterns: list[URLPattern] = []
