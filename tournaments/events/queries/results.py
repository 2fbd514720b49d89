"""What each entrant made in each series, from the sheets' stored totals. No deal is replayed."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence, Set
from dataclasses import replace
from functools import cached_property
from itertools import chain, groupby
from operator import itemgetter
from statistics import mean

from django.db import connection

from scorekeeper.sheets.models import Check, Seat, Sheet
from tournaments.events.models import Adjustment, Bye, Entrant, Series, Table, Tournament
from tournaments.events.queries.columns import PLAYER, SERIES, SHEET, Cell, Column, SeatRow
from tournaments.events.queries.table_sizes import conversion_of, courses_of
from tournaments.standings.metrics import STAGE, TIE_BREAKS
from tournaments.standings.ranking import BY_POINTS, BY_SHEETS_WON, Order, place_points
from tournaments.standings.scores import Score
from tournaments.standings.totals import Total, Totals

_SITTING = Seat._meta.get_field("sitting").column
# Gives `SeatRow`s. Plain SQL, since the ORM would convert each of 8,000 rows for the sake of one boolean.
# An index of `Seat` holds all of these columns, so that its rows need not be looked up.
_SEATS = f"""
    SELECT total, won, lost, CAST(won_sheet AS INTEGER), number, sheet_id, player_id, {_SITTING}
    FROM {Seat._meta.db_table} WHERE {_SITTING} IN ({{series}}) ORDER BY {_SITTING}
"""


def _order_of(tournament: Tournament, all_series: Iterable[Series]) -> Order:
    """Games that end at a target rank by sheets won first."""
    targets = [series.rules_in_force.target is not None for series in all_series]
    main = (BY_SHEETS_WON if targets and all(targets) else BY_POINTS).main
    return Order(main, tuple(TIE_BREAKS[key] for key in tournament.tie_breaks), tournament.share_places)


def _seats_by_series(series: Sequence[int]) -> dict[int, list[SeatRow]]:
    if not series:
        return {}
    with connection.cursor() as cursor:
        cursor.execute(_SEATS.format(series=", ".join(["%s"] * len(series))), series)
        return {key: list(rows) for key, rows in groupby(cursor.fetchall(), itemgetter(SERIES))}


def _unusual_states(events: Sequence[int]) -> dict[int, tuple[bool, bool, str]]:
    """By sheet, unless it was played out with no fault: whether it has results and is open, and its check."""
    sheets = Sheet.objects.filter(event__in=events).exclude(
        finished=True, checking=Check.CHECKED, deals_played__gt=0
    )
    rows = sheets.values_list("pk", "deals_played", "from_paper", "finished", "checking")
    return {sheet: (deals > 0 or paper, not done, checking) for sheet, deals, paper, done, checking in rows}


class StoredRows:
    """All that `Results` reads, in at most eight queries for any number of tournaments."""

    def __init__(self, tournaments: Sequence[Tournament]) -> None:
        self.series: dict[int, list[Series]] = defaultdict(list)
        self.adjustments: dict[int, list[Adjustment]] = defaultdict(list)
        # By tournament, then by player.
        self.entrant_ids: dict[int, dict[int, int]] = defaultdict(dict)
        # By series.
        self.seats: dict[int, list[SeatRow]] = defaultdict(list)
        self.byes: dict[int, list[int]] = defaultdict(list)
        # A season adds what was played on other days. By tournament and series number, then by entrant.
        self.stand_ins: dict[tuple[int, int], dict[int, Cell]] = {}

        ids = [tournament.pk for tournament in tournaments]
        for series in Series.objects.filter(tournament__in=ids, dropped=False).defer("draft"):
            self.series[series.tournament_id].append(series)
        for adjustment in Adjustment.objects.filter(tournament__in=ids).select_related("series"):
            self.adjustments[adjustment.tournament_id].append(adjustment)
        seated = [series.pk for each in self.series.values() for series in each if series.seating]
        self.seats.update(_seats_by_series(seated))
        self.states = _unusual_states(ids)
        self.courses = courses_of(
            series for each in self.series.values() for series in each if series.seating
        )
        tables = Table.objects.filter(series__in=seated).order_by().values_list("sheet", "number")
        self.tables: dict[int, int] = dict(tables)
        for series_id, entrant_id in Bye.objects.filter(series__in=seated).values_list("series", "entrant"):
            self.byes[series_id].append(entrant_id)
        # After the seats, so that a player who is entered and seated meanwhile is known.
        entrants = Entrant.objects.filter(tournament__in=ids).order_by()
        for tournament_id, player_id, entrant_id in entrants.values_list("tournament", "player", "pk"):
            self.entrant_ids[tournament_id][player_id] = entrant_id

    @property
    def games_at_uneven_tables(self) -> set[str]:
        """Those whose points depend on a table's size, and that were played at several sizes."""
        sizes: dict[str, set[int]] = defaultdict(set)
        for series in chain.from_iterable(self.series.values()) if self.courses else ():
            tables = Counter(row[SHEET] for row in self.seats[series.pk] if row[SHEET] in self.courses)
            sizes[series.game].update(tables.values())
        return {game for game in sizes if len(sizes[game]) > 1}


