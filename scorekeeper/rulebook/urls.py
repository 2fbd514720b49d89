from django.urls import URLPattern, path

from scorekeeper.rulebook import views

urlpatterns = [
    path("rules/", views.index, name="rulebook"),
    path("rules/<slug:game>/", views.game_rules, name="game-rules"),
    path("club/house-rules/<int:number>/", views.house_rules, name="house-rules"),
    path("sheets/<slug:key>/rules/", views.sheet_rules, name="sheet-rules"),
]

api_patterns: list[URLPattern] = []
