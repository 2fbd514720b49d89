"""Where a recording stands: its moves played through the engine, at its place in the list."""

from collections.abc import Sequence
from typing import Any

from scorekeeper.base.errors import Conflict
from scorekeeper.engines.dealing import Dealing
from scorekeeper.engines.deals import Position
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.play import MAX_MOVES, Move, Offer, Play
from scorekeeper.engines.records import score_record
from scorekeeper.engines.results import Row
from scorekeeper.recording.models import Recording
from scorekeeper.sheets.models import Sheet


def _record_of(sheet: Sheet, deals: Sequence[object]) -> dict[str, Any]:
    return sheet.record_with({"deals": list(deals), "changes": sheet.contents.get("changes")})


def position_of(sheet: Sheet, number: int, dealer: int | None = None) -> Position:
    position = score_record(_record_of(sheet, sheet.deals[: number - 1]), next_dealer=dealer).upcoming
    if position is None:
        raise Conflict("list-over", _("The list ended with deal %(last)s.", last=number - 1), deal=number)
    return position


class Progress:
    """If the list has changed so that a stored move no longer fits, it and the later ones count as undone."""

    def __init__(self, sheet: Sheet, recording: Recording) -> None:
        self.sheet = sheet
        self.recording = recording
        # Earlier deals may have been taken back meanwhile.
        self.number = min(recording.number, sheet.deals_played + 1)
        self.position = position_of(sheet, self.number, recording.dealer)
        self.game = sheet.engine
        self.rules = self.game.read_rules(sheet.rules)
        self.pack = self.game.pack(self.rules)
        self.dealing = Dealing(self.game.packets(self.position, self.rules), self.pack, recording.dealer)
        self.given: dict[str, Any] = dict(recording.given)
        self.moves: list[Move] = []
        self._plays: list[Play] = [self.dealing if recording.typed else self._first_play()]
        self._typing_moves = 0
        self.undone: list[Move] = [*self.add_while_allowed(recording.moves), *recording.undone]

    def _first_play(self) -> Play:
        return self.game.start_deal(self.given, self.position, self.rules)

    @property
    def play(self) -> Play:
        return self._plays[-1]

    def add(self, move: Move) -> None:
        if len(self.moves) - self._typing_moves >= MAX_MOVES:
            raise RuleError("too-long", _("A deal can have %(limit)s moves at most.", limit=MAX_MOVES))
        play = self.play.apply(move)
        self.moves.append(move)
        if isinstance(play, Dealing) and play.turn is None:
            self.given["start"], self._typing_moves = play.outcome(), len(self.moves)
            play = self._first_play()
        self._plays.append(play)

    def add_while_allowed(self, moves: list[Move]) -> list[Move]:
        """Gives those that are left, from the first that is refused."""
        for index, move in enumerate(moves):
            try:
                self.add(move)
            except RuleError:
                return moves[index:]
        return []

    @property
    def can_redo(self) -> bool:
        return bool(self.undone) and self.play.allows(self.undone[0])

    def latest(self, count: int) -> list[tuple[int, Offer]]:
        """The last moves in words, newest first, each with the number of moves before it."""
        indexes = range(len(self.moves))[::-1][:count]
        return [(index, self._plays[index].offer(self.moves[index])) for index in indexes]

    def deal(self) -> dict[str, object]:
        """As a record holds it."""
        deal = {**self.given, "moves": self.moves[self._typing_moves :]}
        if self.position.dealer != position_of(self.sheet, self.number).dealer:
            deal["dealer"] = self.position.dealer
        return deal

    def row(self) -> Row | None:
        """What the deal is worth, once it is over. Refused if it denies what a reopened deal had added."""
        if self.play.turn is not None:
            return None
        deals = [*self.sheet.deals[: self.number - 1], self.deal()]
        return score_record(_record_of(self.sheet, deals)).rows[-1]

    @property
    def clashes(self) -> bool:
        """Whether someone has entered or changed this deal since the recording began."""
        standing = self.sheet.deals[self.number - 1 : self.number]
        return bool(standing) and standing[0] != self.recording.replaces
