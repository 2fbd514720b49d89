from django.urls import path

from scorekeeper.casual import api, views

urlpatterns = [
    path("casual/", views.new_table, name="casual-new"),
    path("casual/<slug:key>/", views.join, name="casual-join"),
    path("casual/<slug:key>/again/", views.new_table, name="casual-again"),
    path("casual/<slug:key>/qr.svg", views.qr_code, name="casual-qr"),
    path("casual/<slug:key>/replace-links/", views.replace_links, name="casual-replace-links"),
    path("casual/<slug:key>/delete/", views.delete, name="casual-delete"),
]

api_patterns = [
    path("sheets/", api.SheetsRoute.as_view(), name="sheets"),
    path("casual/<slug:key>/replace-links/", api.ReplaceLinksRoute.as_view(), name="casual-replace-links"),
    path("casual/<slug:key>/delete/", api.DeleteRoute.as_view(), name="casual-delete"),
]
