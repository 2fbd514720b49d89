"""A sheet as its page shows it: rows with running totals, and the bottom lines."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from scorekeeper.base.names import told_apart
from scorekeeper.engines.columns import Cell
from scorekeeper.engines.phrases import Wording
from scorekeeper.engines.records import mismatch_text
from scorekeeper.engines.results import Result, Row
from scorekeeper.people.queries.privacy import public_name
from scorekeeper.sheets.models import Sheet
from scorekeeper.web.wording import wording


@dataclass(frozen=True)
class Line:
    row: Row
    cells: list[Cell]
    starts_round: bool


def gains_of(row: Row, names: Sequence[str]) -> list[tuple[str, int]]:
    """Whose column a deal changes, and by how much."""
    return [(name, gain) for name, gain in zip(names, row.scored.game_points, strict=True) if gain]


def faces_for(sheet: Sheet, chosen: str) -> str:
    return "french" if chosen == "german" and not sheet.engine.has_german_faces else chosen


def names_shown(sheet: Sheet, *, internal: bool) -> list[str]:
    """By seat. Only the club's own, `internal` view has hidden names, and all names in full."""
    if internal or sheet.club is None:
        return sheet.names
    names = [public_name(seat.player, sheet.club) if seat.player else seat.guest for seat in sheet.seat_list]
    # Two who now read alike are told apart by their seats.
    return [
        f"{name} ({seat.number})" if names.count(name) > 1 and name != seat.name else name
        for name, seat in zip(names, sheet.seat_list, strict=True)
    ]


class Listing:
    def __init__(self, sheet: Sheet, faces: str, *, internal: bool = False) -> None:
        self.sheet = sheet
        self.names = told_apart(names_shown(sheet, internal=internal))
        self.words: Wording = wording(self.names, faces_for(sheet, faces))
        self.result: Result = sheet.result

    def name(self, seat: int) -> str:
        return self.words.players[seat - 1]

    @property
    def dealer(self) -> str | None:
        return self.name(self.result.upcoming.dealer) if self.result.upcoming else None

    @property
    def winners(self) -> list[str]:
        return [self.name(seat.number) for seat in self.sheet.seat_list if seat.won_sheet]

    @property
    def last_row(self) -> Row | None:
        return self.result.rows[-1] if self.result.rows else None

    @property
    def last_gains(self) -> list[tuple[str, int]]:
        return gains_of(self.result.rows[-1], self.words.players)

    def lines(self) -> list[Line]:
        lines: list[Line] = []
        cells = [Cell(0, 0, 0, 0, False)] * len(self.words.players)
        for row in self.result.rows:
            cells = [
                Cell(
                    points=points,
                    running=before.running + points,
                    won=before.won + (seat in row.scored.won),
                    lost=before.lost + (seat in row.scored.lost),
                    plays=seat in row.position.playing,
                )
                for seat, (before, points) in enumerate(zip(cells, row.scored.game_points, strict=True), 1)
            ]
            lines.append(Line(row, cells, bool(lines) and lines[-1].row.position.round != row.position.round))
        return lines

    def columns(self) -> list[dict[str, Any]]:
        """Each seat's bottom lines."""
        upcoming = self.result.upcoming
        return [
            {
                "name": self.name(seat),
                "tally": tally,
                "deals_next": bool(upcoming and upcoming.dealer == seat),
                "bonuses": {name: of(tally) for name, of in self.result.game.bonuses.items()},
            }
            for seat, tally in enumerate(self.result.tallies, 1)
        ]

    def mismatches(self) -> list[str]:
        tallies = enumerate(self.result.tallies, 1)
        return [mismatch_text(seat, tally).render(self.words) for seat, tally in tallies if tally.mismatch]
