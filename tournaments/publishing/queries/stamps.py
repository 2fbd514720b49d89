"""Whether a destination lacks anything, told without rendering a page."""

import hashlib
from collections.abc import Callable

from django.db.models import QuerySet

from scorekeeper.clubs.models import Member
from tournaments.publishing.models import Destination
from tournaments.publishing.queries.site import Site

# By scheme, for a kind of destination that gets something other than the public view.
OWN_STAMPS: dict[str, Callable[[Destination], str]] = {}


def destinations() -> QuerySet[Destination]:
    return Destination.objects.filter(club__in_transit=None).select_related("club")


def site_of(destination: Destination) -> Site:
    # Another Scorekeeper tells its address with the first copy, which is no reason for a second.
    address = "" if destination.is_scorekeeper else destination.online_address
    return Site(destination.club, destination.slugs, destination.language, address)


def view_stamp(destination: Destination) -> str:
    """Changes whenever what the destination is to hold may have changed."""
    if own_stamp := OWN_STAMPS.get(destination.scheme):
        return own_stamp(destination)
    stamps = [(part.key, part.stamp) for part in site_of(destination).parts(())]
    return hashlib.sha256(ascii([destination.slugs, stamps]).encode()).hexdigest()


def is_behind(destination: Destination) -> bool:
    return destination.waiting_since is not None or destination.sent_stamp != view_stamp(destination)


def destinations_for(member: Member) -> QuerySet[Destination]:
    """The operator has named them all, and so sees them all."""
    return destinations() if member.operates else destinations().filter(club=member.club_id)


def kept_current_of(club_id: int) -> QuerySet[Destination]:
    return destinations().filter(club=club_id, kept_current=True)
