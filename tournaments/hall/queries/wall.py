"""What the projector shows just now. It knows only what the public may."""

from functools import cached_property

from tournaments.events.queries.schedule import Schedule, SeriesView
from tournaments.events.queries.standings import Line, Standings
from tournaments.events.queries.start_list import ShownEntrant
from tournaments.hall.queries.progress import Progress, series_in_play
from tournaments.hall.queries.whereabouts import Place, places_by_name

# By then everybody has found their table.
_SECONDS_TO_SIT_DOWN = 15 * 60


class Wall:
    def __init__(self, standings: Standings) -> None:
        tournament = standings.tournament
        self.schedule = Schedule(tournament, public=True)
        self.standings = standings
        view = None if tournament.finished else series_in_play(self.schedule)
        self.progress = Progress(view) if view and view.out else None

    @cached_property
    def lines(self) -> list[Line]:
        ranked = [line for line in self.standings.players.lines if line.rank]
        return ranked if any(line.has_results for line in ranked) else []

    @property
    def seatings(self) -> list[tuple[int, list[tuple[ShownEntrant, Place]]]]:
        """Of the series in play until it is under way, and of the next as soon as it is posted."""
        if self.progress is None:
            return []
        views: list[SeriesView] = [] if self._under_way(self.progress) else [self.progress.view]
        later = [view for view in self.schedule.seated if view.series.number > self.progress.series.number]
        views += [view for view in later if not view.series.dropped][:1]
        return [(view.series.number, places_by_name(view)) for view in views]

    def _under_way(self, progress: Progress) -> bool:
        if progress.clock.elapsed(progress.now) >= _SECONDS_TO_SIT_DOWN:
            return True
        return bool(self.lines) and all(each.table.sheet.has_results for each in progress.view.tables)
