from django.contrib.auth.views import LoginView, LogoutView
from django.urls import URLPattern, path

from scorekeeper.accounts import views
from scorekeeper.accounts.actions.signing_in import SignInForm

urlpatterns = [
    path(
        "sign-in/",
        LoginView.as_view(template_name="accounts/sign_in.html", form_class=SignInForm),
        name="sign-in",
    ),
    path("sign-out/", LogoutView.as_view(), name="sign-out"),
    path("account/", views.account, name="account"),
    path("password/", views.forgot_password, name="forgot-password"),
    path("password/<slug:uidb64>/<slug:token>/", views.reset_password, name="reset-password"),
]

api_patterns: list[URLPattern] = []
