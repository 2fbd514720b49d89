"""Where a season goes on."""

import datetime

from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from scorekeeper.sheets.models import Sheet
from tournaments.events.models import Tournament
from tournaments.seasons.models import Season

# Longer than a summer break.
_RESTS_AFTER = datetime.timedelta(days=120)


def latest_evening(tournaments: QuerySet[Tournament]) -> Tournament | None:
    """Casual lists that were counted make an evening too, but none that the next one could follow."""
    casual = Sheet.objects.filter(event=None, counted_in__isnull=False).values("counted_in")
    return tournaments.exclude(uuid__in=casual).last()


def next_evening_url(season: Season) -> str:
    """A season's first evening follows the club's latest tournament that is no league's match or demo."""
    others = Tournament.objects.filter(club=season.club_id, match=None, demo=False).order_by("date", "pk")
    last = latest_evening(season.tournaments) or latest_evening(others)
    return f"{reverse('next-evening', args=[last.slug])}?season={season.slug}" if last else ""


def running_season(club_id: int) -> Season | None:
    """The club's newest, while it is being played."""
    season = Season.objects.filter(club=club_id).order_by("pk").last()
    last = season and latest_evening(season.tournaments)
    return season if last and last.date >= timezone.localdate() - _RESTS_AFTER else None
