"""Finding a league for someone who may see it. To anyone else it does not exist."""

from django.db.models import QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from rest_framework.request import Request

from scorekeeper.clubs.access import member_of, turn_to
from scorekeeper.clubs.models import Member
from tournaments.leagues.models import League, Match, MatchDay, Squad
from tournaments.leagues.queries.matches import matches_of


def listed_leagues(request: HttpRequest | Request) -> QuerySet[League]:
    """A member's own, or all that are public. The newest comes first."""
    leagues = League.objects.select_related("club").order_by("-pk")
    member = member_of(request)
    return leagues.filter(club=member.club_id) if member else leagues.filter(public=True)


def readable_league(request: HttpRequest | Request, slug: str) -> League:
    league = get_object_or_404(League.objects.select_related("club"), slug=slug)
    if not (turn_to(request, league.club_id) or league.public):
        raise Http404
    return league


def own_league(member: Member, slug: str) -> League:
    return get_object_or_404(League.objects.select_related("club"), slug=slug, club=member.club_id)


def own_squad(member: Member, slug: str, squad: int) -> Squad:
    return get_object_or_404(own_league(member, slug).squads, pk=squad)


def own_day(member: Member, slug: str, day: int) -> MatchDay:
    return get_object_or_404(own_league(member, slug).days, number=day)


def own_match(member: Member, slug: str, day: int, number: int) -> Match:
    return get_object_or_404(matches_of(own_league(member, slug)), day__number=day, number=number)
