from collections.abc import Mapping

from django import template
from django.utils.formats import number_format

from tournaments.leagues.models import League
from tournaments.leagues.queries.answers import plain_number
from tournaments.leagues.queries.public import public_reason
from tournaments.standings.league_tables import Tally

register = template.Library()


@register.filter
def match_points(tally: Tally) -> str:
    """As 4:5."""
    figures = (number_format(plain_number(each)) for each in (tally.match_points, tally.against))
    return ":".join(figures).replace("-", "−")


@register.filter
def in_public_of(reason: str, league: League) -> str:
    return public_reason(league, reason)


@register.filter
def at(entries: Mapping[int, object] | None, key: int) -> object:
    return entries.get(key) if entries else None
