"""A list that was kept on paper, of which only the bottom lines are typed in."""

from collections.abc import Mapping
from dataclasses import dataclass

from scorekeeper.engines.fields import Fields
from scorekeeper.engines.phrases import Text
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.rotation import MAX_DEALS

MAX_TOTAL = 1_000_000
# An old result list may name no tables, or only some players of one.
SIZES_AS_WRITTEN = range(1, 101)

TOTAL_LABELS: Mapping[str, Text] = {"total": _("Total")}


@dataclass(frozen=True, slots=True)
class Mismatch:
    """The table wrote another total than its own figures give."""

    written: int
    likely_slip: Text


@dataclass(frozen=True, slots=True)
class Tally:
    """One seat's bottom line. `checked` is false for a total that nothing could be held against."""

    total: int = 0
    won: int = 0
    lost: int = 0
    game_points: int | None = None
    checked: bool = True
    mismatch: Mismatch | None = None


@dataclass(frozen=True, slots=True)
class PaperList:
    """What is known of the list without its deals. `steady` is false if a player joined or left."""

    seats: int
    length: int | None
    closed_early: bool
    steady: bool

    def lines(self, fields: Fields, labels: Mapping[str, Text]) -> list[Fields]:
        raw_lines = fields.by_seat("totals", self.seats, range(1, self.seats + 1))
        return [Fields(raw, labels, f"totals.{seat}") for seat, raw in raw_lines.items()]


def read_as_written(fields: Fields, paper: PaperList) -> list[Tally]:
    """The same for every game, and held against no rule."""
    return [
        Tally(
            total=line.number("total", -MAX_TOTAL, MAX_TOTAL),
            won=line.optional_number("won", 0, MAX_DEALS) or 0,
            lost=line.optional_number("lost", 0, MAX_DEALS) or 0,
            checked=False,
        )
        for line in paper.lines(fields, {**TOTAL_LABELS, "won": _("Won"), "lost": _("Lost")})
    ]


def read_final_totals(fields: Fields, paper: PaperList) -> list[Tally]:
    return [
        Tally(line.number("total", -MAX_TOTAL, MAX_TOTAL), checked=False)
        for line in paper.lines(fields, TOTAL_LABELS)
    ]
