from django.urls import path

from scorekeeper.casual import api, views

urlpatterns = [
    path("casual/", views.new_table, name="casual-new"),
    path("casual/<slug:key>/", views.join, name="casual-join"),
    path("casual/<slug:key>/again/", views.new_table, name="casual-again"),
    path("casual/<slug:key>/qr.svg", views.qr_code, name="casual-qr"),
]

api_patterns = [path("sheets/", api.SheetsRoute.as_view(), name="sheets")]
