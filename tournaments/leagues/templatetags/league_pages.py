"""What other features' pages say of leagues."""

from django import template
from django.db.models import QuerySet

from scorekeeper.clubs.models import Club
from scorekeeper.web.offsite import current_offsite
from tournaments.leagues.models import League
from tournaments.leagues.queries.documents import league_status
from tournaments.leagues.queries.pages import public_leagues

register = template.Library()
register.filter("league_status", league_status)


@register.simple_tag
def leagues_of(club: Club) -> QuerySet[League]:
    return public_leagues(club, own_only=current_offsite() is not None)
