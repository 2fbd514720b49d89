"""What a club has made public, as its front page lists it."""

import datetime
from dataclasses import dataclass

from django.core.paginator import Paginator
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from scorekeeper.audit.models import Step
from scorekeeper.clubs.models import Club
from scorekeeper.web.live import Context
from tournaments.events.models import Tournament

# An event that nobody finished stops counting as running once it has rested so long.
RESTS_AFTER = datetime.timedelta(days=7)
MOST_RUNNING = 20
MOST_COMING = 5
# More league matches than this at one time are left to their leagues' pages.
MOST_MATCHES = 4


@dataclass(frozen=True)
class Programme:
    """A club's public events. The next to come is first; of the others, the latest."""

    running: list[Tournament]
    coming: list[Tournament]
    past: QuerySet[Tournament]
    # Running too, but too many to list.
    unlisted: list[Tournament]


def programme_of(club: Club, *, with_copies: bool = True) -> Programme:
    """Copies are the events that other Scorekeepers have sent here."""
    today = timezone.localdate()
    public = Tournament.objects.filter(club__in=club.with_copy_holder if with_copies else [club], public=True)
    public = public.only("name", "slug", "date", "finished")
    to_come = Q(finished=False, date__gt=today)
    begun = public.exclude(to_come).order_by("-date", "-pk")
    recent_steps = Step.objects.filter(event=OuterRef("pk"), created__gte=timezone.now() - RESTS_AFTER)
    alive = Q(date__gte=today - RESTS_AFTER) | Exists(recent_steps)
    # A league stands for its matches, but for a few that are being played.
    alone = Q(match=None) | Q(match__day__league__public=False)
    running = list(begun.filter(alive, alone, finished=False)[:MOST_RUNNING])
    matches = list(begun.filter(alive, ~alone, finished=False)[:MOST_RUNNING])
    are_few = len(matches) <= MOST_MATCHES
    return Programme(
        running=running + matches if are_few else running,
        unlisted=[] if are_few else matches,
        coming=list(public.filter(to_come, alone).order_by("date", "pk")[:MOST_COMING]),
        past=begun.filter(alone).exclude(pk__in=[each.pk for each in running]),
    )


def club_context(
    club: Club, rows_a_page: int, page: str | None = None, *, with_copies: bool = True
) -> Context:
    """For front/club.html."""
    programme = programme_of(club, with_copies=with_copies)
    return {
        "club": club,
        "programme": programme,
        "page": Paginator(programme.past, rows_a_page).get_page(page),
        "seasons": club.seasons.filter(public=True).order_by("-pk"),
    }
