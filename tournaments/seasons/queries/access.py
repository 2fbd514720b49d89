"""Finding a season for someone who may see it. To anyone else it does not exist."""

from django.db.models import QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from rest_framework.request import Request

from scorekeeper.clubs.access import member_of, turn_to
from scorekeeper.clubs.models import Member
from tournaments.events.queries.access import own_original
from tournaments.seasons.models import Season, SeasonTable


def listed_seasons(request: HttpRequest | Request) -> QuerySet[Season]:
    """A member's own, or all that are public. The newest comes first."""
    seasons = Season.objects.select_related("club").order_by("-pk")
    member = member_of(request)
    return seasons.filter(club=member.club_id) if member else seasons.filter(public=True)


def readable_season(request: HttpRequest | Request, slug: str) -> Season:
    season = get_object_or_404(Season.objects.select_related("club"), slug=slug)
    if not (turn_to(request, season.club_id) or season.public):
        raise Http404
    return season


def own_season(member: Member, slug: str) -> Season:
    return own_original(Season.objects.select_related("club"), member, slug)


def own_table(member: Member, slug: str, table: int) -> SeasonTable:
    return get_object_or_404(own_season(member, slug).tables, pk=table)
