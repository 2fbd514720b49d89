"""The captains' links. Each is signed with the installation's secret key, so no backup holds one."""

import re
from dataclasses import dataclass

from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from scorekeeper.clubs.models import Member
from tournaments.events.models import Tournament
from tournaments.events.queries.access import own_tournament
from tournaments.leagues.models import Match, Side

_KEY = re.compile(r"([0-9]{1,9})-([0-9]{1,9})-[0-9a-f]{24}")


@dataclass(frozen=True)
class Link:
    """Without a `side` it is the host's, which opens the desk. A side's is to agree or object."""

    match: Match
    side: Side | None = None

    @property
    def key(self) -> str:
        """It also changes when another team becomes the host."""
        match, side = self.match, self.side
        salts = [str(each.salt) for each in match.link_salts.all() if each.side_id == (side and side.pk)]
        numbers = f"{match.pk}-{side.pk if side else 0}"
        signed = [numbers, str(match.tournament.uuid), side.squad_id if side else match.host_id, salts]
        return f"{numbers}-{salted_hmac('match link', repr(signed), algorithm='sha256').hexdigest()[:24]}"

    @property
    def path(self) -> str:
        return reverse("match-link", args=[self.key])


def _matches() -> QuerySet[Match]:
    return Match.objects.filter(tournament__deleted=None).select_related("tournament", "day__league", "host")


def link_by(key: str) -> Link | None:
    """None once it is replaced, and while its match is confirmed."""
    found = _KEY.fullmatch(key)
    matches = _matches().filter(confirmed=False, tournament__club__in_transit=None)
    if not (found and (match := matches.filter(pk=found[1]).first())):
        return None
    side = match.sides.select_related("squad").filter(pk=found[2]).first() if int(found[2]) else None
    link = Link(match, side)
    return link if constant_time_compare(link.key, key) else None


def links_of(match: Match) -> list[Link]:
    return [Link(match), *(Link(match, side) for side in match.sides.all())]


def match_of(tournament: Tournament) -> Match:
    match = get_object_or_404(_matches(), tournament=tournament)
    match.tournament = tournament
    return match


def own_match_tournament(member: Member, slug: str) -> Tournament:
    tournament = own_tournament(member, slug)
    if not hasattr(tournament, "match"):
        raise Http404
    return tournament
