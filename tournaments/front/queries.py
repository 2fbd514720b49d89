"""What anybody may know: which clubs there are, and what each has made public."""

import datetime
import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from scorekeeper.audit.models import Step
from scorekeeper.base.names import fold, plain
from scorekeeper.clubs.models import Club
from tournaments.events.models import Tournament

# An event that nobody finished stops counting as running once it has rested so long.
RESTS_AFTER = datetime.timedelta(days=7)
MOST_RUNNING = 20
MOST_COMING = 5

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


@dataclass(frozen=True)
class Programme:
    """A club's public events. The next to come is first; of the others, the latest."""

    running: list[Tournament]
    coming: list[Tournament]
    past: QuerySet[Tournament]


def programme_of(club: Club) -> Programme:
    today = timezone.localdate()
    public = Tournament.objects.filter(club__in=club.with_copy_holder, public=True)
    public = public.only("name", "slug", "date", "finished")
    to_come = Q(finished=False, date__gt=today)
    begun = public.exclude(to_come).order_by("-date", "-pk")
    recent_steps = Step.objects.filter(event=OuterRef("pk"), created__gte=timezone.now() - RESTS_AFTER)
    alive = Q(date__gte=today - RESTS_AFTER) | Exists(recent_steps)
    running = list(begun.filter(alive, finished=False)[:MOST_RUNNING])
    return Programme(
        running=running,
        coming=list(public.filter(to_come).order_by("date", "pk")[:MOST_COMING]),
        past=begun.exclude(pk__in=[each.pk for each in running]),
    )
