"""Who sits where, which lists are still out, and what the desk should do next."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from scorekeeper.sheets.models import Check, Seat, Verdict
from tournaments.events.models import Attendance, Bye, SeatingWay, Series, Table, Tournament
from tournaments.events.queries.roster import Roster
from tournaments.events.queries.start_list import ShownEntrant, StartList


@dataclass(frozen=True)
class Chair:
    seat: Seat
    entrant: ShownEntrant


@dataclass(frozen=True)
class TableView:
    table: Table
    chairs: list[Chair]
    has_late_deals: bool = False

    @property
    def is_out(self) -> bool:
        return self.table.sheet.is_out or self.has_late_deals

    @property
    def to_check(self) -> bool:
        return self.table.sheet.checking == Check.TO_CHECK


@dataclass
class SeriesView:
    """`unseated` are those present who have no place in it and do not sit it out, such as late arrivals."""

    series: Series
    tables: list[TableView] = field(default_factory=list)
    byes: list[ShownEntrant] = field(default_factory=list)
    unseated: list[ShownEntrant] = field(default_factory=list)
    sitting_out: list[ShownEntrant] = field(default_factory=list)

    @property
    def out(self) -> list[TableView]:
        return [] if self.series.dropped else [table for table in self.tables if table.is_out]

    @property
    def to_check(self) -> list[TableView]:
        return [] if self.series.dropped else [table for table in self.tables if table.to_check]

    @property
    def awaits_seat_cards(self) -> bool:
        """Whether enough players for a table have yet to hand in a list."""
        if self.series.seating != SeatingWay.CARDS or self.series.dropped:
            return False
        room = len(self.unseated)
        if self.series.best:
            room = min(room, self.series.best - sum(len(table.chairs) for table in self.tables))
        return room >= self.series.table_range.start


class Schedule:
    def __init__(self, tournament: Tournament, *, public: bool = False) -> None:
        self.tournament = tournament
        self._public = public
        self.all_series = list(tournament.series.defer("draft"))

    @cached_property
    def start_list(self) -> StartList:
        return StartList(self.tournament, public=self._public)

    @cached_property
    def roster(self) -> Roster:
        """For seating, and for finding whom the desk has typed."""
        assert not self._public, "A roster has every name in full."
        return Roster(self.tournament)

    @property
    def upcoming(self) -> Series | None:
        return next((series for series in self.all_series if not series.seating), None)

    @cached_property
    def seated(self) -> list[SeriesView]:
        return self.views([series for series in self.all_series if series.seating])

    @cached_property
    def with_late_deals(self) -> set[str]:
        """The keys of the lists whose late deals wait for the desk."""
        return set(
            self.tournament.late_deals.filter(verdict=Verdict.WAITING).values_list("sheet_key", flat=True)
        )

    def views(self, wanted: list[Series]) -> list[SeriesView]:
        views = {series.pk: SeriesView(series) for series in wanted}
        chairs = defaultdict(list)
        for seat in Seat.objects.filter(sitting__in=views):
            chairs[seat.sheet_id].append(Chair(seat, self.start_list.by_player[seat.player_id or 0]))
        tables = Table.objects.filter(series__in=views).select_related("sheet")
        for table in tables.defer("sheet__contents", "sheet__rules", "sheet__created"):
            table.series = views[table.series_id].series
            is_late = table.sheet.key in self.with_late_deals
            views[table.series_id].tables.append(TableView(table, chairs[table.sheet_id], is_late))
        for bye in Bye.objects.filter(series__in=views):
            views[bye.series_id].byes.append(self.start_list.by_id[bye.entrant_id])
        for view in views.values():
            placed = {chair.entrant for table in view.tables for chair in table.chairs} | set(view.byes)
            pausing = set(view.series.sitting_out)
            for entrant in self.start_list.present:
                if entrant not in placed:
                    (view.sitting_out if entrant.start_number in pausing else view.unseated).append(entrant)
        return list(views.values())

    def past_seatings(self) -> list[tuple[tuple[int, ...], ...]]:
        """Of each seated series, as tables of start numbers, with each bye as a table of one."""
        tables: dict[int | None, dict[int, list[int]]] = {
            each.pk: {} for each in self.all_series if each.seating
        }
        seats = Seat.objects.filter(sitting__in=tables).order_by("sheet", "number")
        for series_id, sheet_id, player_id in seats.values_list("sitting", "sheet", "player"):
            tables[series_id].setdefault(sheet_id, []).append(
                self.start_list.by_player[player_id].start_number
            )
        for bye in Bye.objects.filter(series__in=tables).order_by("pk"):
            tables[bye.series_id][-bye.pk] = [self.start_list.by_id[bye.entrant_id].start_number]
        return [tuple(map(tuple, series.values())) for series in tables.values()]

    @property
    def latest(self) -> SeriesView | None:
        return next((view for view in reversed(self.seated) if not view.series.dropped), None)

    @property
    def unfinished(self) -> list[SeriesView]:
        """Only the latest series can await seat cards: whoever came after it has no list to hand in."""
        return [view for view in self.seated if view.out or (view is self.latest and view.awaits_seat_cards)]

    @property
    def to_check(self) -> list[TableView]:
        return [table for view in self.seated for table in view.to_check]

    @property
    def expected(self) -> list[ShownEntrant]:
        return [entrant for entrant in self.start_list.entrants if entrant.attendance == Attendance.EXPECTED]

    @property
    def awaits_release(self) -> bool:
        """Finished, while the public still lacks a series."""
        return self.tournament.finished and any(
            series.held_back and series.seating and not series.dropped for series in self.all_series
        )

    @property
    def next_step(self) -> str:
        if self.tournament.finished:
            return "reports"
        if self.unfinished:
            return "lists"
        if self.upcoming and not self.seated:
            if self.expected:
                return "check-in"
            if len(self.start_list.present) < self.upcoming.table_range.start:
                return "players"
        if self.upcoming:
            return "seat"
        return "check" if self.to_check else "finish"


@dataclass(frozen=True)
class Day:
    """One player's series. Without a table it is a bye."""

    series: Series
    table: TableView | None = None


def days_of(entrant: ShownEntrant, start_list: StartList) -> list[Day]:
    """The latest first. Reads only this player's tables, however large the field."""
    chairs = defaultdict(list)
    sheets = Seat.objects.filter(player=entrant.player_id, sheet__event=start_list.tournament.pk).values(
        "sheet"
    )
    for seat in Seat.objects.filter(sheet__in=sheets):
        # The start list can be a moment older than the seats.
        if seat.player_id in start_list.by_player:
            chairs[seat.sheet_id].append(Chair(seat, start_list.by_player[seat.player_id]))
    tables = Table.objects.filter(sheet__in=list(chairs)).select_related("sheet", "series")
    days = [
        Day(each.series, TableView(each, chairs[each.sheet_id])) for each in tables.defer("sheet__contents")
    ]
    days += [Day(bye.series) for bye in Bye.objects.filter(entrant=entrant.pk).select_related("series")]
    return sorted(days, key=lambda day: -day.series.number)


def days_in(views: list[SeriesView]) -> dict[int, list[Day]]:
    """As `days_of` gives them, for the whole field at once. By the entrant's id."""
    days = defaultdict(list)
    for view in sorted(views, key=lambda view: -view.series.number):
        for table in view.tables:
            for chair in table.chairs:
                days[chair.entrant.pk].append(Day(view.series, table))
        for entrant in view.byes:
            days[entrant.pk].append(Day(view.series))
    return days