class Results:
    """One tournament's. Only `internal` ones have the series that are held back.

    The games in `at_usual_tables` are converted to their usual table, so that events can be added up.
    """

    def __init__(
        self,
        tournament: Tournament,
        stored: StoredRows,
        *,
        internal: bool = False,
        at_usual_tables: Set[str] = frozenset(),
    ) -> None:
        self.tournament = tournament
        self.planned = stored.series[tournament.pk]
        seated = [series for series in self.planned if series.seating]
        self.series = [series for series in seated if internal or not series.held_back]
        self.hidden = [series for series in seated if series not in self.series]
        self.mixed = len({series.game for series in self.planned}) > 1
        # Place points are the same at any table.
        self._at_usual_tables = frozenset() if self.mixed else at_usual_tables
        self.order = _order_of(tournament, [] if self.mixed else self.planned)
        if tournament.final_carries is not None and any(series.best for series in self.series):
            self.order = replace(self.order, main=(STAGE, *self.order.main))
        # Most events rank by plain sums, and are spared the work of `totals`.
        self.adds_up = not tournament.struck_series and self.order == self.order.for_scores
        self.counts_games = any(series.engine.counts_games for series in self.planned)
        counting = {None, *(series.pk for series in self.series)}
        self.adjustments = [each for each in stored.adjustments[tournament.pk] if each.series_id in counting]
        # By entrant: the points that belong to no one series.
        self.free_adjustments: dict[int, int] = {}
        for each in self.adjustments:
            if each.series_id is None:
                before = self.free_adjustments.get(each.entrant_id, 0)
                self.free_adjustments[each.entrant_id] = before + each.points
        # By series.
        self.columns = {series.pk: self._read_column(series, stored) for series in self.series}

    def order_in(self, series: Series) -> Order:
        return _order_of(self.tournament, [series]).for_scores

    def totals_after(self, count: int) -> Totals:
        """Of the first so many series."""
        return Totals(
            [self.columns[series.pk].as_series(series) for series in self.series[:count]],
            self.order,
            struck_series=self.tournament.struck_series,
            final_carries=self.tournament.final_carries,
        )

    @cached_property
    def totals(self) -> Totals:
        return self.totals_after(len(self.series))

    @cached_property
    def workings(self) -> dict[int, Total]:
        """By entrant. Empty for an event that simply `adds_up`."""
        if self.adds_up:
            return {}
        keys = set(self.free_adjustments).union(*(column.counted for column in self.columns.values()))
        return {key: self.totals.of(key, self.free_adjustments.get(key, 0)) for key in keys}

    @cached_property
    def cells(self) -> dict[int, dict[int, Cell]]:
        """By series, then by entrant."""
        return {series: column.cells for series, column in self.columns.items()}

    @cached_property
    def open_tables(self) -> int:
        marked = (cell for column in self.columns.values() for cell in column.marked.values())
        return len({cell.sheet for cell in marked if cell.open})

    def _read_column(self, series: Series, stored: StoredRows) -> Column:
        entrant_ids, states = stored.entrant_ids[self.tournament.pk], stored.states
        # A player can be taken out between two queries.
        seats = {key: row for row in stored.seats[series.pk] if (key := entrant_ids.get(row[PLAYER]))}
        column = Column(seats, stored.tables)
        for key in [key for key, row in seats.items() if row[SHEET] in states]:
            cell = column.mark(key)
            cell.has_results, cell.open, cell.checking = states[seats[key][SHEET]]
        if not self.tournament.plain_sums:
            _mark_unknown_games(series, column)
            _count_lone_wins(series, column)
            _convert(series, column, stored, to_usual=series.game in self._at_usual_tables)
        for key in stored.byes[series.pk]:
            score = Score(points=self._points_of_a_bye(series, column), sheets_won=1)
            column.marked[key] = Cell(score, score, bye=True)
        for key, cell in stored.stand_ins.get((series.tournament_id, series.number), {}).items():
            column.marked[key] = replace(
                cell, games_unknown=cell.games_unknown and series.engine.counts_games
            )
        for adjustment in sorted(self.adjustments, key=lambda each: not each.zeroes):
            if adjustment.series_id == series.pk:
                _adjust(column.mark(adjustment.entrant_id), adjustment)
        if self.mixed:
            self._count_places(series, column)
        return column

    def _points_of_a_bye(self, series: Series, column: Column) -> int:
        """The target, or where winners do not end at one, their average."""
        rules = series.rules_in_force
        if self.tournament.plain_sums or (rules.target and not series.engine.counts_down(rules)):
            return rules.target or 0
        cells = filter(None, map(column.cell, column.seats))
        wins = [cell.score.points for cell in cells if cell.score.sheets_won]
        return round(mean(wins)) if wins else 0

    def _count_places(self, series: Series, column: Column) -> None:
        cells = {key: column.mark(key) for key in (*column.seats, *column.marked)}
        # A series that is set to zero earns nothing, however the others did.
        scores = {key: cell.score for key, cell in cells.items() if cell.has_results and not cell.zeroed}
        worth = place_points(
            scores, self.order_in(series), self.tournament.place_points, column.games_unknown
        )
        for key, cell in cells.items():
            cell.counted = cell.score._replace(points=worth.get(key, 0))


