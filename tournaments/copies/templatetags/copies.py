"""What other features' pages say of copies."""

from django import template

from scorekeeper.clubs.models import Club, Event
from tournaments.copies.queries import last_received, shown_copies_of
from tournaments.leagues.models import League
from tournaments.seasons.models import Season

register = template.Library()


@register.inclusion_tag("copies/as_of.html")
def copy_as_of(shown: Event | Season | League) -> dict[str, object]:
    return {"received": last_received(shown)}


@register.filter
def holds_copies(club: Club) -> bool:
    return shown_copies_of(club).exists()
