"""The columns of a score list on paper, and what a played deal writes into them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from scorekeeper.engines.deals import ScoredDeal
from scorekeeper.engines.paper import Tally
from scorekeeper.engines.phrases import Text
from scorekeeper.engines.phrases import gettext as _

Written = int | str | None

# At a larger table there is room for points and totals alone.
_MOST_SEATS_WITH_COUNT = 6


@dataclass(frozen=True)
class Cell:
    """One seat in one row. The running figures are game points, since a list carries no bonus forward."""

    points: int
    running: int
    won: int
    lost: int
    plays: bool


@dataclass(frozen=True)
class Column:
    """`width` is a share of the page. An `upright` heading is not turned on its side."""

    heading: Text
    width: float
    upright: bool = False


@dataclass(frozen=True)
class BottomLine:
    label: Text
    figure: Callable[[Tally], Written]


TOTAL_LINE = BottomLine(_("Total"), lambda tally: tally.total)


@dataclass(frozen=True)
class Count:
    """What a seat's points come from. `of_seat` reads it from the deal's `field`."""

    heading: Text
    field: str
    of_seat: Callable[[Any, int], Written]


class Columns(ABC):
    """Those `before` the players' columns, those of `each` player, and those `after` them."""

    before: Sequence[Column]
    each: Sequence[Column]
    after: Sequence[Column] = ()
    bottom: Sequence[BottomLine] = (TOTAL_LINE,)
    # Whether the foot of the last column counts the passed deals.
    counts_passed = False

    @abstractmethod
    def written(
        self, deal: ScoredDeal, outcome: Mapping[str, object], cells: Sequence[Cell]
    ) -> list[Written]:
        """For all columns but the first, which has the deal's number."""


class PointsColumns(Columns):
    """Each player's points and running total, beside the count that the points come from."""

    def __init__(self, seats: int, count: Count | None) -> None:
        self.count = count if seats <= _MOST_SEATS_WITH_COUNT else None
        self.before = [Column(_("Deal"), 5)]
        self.each = [
            *([Column(self.count.heading, 7, upright=True)] if self.count else []),
            Column(_("Points"), 8, upright=True),
            Column(_("Total"), 9, upright=True),
        ]

    def written(
        self, deal: ScoredDeal, outcome: Mapping[str, object], cells: Sequence[Cell]
    ) -> list[Written]:
        written: list[Written] = []
        for seat, cell in enumerate(cells, 1):
            if self.count:
                given = outcome.get(self.count.field)
                written.append(self.count.of_seat(given, seat) if given else None)
            written += [cell.points, cell.running] if cell.plays else [None, None]
        return written