def _mark_unknown_games(series: Series, column: Column) -> None:
    for cell in column.marked.values() if series.engine.counts_games else ():
        cell.games_unknown = cell.checking == Check.UNCHECKED and not (cell.score.won or cell.score.lost)


def _count_lone_wins(series: Series, column: Column) -> None:
    """A result that was imported without its table has a list to itself. It has won if it made the target."""
    engine, rules = series.engine, series.rules_in_force
    if rules.target is None or engine.counts_down(rules):
        return
    sizes = Counter(row[SHEET] for row in column.seats.values())
    for key, row in column.seats.items():
        if sizes[row[SHEET]] == 1 and engine.reached_target([row[0]], rules):
            cell = column.mark(key)
            cell.score = cell.counted = cell.score._replace(sheets_won=1)


def _convert(series: Series, column: Column, stored: StoredRows, *, to_usual: bool) -> None:
    conversion = conversion_of(series, column.seats, stored.courses, to_usual=to_usual)
    if conversion and conversion.totals:
        column.converted_to = conversion.size
        for key, total in conversion.totals.items():
            cell = column.mark(key)
            cell.conversion = total - cell.score.points
            cell.score = cell.counted = cell.score._replace(points=total)


def _adjust(cell: Cell, adjustment: Adjustment) -> None:
    if adjustment.zeroes:
        cell.score, cell.conversion, cell.games_unknown = Score(), 0, False
    cell.score = cell.counted = cell.score._replace(points=cell.score.points + adjustment.points)
    cell.adjusted = True
    cell.zeroed |= adjustment.zeroes
