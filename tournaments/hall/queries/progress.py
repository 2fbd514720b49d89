"""Which series is being played, and how far each of its tables has got."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from django.db.models import Max
from django.utils import timezone

from scorekeeper.sheets.models import Entry, Sheet
from tournaments.events.models import Series
from tournaments.events.queries.schedule import Schedule, SeriesView, TableView
from tournaments.hall.models import USUAL_MINUTES, Clock

# A table is behind when the clock has run this much more of its course than the table of its deals.
_SLACK = 0.1


def series_in_play(schedule: Schedule) -> SeriesView | None:
    """The latest that has begun, or the one after it once all its lists are in."""
    views = [view for view in schedule.seated if not view.series.dropped]
    clocks = Clock.objects.filter(series__tournament=schedule.tournament)
    timed = {clock.series_id for clock in clocks if clock.begun}
    begun = [
        index
        for index, view in enumerate(views)
        if view.series.pk in timed or any(each.table.sheet.has_results for each in view.tables)
    ]
    ahead = views[max(begun, default=0) :]
    return next((view for view in ahead if view.out), ahead[-1] if ahead else None)


@dataclass(frozen=True)
class Pace:
    view: TableView
    last_entry: datetime | None
    behind: bool

    @property
    def sheet(self) -> Sheet:
        return self.view.table.sheet


def _share_played(sheet: Sheet) -> float:
    """A list that ends at a target has no length, and is measured by its deals alone."""
    return sheet.deals_played / (sheet.length or 1)


class Progress:
    def __init__(self, view: SeriesView) -> None:
        self.view = view
        self.series = view.series
        self.clock = clock_of(view.series)
        self.now = timezone.now()
        self.seconds_left = self.clock.seconds_left(self.now)

    @property
    def is_over(self) -> bool:
        """Then its clock has nothing left to tell."""
        return self.series.tournament.finished or bool(self.view.tables and not self.view.out)

    @cached_property
    def tables(self) -> list[Pace]:
        """The slow ones first; of two that are level, the one that has been silent for longer."""
        entries = Entry.objects.filter(sheet__table__series=self.series).order_by()
        last_entries = dict(entries.values_list("sheet").annotate(Max("created")))
        share_of_time = 1 - self.seconds_left / (self.clock.minutes * 60)
        paces = []
        for each in self.view.tables:
            sheet = each.table.sheet
            measurable = bool(sheet.length and sheet.deals_played and not sheet.finished)
            behind = measurable and _share_played(sheet) < share_of_time - _SLACK
            paces.append(Pace(each, last_entries.get(sheet.pk), behind))
        return sorted(paces, key=_slowness)

    @property
    def silent(self) -> list[Pace]:
        """Tables with no deal entered, most of which keep their list on paper."""
        return [pace for pace in self.tables if not (pace.sheet.finished or pace.sheet.has_results)]

    @property
    def begun(self) -> list[Pace]:
        return [pace for pace in self.tables if pace.sheet.finished or pace.sheet.has_results]


def _slowness(pace: Pace) -> tuple[float, ...]:
    if pace.sheet.finished:
        return (1, pace.view.table.number)
    return (0, _share_played(pace.sheet), pace.last_entry.timestamp() if pace.last_entry else 0)


def clock_of(series: Series) -> Clock:
    """A series that has none yet gets as long as the one before it."""
    known = Clock.objects.filter(series__tournament=series.tournament_id, series__number__lte=series.number)
    latest = known.order_by("series__number").last()
    if latest and latest.series_id == series.pk:
        return latest
    return Clock(series=series, minutes=latest.minutes if latest else USUAL_MINUTES)
