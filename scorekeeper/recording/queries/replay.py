"""One moment of a recorded deal."""

from scorekeeper.engines.play import Move, Offer
from scorekeeper.engines.results import Result


class Replay:
    """Deal `number` of a list after `step` of its moves."""

    def __init__(self, result: Result, number: int, step: int) -> None:
        self.row = result.rows[number - 1]
        moves = self.row.outcome["moves"]
        assert isinstance(moves, list)
        self.length = len(moves)
        self.step = min(step, self.length)
        self.previous, self.next = max(self.step - 1, 0), min(self.step + 1, self.length)
        play = result.game.start_deal(self.row.outcome, self.row.position, result.rules)
        self.last: Offer | None = None
        if self.step:
            last: Move = moves[self.step - 1]
            play = play.after(moves[: self.step - 1])
            self.last, play = play.offer(last), play.apply(last)
        self.zones = play.zones_in_hindsight(play.after(moves[self.step :]))
        self.ending = play.prompt() if play.turn is None else None
