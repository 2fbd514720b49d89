"""The pages of those who join."""

from django.contrib import messages
from django.contrib.auth import login, update_session_auth_hash
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from scorekeeper.clubs.access import may, switch_to
from scorekeeper.clubs.models import Role
from scorekeeper.invitations.actions import AcceptInvitation, Joining, SignUp
from scorekeeper.invitations.queries import invitation_by_key, sign_up_is_open
from scorekeeper.web.rates import client_address


@require_http_methods(["GET", "POST"])
def join(request: HttpRequest, key: str) -> HttpResponse:
    """Opening the link uses nothing up: mail programs and messengers open links by themselves."""
    invitation = invitation_by_key(key)
    if invitation is None:
        message = _("It is used, expired or withdrawn. Sign in if you have used it, or ask for a new one.")
        return _notice(request, _("This invitation does not work any more"), message, 410)
    if invitation.organiser and may(request, Role(invitation.role), invitation.organiser.club_id):
        message = _("The invitation is for %(name)s, and stays open. To accept it for them, sign out first.")
        return _notice(
            request, _("You belong to this club already"), message % {"name": invitation.name}, 200
        )
    posted = request.POST if request.method == "POST" else None
    return _joining_page(request, AcceptInvitation(posted, _account(request), invitation))


@require_http_methods(["GET", "POST"])
def sign_up(request: HttpRequest) -> HttpResponse:
    if not sign_up_is_open():
        return _notice(
            request, _("Sign-up is closed"), _("Ask whoever runs this site for an invitation."), 403
        )
    posted = request.POST if request.method == "POST" else None
    return _joining_page(request, SignUp(posted, _account(request), client_address(request)))


def _account(request: HttpRequest) -> User | None:
    return request.user if isinstance(request.user, User) else None


def _joining_page(request: HttpRequest, form: Joining) -> HttpResponse:
    if form.is_valid():
        try:
            with form.showing_refusals():
                member = form.save()
                if form.user is None:
                    login(request, member.user)
                elif "password" in form.fields:
                    update_session_auth_hash(request, form.user)
                switch_to(request, member)
                messages.success(request, _("Welcome to %(club)s.") % {"club": member.club.name})
                if "club_name" in form.fields:
                    messages.info(
                        request, _("If you have your results on a laptop, bring them here under “Files”.")
                    )
                return redirect("home")
        except ValidationError as too_often:
            form.add_error(None, too_often)
    return render(request, "invitations/join.html", {"form": form}, status=400 if form.errors else 200)


def _notice(request: HttpRequest, title: str, message: str, status: int) -> HttpResponse:
    return render(request, "refusal.html", {"title": title, "message": message}, status=status)
