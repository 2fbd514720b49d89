"""Who is asking, for which organisation, and whether they may."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Final, Literal

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest
from django.http.response import HttpResponseBase
from django.utils.translation import gettext as _
from rest_framework.request import Request

from scorekeeper.clubs.models import Member, Role

View = Callable[..., HttpResponseBase]

OPERATOR: Final = "operator"
_CHOSEN_ROLE = "role"


def may(
    request: HttpRequest | Request, right: Role | Literal["operator"], club_id: int | None = None
) -> bool:
    """The one answer to who may do what: a role in that very organisation, or running the installation.

    Nothing is inherited. An association has no right in its clubs, and neither has the operator.
    """
    if right != OPERATOR:
        return any(each.club_id == club_id and each.has_role(right) for each in roles_of(request))
    if token := getattr(request, "auth", None):
        return bool(token.member.operates)
    return hasattr(getattr(request, "user", None), "operator")


def roles_of(request: HttpRequest | Request) -> list[Member]:
    """The account's roles, the oldest first. A token has only the one that it was made for."""
    if linked := vars(request).get("linked_role"):
        return [linked]
    user: Any = getattr(request, "user", None)
    if user is None or not user.is_authenticated:
        return []
    if token := getattr(request, "auth", None):
        return [token.member]
    if "roles" not in vars(request):
        vars(request)["roles"] = list(user.roles.select_related("club").order_by("pk"))
    return list(vars(request)["roles"])


def member_of(request: HttpRequest | Request) -> Member | None:
    """The role that the request acts in: the one that its address or form names, or the last one chosen."""
    if "member" in vars(request):
        return vars(request)["member"]  # type: ignore[no-any-return]
    roles = roles_of(request)
    if len(roles) > 1:
        return next((each for each in roles if each.pk == request.session.get(_CHOSEN_ROLE)), roles[0])
    return roles[0] if roles else None


def act_as(request: HttpRequest | Request, member: Member | None) -> None:
    """The next page goes on in that role, unless this is a poll or a script in some other tab."""
    vars(request)["member"] = member
    if member and len(roles_of(request)) > 1 and "text/html" in request.headers.get("Accept", ""):
        _remember(request, member)


def admit_by_link(request: HttpRequest, member: Member) -> None:
    """For this one request, in place of the account's roles. The caller has checked the address."""
    vars(request)["linked_role"] = vars(request)["member"] = member


def switch_to(request: HttpRequest, member: Member) -> None:
    vars(request).pop("roles", None)
    vars(request)["member"] = member
    _remember(request, member)


def _remember(request: HttpRequest | Request, member: Member) -> None:
    if request.session.get(_CHOSEN_ROLE) != member.pk:
        request.session[_CHOSEN_ROLE] = member.pk


def turn_to(request: HttpRequest | Request, club_id: int | None) -> Member | None:
    """For an address of that organisation's: whoever has a role there acts in it."""
    if not may(request, Role.DESK, club_id):
        return None
    member = next(each for each in roles_of(request) if each.club_id == club_id)
    act_as(request, member)
    return member


def is_member(member: Member | None, club_id: int | None) -> bool:
    return member is not None and member.club_id == club_id


def is_operator(request: HttpRequest | Request) -> bool:
    return may(request, OPERATOR)


def require_operator(request: HttpRequest | Request) -> None:
    if not may(request, OPERATOR):
        raise PermissionDenied(_("Only the operator of this installation can do this."))


def require(request: HttpRequest | Request, role: Role) -> Member:
    member = member_of(request)
    if member is None and request.user.is_authenticated:
        raise PermissionDenied(_("You have no role in this club. Its organiser can invite you."))
    if member is None or not may(request, role, member.club_id):
        raise PermissionDenied(_("Only an organiser can do this."))
    return member


def signed_in(role: Role) -> Callable[[View], View]:
    """For a page that takes the member after the request. Strangers are sent to sign in.

    An address that leads nowhere in the chosen organisation is tried in the account's others.
    """

    def decorate(view: View) -> View:
        @wraps(view)
        def checked(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
            if not (request.user.is_authenticated or roles_of(request)):
                return redirect_to_login(request.get_full_path())
            chosen, refusals = member_of(request), list[Exception]()
            for member in [chosen, *_others_to_try(request, chosen)]:
                vars(request)["member"] = member
                try:
                    response = view(request, require(request, role), *args, **kwargs)
                except (Http404, PermissionDenied) as refusal:
                    refusals.append(refusal)
                    continue
                if member != chosen:
                    act_as(request, member)
                return response
            vars(request)["member"] = chosen
            raise refusals[0]

        return checked

    return decorate


def _others_to_try(request: HttpRequest, chosen: Member | None) -> list[Member]:
    """Only for reading, and only where the address names something, such as a tournament."""
    # Not `captured_kwargs`, which lacks what an `include` has captured.
    names_something = request.resolver_match and "<" in request.resolver_match.route
    if request.method not in ("GET", "HEAD") or not names_something:
        return []
    return [each for each in roles_of(request) if each != chosen]


def for_operators(view: View) -> View:
    """For a page of the installation as a whole. An operator need not have a role anywhere."""

    @wraps(view)
    def checked(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not request.user.is_authenticated:
            return redirect_to_login(request.get_full_path())
        require_operator(request)
        return view(request, *args, **kwargs)

    return checked
