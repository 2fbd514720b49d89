"""Tells a tournament or a season where visitors find its copy."""

from tournaments.events.models import Tournament
from tournaments.leagues.models import League
from tournaments.publishing.models import Destination
from tournaments.seasons.models import Season


def online_address_of(shown: Tournament | Season) -> str:
    """At the first destination that is kept current with it, and whose address is known."""
    known = Destination.objects.filter(club=shown.club_id, kept_current=True).exclude(online_address="")
    for destination in known:
        if destination.slugs is None or _sent_with(shown) & set(destination.slugs):
            path = shown.get_absolute_url()
            far_path: str = destination.moved_paths.get(path, path)
            return destination.online_address + far_path.lstrip("/")
    return ""


def _sent_with(shown: Tournament | Season) -> set[str]:
    """Its own slug, and those of whatever takes it along."""
    if isinstance(shown, Season):
        return {shown.slug}
    seasons = Season.objects.filter(evenings__tournament=shown, public=True)
    leagues = League.objects.filter(days__matches__tournament=shown, public=True)
    return {shown.slug, *seasons.values_list("slug", flat=True), *leagues.values_list("slug", flat=True)}
