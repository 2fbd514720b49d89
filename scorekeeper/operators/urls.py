from django.urls import URLPattern, path

from scorekeeper.operators import views
from scorekeeper.operators.actions import ACTIONS

urlpatterns = [
    path("operator/", views.overview, name="operator"),
    path("operator/network/", views.network, name="operator-network"),
    *(
        path(f"operator/{each.key}/", views.operator_action, {"action": each}, name=f"operator-{each.key}")
        for each in ACTIONS
    ),
]

api_patterns: list[URLPattern] = []
