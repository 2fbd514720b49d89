from django.urls import path

from scorekeeper.casual import api, views

urlpatterns = [
    path("casual/", views.new_table, name="casual-new"),
    path("casual/<slug:key>/", views.join, name="casual-join"),
    path("casual/<slug:key>/again/", views.new_table, name="casual-again"),
    path("casual/<slug:key>/change/", views.change, name="casual-change"),
    path("casual/<slug:key>/players/", views.players, name="casual-players"),
    path("casual/<slug:key>/players/take-back/", views.take_move_back, name="casual-take-back"),
    path("casual/<slug:key>/totals/", views.regular_round, name="casual-totals"),
    path("casual/<slug:key>/qr.svg", views.qr_code, name="casual-qr"),
    path("casual/<slug:key>/replace-links/", views.replace_links, name="casual-replace-links"),
    path("casual/<slug:key>/delete/", views.delete, name="casual-delete"),
]

api_patterns = [
    path("sheets/", api.SheetsRoute.as_view(), name="sheets"),
    path("casual/<slug:key>/change/", api.ChangeRoute.as_view(), name="casual-change"),
    path("casual/<slug:key>/join/", api.JoinRoute.as_view(), name="casual-join"),
    path("casual/<slug:key>/leave/", api.LeaveRoute.as_view(), name="casual-leave"),
    path("casual/<slug:key>/totals/", api.RoundRoute.as_view(), name="casual-totals"),
    path("casual/<slug:key>/replace-links/", api.ReplaceLinksRoute.as_view(), name="casual-replace-links"),
    path("casual/<slug:key>/delete/", api.DeleteRoute.as_view(), name="casual-delete"),
]
