from django.urls import URLPattern, path

from scorekeeper.accounts import views

urlpatterns = [
    path("account/", views.account, name="account"),
    path("password/", views.forgot_password, name="forgot-password"),
    path("password/<slug:uidb64>/<slug:token>/", views.reset_password, name="reset-password"),
]

api_patterns: list[URLPattern] = []
