"""What anybody may know: which clubs there are."""

import re
from functools import lru_cache
from typing import NamedTuple

from django.db.models import QuerySet

from scorekeeper.base.names import fold, plain
from scorekeeper.clubs.models import Club

_WITHOUT_DOTS = str.maketrans("äöüø", "aouo")


class ListedClub(NamedTuple):
    name: str
    slug: str


def by_name(clubs: QuerySet[Club]) -> list[ListedClub]:
    listed = map(ListedClub._make, clubs.values_list("name", "slug"))
    return sorted(listed, key=lambda club: (plain(club.name), club.slug))


def clubs_named(typed: str) -> list[ListedClub]:
    """Those whose name has every typed word in it. Not in SQL, where databases differ on umlauts."""
    words = re.findall(r"\w+", plain(typed))
    return [
        club for club in by_name(Club.objects.all()) if all(word in _spellings(club.name) for word in words)
    ]


@lru_cache(maxsize=8192)
def _spellings(name: str) -> str:
    """
    >>> _spellings("1. SC Grün-Weiß")
    '1scgruenweiss 1scgrunweiss'
    """
    return " ".join(re.sub(r"\W", "", plain(each)) for each in (name, fold(name).translate(_WITHOUT_DOTS)))
