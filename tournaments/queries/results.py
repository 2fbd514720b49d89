"""What each entrant made in each series, from the sheets' stored totals. No deal is replayed."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from scorekeeper.sheets.models import Check, Seat
from tournaments.models import Adjustment, Bye, Entrant, Series, Table, Tournament
from tournaments.queries.quick import plain_rows
from tournaments.standings.ranking import BY_POINTS, BY_SHEETS_WON, Order, Score, place_points

_SEAT_COLUMNS = ("sitting", "player_id", "sheet_id", "number", "total", "won", "lost", "won_sheet")
_TABLE_COLUMNS = (
    "sheet_id",
    "number",
    "sheet__deals_played",
    "sheet__from_paper",
    "sheet__finished",
    "sheet__checking",
)


@dataclass(slots=True)
class Cell:
    """A player's or a team's series. `score` is in the game's points; `counted` goes into the total."""

    score: Score
    counted: Score
    table: int | None = None
    seat: int | None = None
    sheet: int | None = None
    has_results: bool = True
    open: bool = False
    checking: str = Check.CHECKED
    bye: bool = False
    adjusted: bool = False
    zeroed: bool = False


def order_of(all_series: Iterable[Series]) -> Order:
    """Games that end at a target rank by sheets won first."""
    targets = [series.rules_in_force.target is not None for series in all_series]
    return BY_SHEETS_WON if targets and all(targets) else BY_POINTS


class StoredRows:
    """All that `Results` reads, in six queries for any number of tournaments."""

    def __init__(self, tournaments: Sequence[Tournament]) -> None:
        self.series: dict[int, list[Series]] = defaultdict(list)
        self.adjustments: dict[int, list[Adjustment]] = defaultdict(list)
        # By tournament, then by player.
        self.entrant_ids: dict[int, dict[int, int]] = defaultdict(dict)
        # By series.
        self.seats: dict[int, list[tuple[Any, ...]]] = defaultdict(list)
        self.byes: dict[int, list[int]] = defaultdict(list)

        ids = [tournament.pk for tournament in tournaments]
        for series in Series.objects.filter(tournament__in=ids, dropped=False).defer("draft"):
            self.series[series.tournament_id].append(series)
        for adjustment in Adjustment.objects.filter(tournament__in=ids).select_related("series"):
            self.adjustments[adjustment.tournament_id].append(adjustment)
        seated = [series.pk for each in self.series.values() for series in each if series.seating]
        for row in plain_rows(Seat.objects.filter(sitting__in=seated).order_by().values_list(*_SEAT_COLUMNS)):
            self.seats[row[0]].append(row)
        tables = plain_rows(Table.objects.filter(series__in=seated).order_by().values_list(*_TABLE_COLUMNS))
        # By sheet: the table's number, whether it has results, whether it is open, and its check.
        self.tables = {
            sheet: (number, deals > 0 or paper, not finished, checking)
            for sheet, number, deals, paper, finished, checking in tables
        }
        for series_id, entrant_id in Bye.objects.filter(series__in=seated).values_list("series", "entrant"):
            self.byes[series_id].append(entrant_id)
        # After the seats, so that a player who is entered and seated meanwhile is known.
        entrants = Entrant.objects.filter(tournament__in=ids).order_by()
        for tournament_id, player_id, entrant_id in plain_rows(
            entrants.values_list("tournament", "player", "pk")
        ):
            self.entrant_ids[tournament_id][player_id] = entrant_id


class Results:
    """One tournament's. Only `internal` ones have the series that are held back."""

    def __init__(self, tournament: Tournament, stored: StoredRows, *, internal: bool = False) -> None:
        self.tournament = tournament
        self.planned = stored.series[tournament.pk]
        seated = [series for series in self.planned if series.seating]
        self.series = [series for series in seated if internal or not series.held_back]
        self.hidden = [series for series in seated if series not in self.series]
        self.mixed = len({series.game for series in self.planned}) > 1
        self.order = BY_POINTS if self.mixed else order_of(self.planned)
        self.counts_games = any(series.engine.counts_games for series in self.planned)
        counting = {None, *(series.pk for series in self.series)}
        self.adjustments = [each for each in stored.adjustments[tournament.pk] if each.series_id in counting]
        # By entrant: the points that belong to no one series.
        self.free_adjustments: dict[int, int] = {}
        for each in self.adjustments:
            if each.series_id is None:
                before = self.free_adjustments.get(each.entrant_id, 0)
                self.free_adjustments[each.entrant_id] = before + each.points
        # By series, then by entrant.
        self.cells = {series.pk: self._read_cells(series, stored) for series in self.series}

    def _read_cells(self, series: Series, stored: StoredRows) -> dict[int, Cell]:
        cells, entrant_ids = {}, stored.entrant_ids[self.tournament.pk]
        for _series, player_id, sheet, seat, total, won, lost, won_sheet in stored.seats[series.pk]:
            # A seating can be taken back between two queries.
            if sheet in stored.tables and player_id in entrant_ids:
                table, has_results, is_open, checking = stored.tables[sheet]
                score = Score(total, won, lost, int(won_sheet))
                cells[entrant_ids[player_id]] = Cell(
                    score, score, table, seat, sheet, has_results, is_open, checking
                )
        for entrant_id in stored.byes[series.pk]:
            score = Score(points=series.rules_in_force.target or 0, sheets_won=1)
            cells[entrant_id] = Cell(score, score, bye=True)
        for adjustment in sorted(self.adjustments, key=lambda each: not each.zeroes):
            if adjustment.series_id == series.pk:
                _adjust(cells.setdefault(adjustment.entrant_id, Cell(Score(), Score())), adjustment)
        if self.mixed:
            self._count_places(series, cells)
        return cells

    def _count_places(self, series: Series, cells: Mapping[int, Cell]) -> None:
        # A series that is set to zero earns nothing, however the others did.
        scores = {key: cell.score for key, cell in cells.items() if cell.has_results and not cell.zeroed}
        worth = place_points(scores, order_of([series]), self.tournament.place_points)
        for key, cell in cells.items():
            cell.counted = cell.score._replace(points=worth.get(key, 0))


def _adjust(cell: Cell, adjustment: Adjustment) -> None:
    score = Score() if adjustment.zeroes else cell.score
    cell.score = cell.counted = score._replace(points=score.points + adjustment.points)
    cell.adjusted = True
    cell.zeroed |= adjustment.zeroes
