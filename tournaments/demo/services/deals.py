"""Invented deals that could have happened."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from scorekeeper.engines.deals import Position
from scorekeeper.engines.game import Game
from scorekeeper.engines.options import Rules
from scorekeeper.engines.records import score_record
from scorekeeper.engines.results import Result
from scorekeeper.sheets.models import Sheet

Deal = dict[str, Any]

# Enough different deals for a table size, since playing each one out takes a while.
_PLAYED_DEALS = 30
_PATIENCE = 400


def _played_deal(game: Game[Any], rules: Rules, position: Position, random: Random) -> Deal | None:
    """Played out by players who get rid of as many cards as they can, or None if it drags on."""
    play = game.start_play({"seed": random.randrange(2**31)}, position, rules)
    for _move in range(_PATIENCE):
        if play.turn is None:
            return play.outcome()
        moves = play.legal_moves()
        play = play.apply(max(random.choices(moves, k=4), key=lambda move: move.count(" ")))
    return None


def _dealt_out(sheet: Sheet, next_deal: Callable[[Position], Deal]) -> Result:
    """Scores the list after each deal, since that may decide when it ends."""
    deals: list[Deal] = []
    while (result := score_record(sheet.record_with({"deals": deals}))).upcoming:
        deals.append(next_deal(result.upcoming))
    return result


class DealInventor:
    def __init__(self, random: Random) -> None:
        self.random = random
        self.played: dict[int, list[Deal]] = {}
        self.positions: dict[int, list[Position]] = {}

    def whole_list(self, sheet: Sheet) -> list[Deal]:
        invent, size = sheet.engine.invent_deal, len(sheet.names)
        if invent is None:
            return [dict(row.outcome) for row in _dealt_out(sheet, partial(self._played, sheet)).rows]
        if size not in self.positions:
            # A demo's lists have a set length, so one of each size shows who plays when in all of them.
            sample = _dealt_out(sheet, lambda position: invent(position, Random(0)))
            self.positions[size] = [row.position for row in sample.rows]
        return [invent(position, self.random) for position in self.positions[size]]

    def _played(self, sheet: Sheet, position: Position) -> Deal:
        pool = self.played.setdefault(position.seats, [])
        while len(pool) < _PLAYED_DEALS:
            if deal := _played_deal(
                sheet.engine, sheet.engine.read_rules(sheet.rules), position, self.random
            ):
                pool.append(deal)
        return self.random.choice(pool)
