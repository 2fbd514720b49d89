"""What the organiser's own computer needs to know of the day."""

from datetime import timedelta

from django.utils import timezone

from scorekeeper.audit.models import Step
from scorekeeper.sheets.models import Entry
from tournaments.events.models import Tournament
from tournaments.events.queries.schedule import Schedule

# Longer than any series on paper. A tournament that was abandoned must not keep a laptop awake for good.
AT_REST_AFTER = timedelta(hours=4)


def tournament_of_the_day() -> Tournament | None:
    """The one whose desk the organiser wants, if there is no doubt."""
    running = list(Tournament.objects.filter(finished=False, date=timezone.localdate())[:2])
    return running[0] if len(running) == 1 else None


def a_series_is_running() -> bool:
    since = timezone.now() - AT_REST_AFTER
    for tournament in Tournament.objects.filter(finished=False):
        latest = (
            Step.objects.filter(event=tournament, created__gt=since),
            Entry.objects.filter(sheet__event=tournament, created__gt=since),
        )
        if any(each.exists() for each in latest) and any(view.out for view in Schedule(tournament).seated):
            return True
    return False
