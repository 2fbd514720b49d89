"""What a table record comes to."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from scorekeeper.engines.deals import Position, ScoredDeal
from scorekeeper.engines.game import Game
from scorekeeper.engines.options import Rules
from scorekeeper.engines.paper import Tally
from scorekeeper.engines.phrases import ENGLISH, Wording


@dataclass(frozen=True, slots=True)
class Row:
    """One line of the list. `outcome` is the deal as scored, also where it was recorded card by card."""

    position: Position
    outcome: Mapping[str, object]
    scored: ScoredDeal
    totals: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class Result:
    """`upcoming` is the next deal, None once finished. `length` is the number of deals, where it is fixed."""

    game: Game[Any]
    rules: Rules
    rows: tuple[Row, ...]
    tallies: tuple[Tally, ...]
    upcoming: Position | None
    length: int | None
    from_paper: bool = False

    @property
    def finished(self) -> bool:
        return self.upcoming is None

    @property
    def totals(self) -> list[int]:
        return [tally.total for tally in self.tallies]

    @property
    def winners(self) -> list[int]:
        if not self.finished or len(self.tallies) == 1:
            return []
        merits = [(tally.total, tally.won, -tally.lost) for tally in self.tallies]
        return [seat for seat, merit in enumerate(merits, 1) if merit == max(merits)]

    def contracts_of(self, seat: int) -> dict[str, list[int]]:
        """By contract: how many games the seat has won and lost."""
        games: dict[str, list[int]] = {}
        for deal in (row.scored for row in self.rows):
            if deal.declared and seat in (*deal.won, *deal.lost):
                games.setdefault(deal.declared, [0, 0])[seat in deal.lost] += 1
        return games

    @property
    def check(self) -> str:
        """`checked`, `unchecked` for final totals alone, or `to-check` where the table's sums differ."""
        if any(tally.mismatch for tally in self.tallies):
            return "to-check"
        return "checked" if all(tally.checked for tally in self.tallies) else "unchecked"

    def as_json(self, wording: Wording = ENGLISH) -> dict[str, object]:
        deals = [
            {
                "points": list(row.scored.points),
                **row.scored.details(),
                "explanation": row.scored.explanation.render(wording),
            }
            for row in self.rows
        ]
        return {
            "deals": deals,
            "totals": self.totals,
            **self.game.list_details(self.tallies),
            "finished": self.finished,
            "winners": self.winners,
            **({"check": self.check} if self.from_paper else {}),
        }
