from collections.abc import Iterable

from django.contrib.auth.views import LoginView, LogoutView
from django.urls import URLPattern, path

from scorekeeper.accounts.actions.signing_in import SignInForm
from scorekeeper.organisations import views
from scorekeeper.organisations.actions import ACTIONS, ClubAction


def club_action_pages(actions: Iterable[type[ClubAction]]) -> list[URLPattern]:
    return [
        path(f"club/{action.key}/", views.club_action, {"action": action}, name=f"club-{action.key}")
        for action in actions
    ]


urlpatterns = [
    path(
        "sign-in/",
        LoginView.as_view(template_name="accounts/sign_in.html", form_class=SignInForm),
        name="sign-in",
    ),
    path("sign-out/", LogoutView.as_view(), name="sign-out"),
    path("switch/", views.switch, name="switch"),
    path("club/", views.club, name="club"),
    *club_action_pages(ACTIONS),
]
