"""Tells a tournament where visitors find its copy."""

from tournaments.events.models import Tournament
from tournaments.leagues.models import League
from tournaments.publishing.models import Destination
from tournaments.seasons.models import Season


def online_address_of(tournament: Tournament) -> str:
    """At the first destination that is kept current with it, and whose address is known."""
    known = Destination.objects.filter(club=tournament.club_id, kept_current=True).exclude(online_address="")
    seasons = Season.objects.filter(evenings__tournament=tournament, public=True).values_list(
        "slug", flat=True
    )
    leagues = League.objects.filter(days__matches__tournament=tournament, public=True).values_list(
        "slug", flat=True
    )
    for destination in known:
        if destination.slugs is None or {tournament.slug, *seasons, *leagues} & set(destination.slugs):
            path = tournament.get_absolute_url()
            far_path: str = destination.moved_paths.get(path, path)
            return destination.online_address + far_path.lstrip("/")
    return ""
