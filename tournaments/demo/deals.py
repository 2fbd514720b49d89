"""Invented deals that could have happened."""

from random import Random
from typing import Any

from scorekeeper.engines.deals import Position
from scorekeeper.engines.game import Game
from scorekeeper.engines.options import Rules
from scorekeeper.engines.records import score_record
from scorekeeper.sheets.models import Sheet

Deal = dict[str, Any]

# Enough different deals for a table size, since playing each one out takes a while.
_PLAYED_DEALS = 30
_PATIENCE = 400


def skat_deal(position: Position, random: Random) -> Deal:
    """Roughly as at a club: one game in five is lost, one deal in twenty passed."""
    if random.random() < 0.05:
        return {"passed": True}
    contract = random.choices(
        ["diamonds", "hearts", "spades", "clubs", "grand", "null"], [11, 13, 17, 22, 30, 7]
    )[0]
    deal: Deal = {"declarer": random.choice(position.playing), "contract": contract}
    won = random.random() < 0.8
    if contract == "null":
        return deal | {"won": won}
    matadors = random.choices([1, 2, 3, 4, -1, -2, -3], [36, 20, 9, 3, 20, 9, 3])[0]
    points = round(random.triangular(61, 104, 66) if won else random.triangular(28, 60, 58))
    return (
        deal
        | {"matadors": matadors, "card_points": points}
        | ({"hand": True} if random.random() < 0.08 else {})
    )


def _played_deal(game: Game[Any], rules: Rules, position: Position, random: Random) -> Deal | None:
    """Played out by players who get rid of as many cards as they can, or None if it drags on."""
    play = game.start_play({"seed": random.randrange(2**31)}, position, rules)
    for _move in range(_PATIENCE):
        if play.turn is None:
            return play.outcome()
        moves = play.legal_moves()
        play = play.apply(max(random.choices(moves, k=4), key=lambda move: move.count(" ")))
    return None


class DealInventor:
    def __init__(self, random: Random) -> None:
        self.random = random
        self.played: dict[int, list[Deal]] = {}
        self.positions: dict[int, list[Position]] = {}

    def _skat_positions(self, sheet: Sheet) -> list[Position]:
        """The rotation alone says who plays, so passed deals give every position at once."""
        size = len(sheet.names)
        if size not in self.positions:
            blank = score_record(sheet.record_with({"deals": [{"passed": True}] * (sheet.length or 0)}))
            self.positions[size] = [row.position for row in blank.rows]
        return self.positions[size]

    def whole_list(self, sheet: Sheet) -> list[Deal]:
        if sheet.game == "skat":
            return [skat_deal(position, self.random) for position in self._skat_positions(sheet)]
        result = score_record(sheet.record)
        deals: list[Deal] = []
        while result.upcoming:
            pool = self.played.setdefault(result.upcoming.seats, [])
            while len(pool) < _PLAYED_DEALS:
                if deal := _played_deal(result.game, result.rules, result.upcoming, self.random):
                    pool.append(deal)
            deals.append(self.random.choice(pool))
            result = score_record(sheet.record_with({"deals": deals}))
        return deals
