from collections.abc import Mapping

from django import template

from tournaments.leagues.models import League
from tournaments.leagues.queries.answers import match_points
from tournaments.leagues.queries.public import public_reason

register = template.Library()
register.filter(match_points)


@register.filter
def in_public_of(reason: str, league: League) -> str:
    return public_reason(league, reason)


@register.filter
def at(entries: Mapping[int, object] | None, key: int) -> object:
    return entries.get(key) if entries else None
