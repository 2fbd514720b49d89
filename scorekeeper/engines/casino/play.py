"""A deal of Casino, move by move."""

from dataclasses import dataclass, replace
from typing import Self

from scorekeeper.engines.casino import display
from scorekeeper.engines.casino.listing import list_turns
from scorekeeper.engines.casino.notation import Verb, read_move
from scorekeeper.engines.casino.piles import Pile
from scorekeeper.engines.casino.state import State
from scorekeeper.engines.phrases import Text
from scorekeeper.engines.play import Move, Offer, Play, Zone


@dataclass(frozen=True, slots=True)
class CasinoPlay(Play):
    state: State

    @property
    def turn(self) -> int | None:
        return self.state.turn

    def legal_moves(self) -> tuple[Move, ...]:
        """Complete up to twelve number cards and builds on the table. Past that, `apply` takes more."""
        state, seat = self.state, self.turn
        if seat is None:
            return ()
        if state.halted_by:
            return (f"{seat} {Verb.PLAYS_ON}",)
        if state.turning_up:
            return tuple(f"{seat} {Verb.TURNS} {card}" for card in state.unseen())
        return list_turns(state.table, state.hand(seat), state.rules)

    def apply(self, move: Move) -> Self:
        """The table cards of a move may be named in any order."""
        return replace(self, state=self.state.after(read_move(move)))

    def outcome(self) -> dict[str, object]:
        state = self.state
        piles = {
            side[0]: Pile.counted(state.pile(side), len(state.sweeps(side))).as_json()
            for side in state.rules.sides(state.position)
        }
        return {"piles": [piles.get(seat) for seat in range(1, max(piles) + 1)]}

    def prompt(self) -> Text:
        return display.prompt(self.state)

    def zones(self) -> tuple[Zone, ...]:
        return display.zones(self.state)

    def offer(self, move: Move) -> Offer:
        return display.offer(self.state, move, read_move(move))
