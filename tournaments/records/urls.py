from django.urls import path

from tournaments.records import api, views

urlpatterns = [
    path("players/<int:player>/", views.person, name="person"),
    path("sheets/<slug:key>/chart/", views.sheet_chart, name="sheet-chart"),
]
api_patterns = [path("players/<int:player>/", api.RecordRoute.as_view(), name="person")]
