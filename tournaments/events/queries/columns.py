"""One series' column of the standings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from scorekeeper.sheets.models import Check
from tournaments.events.models import Series
from tournaments.standings.scores import Score
from tournaments.standings.totals import SeriesScores

# A stored seat: the four figures of a `Score`, and then these.
SeatRow = Sequence[int]
SEAT, SHEET, PLAYER, SERIES = range(4, 8)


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
    checking: str = Check.CHECKED.value
    bye: bool = False
    adjusted: bool = False
    zeroed: bool = False
    # A total that was typed without its games won and lost.
    games_unknown: bool = False
    # What `score` has gained or lost by being converted to another size of table.
    conversion: int = 0

    @property
    def as_played(self) -> Score:
        return self.score._replace(points=self.score.points - self.conversion)


class Column:
    """By entrant, or by team. `tables` has the table's number by sheet.

    Most seats are at a list that was played out, with nothing more to say. They stay as they were stored
    until a cell is asked for, since 8,000 cells cost more than the ranking. The others are `marked`.
    """

    def __init__(self, seats: Mapping[int, SeatRow], tables: Mapping[int, int]) -> None:
        self.seats = seats
        self.tables = tables
        self.marked: dict[int, Cell] = {}
        # The size of table that its points are converted to, if any are.
        self.converted_to: int | None = None

    def cell(self, key: int) -> Cell | None:
        if key in self.marked or key not in self.seats:
            return self.marked.get(key)
        row = self.seats[key]
        score = Score(*row[:SEAT])
        return Cell(score, score, self.tables.get(row[SHEET]), row[SEAT], row[SHEET])

    def mark(self, key: int) -> Cell:
        """The cell, to be changed. Only before the column is read."""
        self.marked[key] = self.cell(key) or Cell(Score(), Score())
        return self.marked[key]

    @property
    def games_unknown(self) -> set[int]:
        return {key for key, cell in self.marked.items() if cell.games_unknown}

    def as_series(self, series: Series) -> SeriesScores:
        return SeriesScores(
            series.number,
            {key: Score(*figures[:SEAT]) for key, figures in self.counted.items()},
            series.best,
            waiting={key for key, cell in self.marked.items() if not (cell.has_results or cell.adjusted)},
            zeroed={key for key, cell in self.marked.items() if cell.zeroed},
            games_unknown=self.games_unknown,
        )

    @cached_property
    def cells(self) -> dict[int, Cell]:
        return {key: cell for key in self.counted if (cell := self.cell(key))}

    @cached_property
    def counted(self) -> dict[int, Sequence[int]]:
        """What goes into the total. Each begins with the four figures of a `Score`."""
        return {**self.seats, **{key: cell.counted for key, cell in self.marked.items()}}

    @cached_property
    def scores(self) -> dict[int, Sequence[int]]:
        """Likewise, in the game's points."""
        return {**self.seats, **{key: cell.score for key, cell in self.marked.items()}}
