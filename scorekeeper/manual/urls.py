from django.urls import URLPattern, path

from scorekeeper.manual import views

urlpatterns = [
    path("manual/", views.manual, name="manual"),
    path("manual/<path:topic>", views.manual, name="manual-page"),
]

api_patterns: list[URLPattern] = []
