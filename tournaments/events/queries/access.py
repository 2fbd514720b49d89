"""Finding a tournament for someone who may see it. To anyone else it does not exist."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

from django.core.exceptions import PermissionDenied
from django.db.models import Model, QuerySet
from django.http import Http404, HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404
from rest_framework.request import Request

from scorekeeper.audit.journal import only_a_copy
from scorekeeper.clubs.access import View, signed_in, turn_to
from scorekeeper.clubs.models import Member, Role
from scorekeeper.web.wording import say
from tournaments.events.models import Tournament

Row = TypeVar("Row", bound=Model)


def readable_tournament(request: HttpRequest | Request, slug: str) -> Tournament:
    tournament = get_object_or_404(Tournament.objects.defer("plan"), slug=slug)
    if not (turn_to(request, tournament.club_id) or tournament.public):
        raise Http404
    return tournament


def own_tournament(member: Member, slug: str) -> Tournament:
    return own_original(Tournament.objects.all(), member, slug)


def own_original(rows: QuerySet[Row], member: Member, slug: str) -> Row:
    """Of the member's club. For a copy that it was sent, the refusal says where that can be changed."""
    if own := rows.filter(slug=slug, club=member.club_id).first():
        return own
    if rows.filter(slug=slug, club__holds_copies_of=member.club_id).exists():
        raise PermissionDenied(say(only_a_copy().text))
    raise Http404


def at_the_desk(role: Role) -> Callable[[View], View]:
    """For a page that takes the member and their tournament after the request."""

    def decorate(view: View) -> View:
        @signed_in(role)
        @wraps(view)
        def found(request: HttpRequest, member: Member, slug: str, **kwargs: Any) -> HttpResponseBase:
            return view(request, member, own_tournament(member, slug), **kwargs)

        return found

    return decorate
