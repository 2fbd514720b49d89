"""An account's own page, and a forgotten password."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.contrib.auth.views import PasswordResetConfirmView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse, reverse_lazy
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from scorekeeper.accounts.actions.own_account import EditAccount, ForgotPassword, ResetPassword
from scorekeeper.web.forms import Form
from scorekeeper.web.rates import client_address
from scorekeeper.web.views import next_url


def form_page(request: HttpRequest, form: Form, back: str) -> HttpResponse:
    """For a form that looks like an action, but belongs to no club."""
    wanted = next_url(request)
    context = {"layout": "base.html", "form": form, "next": wanted, "back_url": wanted or reverse(back)}
    return render(request, "action.html", context, status=400 if form.errors else 200)


@require_http_methods(["GET", "POST"])
@login_required
def account(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    form = EditAccount(request.user, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return form_page(request, form, "home")
    form.save()
    update_session_auth_hash(request, request.user)
    messages.success(request, _("Your account is saved."))
    return redirect(next_url(request) or "home")


@require_http_methods(["GET", "POST"])
def forgot_password(request: HttpRequest) -> HttpResponse:
    if not settings.SENDS_MAIL:
        message = _(
            "This site sends no mail. Ask an organiser of your club, or the operator, for a new password."
        )
        return render(request, "refusal.html", {"title": ForgotPassword.title, "message": message})
    form = ForgotPassword(request.POST if request.method == "POST" else None)
    if form.is_valid():
        form.send(client_address(request))
    if not form.is_valid():
        return form_page(request, form, "sign-in")
    messages.info(
        request,
        _("If an account has that address, the link is on its way. If none comes, ask an organiser."),
    )
    return redirect("sign-in")


reset_password = PasswordResetConfirmView.as_view(
    form_class=ResetPassword,
    template_name="accounts/reset_password.html",
    post_reset_login=True,
    success_url=reverse_lazy("home"),
    http_method_names=["get", "post"],
)
