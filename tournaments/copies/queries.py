"""The copies that a club holds, and the names by which two Scorekeepers know an event and its revisions."""

import hashlib
from datetime import datetime
from uuid import NAMESPACE_URL, UUID, uuid5

import orjson
from django.db.models import Q, QuerySet

from scorekeeper.clubs.models import Club, Event
from tournaments.copies.models import REVISION_LENGTH, Copied, Copy
from tournaments.leagues.models import League
from tournaments.seasons.models import Season


def digest(value: object) -> str:
    """
    >>> digest({"a": 1, "b": 2}) == digest({"b": 2, "a": 1}) != digest({"a": 2, "b": 1})
    True
    """
    return hashlib.sha256(orjson.dumps(value, option=orjson.OPT_SORT_KEYS)).hexdigest()[:REVISION_LENGTH]


def uuid_of(original: Copied) -> UUID:
    """A season has none of its own, and its address never changes."""
    if not isinstance(original, Season):
        return original.uuid
    return uuid5(NAMESPACE_URL, f"season:{original.slug}")


def list_name(series: int, table: int) -> str:
    return f"{series}/{table}"


def copies_of(club: Club) -> QuerySet[Copy]:
    """The latest to arrive is first. Withdrawn ones are among them."""
    copies = club.copies.select_related("tournament", "season", "league").defer("lists", "tournament__plan")
    return copies.order_by("-received", "-pk")


def shown_copies_of(club: Club) -> QuerySet[Copy]:
    return copies_of(club).exclude(tournament=None, season=None, league=None)


def last_received(shown: Event | Season | League) -> datetime | None:
    """None for an original. A season or a league is as new as its newest event."""
    if not shown.club.holds_copies_of_id:
        return None
    if isinstance(shown, Season):
        behind = Q(season=shown) | Q(tournament__evening__season=shown)
    elif isinstance(shown, League):
        behind = Q(league=shown) | Q(tournament__match__day__league=shown)
    else:
        behind = Q(tournament=shown.pk)
    copies = Copy.objects.filter(behind, club=shown.club.holds_copies_of_id)
    return copies.order_by("received").values_list("received", flat=True).last()
