"""Who is asking, and whether they may."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.utils.translation import gettext as _
from rest_framework.request import Request

from scorekeeper.clubs.models import Member, Role

View = Callable[..., HttpResponseBase]


def roles_of(request: HttpRequest | Request) -> list[Member]:
    """The account's roles, the oldest first. A token has only the one that it was made for."""
    user: Any = getattr(request, "user", None)
    if user is None or not user.is_authenticated:
        return []
    if token := getattr(request, "auth", None):
        return [token.member]
    if not hasattr(user, "known_roles"):
        user.known_roles = list(user.roles.select_related("club").order_by("pk"))
    return list(user.known_roles)


def member_of(request: HttpRequest | Request) -> Member | None:
    return next(iter(roles_of(request)), None)


def is_operator(request: HttpRequest | Request) -> bool:
    return hasattr(getattr(request, "user", None), "operator")


def require_operator(request: HttpRequest | Request) -> None:
    if not is_operator(request):
        raise PermissionDenied(_("Only the operator of this installation can do this."))


def is_member(member: Member | None, club_id: int | None) -> bool:
    return member is not None and member.club_id == club_id


def require(request: HttpRequest | Request, role: Role) -> Member:
    member = member_of(request)
    if member is None or not member.has_role(role):
        raise PermissionDenied(_("Only an organiser can do this."))
    return member


def signed_in(role: Role) -> Callable[[View], View]:
    """For a page that takes the member after the request. Strangers are sent to sign in."""

    def decorate(view: View) -> View:
        @wraps(view)
        def checked(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
            if member_of(request) is None:
                return redirect_to_login(request.get_full_path())
            return view(request, require(request, role), *args, **kwargs)

        return checked

    return decorate


def for_operators(view: View) -> View:
    """For a page of the installation as a whole. An operator need not have a role anywhere."""

    @wraps(view)
    def checked(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not request.user.is_authenticated:
            return redirect_to_login(request.get_full_path())
        require_operator(request)
        return view(request, *args, **kwargs)

    return checked
