"""Finding a tournament for someone who may see it. To anyone else it does not exist."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import Http404, HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404
from rest_framework.request import Request

from scorekeeper.clubs.access import View, signed_in, turn_to
from scorekeeper.clubs.models import Member, Role
from tournaments.events.models import Tournament


def readable_tournament(request: HttpRequest | Request, slug: str) -> Tournament:
    tournament = get_object_or_404(Tournament.objects.defer("plan"), slug=slug)
    if not (turn_to(request, tournament.club_id) or tournament.public):
        raise Http404
    return tournament


def own_tournament(member: Member, slug: str) -> Tournament:
    return get_object_or_404(Tournament, slug=slug, club=member.club_id)


def at_the_desk(role: Role) -> Callable[[View], View]:
    """For a page that takes the member and their tournament after the request."""

    def decorate(view: View) -> View:
        @signed_in(role)
        @wraps(view)
        def found(request: HttpRequest, member: Member, slug: str, **kwargs: Any) -> HttpResponseBase:
            return view(request, member, own_tournament(member, slug), **kwargs)

        return found

    return decorate
