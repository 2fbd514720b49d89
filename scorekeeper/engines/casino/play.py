"""A deal of Casino, move by move."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Self

from scorekeeper.engines.cards import Card
from scorekeeper.engines.casino import display
from scorekeeper.engines.casino.listing import MOST_PIECES_LISTED, list_turns
from scorekeeper.engines.casino.notation import Verb, read_move
from scorekeeper.engines.casino.piles import Pile
from scorekeeper.engines.casino.state import State
from scorekeeper.engines.casino.table import HIGHEST_VALUE, cards_of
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

    def zones_in_hindsight(self, end: Self) -> tuple[Zone, ...]:
        hands = map(end.state.hands_played, self.state.position.playing)
        return display.zones(replace(self.state, dealt=tuple(zip(*hands, strict=True))))

    def breaches(self) -> tuple[Text, ...]:
        return tuple(breach.text for breach in self.state.let_stand)

    def card_of(self, move: Move) -> Card | None:
        if self.state.halted_by:
            return None
        _seat, second, third = move.split(" ", 2)
        return third if second == Verb.TURNS else second

    def plainest_move(self, card: Card) -> Move:
        what = f"{Verb.TURNS} {card}" if self.state.turning_up else f"{card} {Verb.TRAILS}"
        return f"{self.turn or self.state.position.dealer} {what}"

    def usable_cards(self) -> tuple[Card, ...]:
        return cards_of(self.state.table)

    @property
    def lists_every_move(self) -> bool:
        return sum(piece.value > 0 for piece in self.state.table) <= MOST_PIECES_LISTED

    def ways(self, card: Card, using: Collection[Card] = ()) -> list[Move]:
        """One card of a build stands for all of it. The moves that use just these cards come first."""
        listed = self.moves_by_card().get(card, [])
        cards = cards_of(piece for piece in self.state.table if not set(piece.cards).isdisjoint(using))
        if self.turn is None or not cards:
            unlisted = self.turn and not self.lists_every_move and card in self.state.hand(self.turn).cards
            return listed if listed or unlisted else self._checked(self.plainest_move(card))
        verbs = (Verb.TAKES, *(f"{Verb.BUILDS} {value}" for value in range(1, HIGHEST_VALUE + 1)))
        attempts = [f"{self.turn} {card} {verb} {' '.join(cards)}" for verb in verbs]
        exact = [move for move in attempts if self.allows(move)]
        fuller = [move for move in listed if set(cards).issubset(move.split()) and move not in exact]
        return exact + fuller or self._checked(attempts[0])
