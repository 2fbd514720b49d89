"""Where every card of a deal is, and how a move changes that."""

from dataclasses import dataclass, replace
from typing import Self

from scorekeeper.engines.cards import PACK, Card, CardName
from scorekeeper.engines.casino.dealing import Hands, read_start
from scorekeeper.engines.casino.hindsight import Breach, Doubt, Turn, look_back
from scorekeeper.engines.casino.notation import Action, Verb
from scorekeeper.engines.casino.rules import CasinoRules, Side
from scorekeeper.engines.casino.table import HAND_SIZE, TURNED_UP, Hand, Piece, TablePieces, cards_of
from scorekeeper.engines.casino.turns import table_after
from scorekeeper.engines.deals import Position
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.hands import already_fallen, not_held
from scorekeeper.engines.notation import wrong_seat
from scorekeeper.engines.phrases import gettext as _

TURNS = len(PACK) - TURNED_UP


@dataclass(frozen=True, slots=True)
class Capture:
    """`cards` begins with the one from the hand."""

    seat: int
    cards: tuple[Card, ...]
    is_sweep: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class State:
    """`dealt` is None if the hands are unknown. `halted_by` are breaches that the table has yet to see."""

    rules: CasinoRules
    position: Position
    dealt: tuple[Hands, ...] | None = None
    table: TablePieces = ()
    played: tuple[Card, ...] = ()
    captures: tuple[Capture, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    halted_by: tuple[Breach, ...] = ()
    let_stand: tuple[Breach, ...] = ()

    @classmethod
    def begin(cls, start: object, position: Position, rules: CasinoRules) -> Self:
        if start is None:
            return cls(rules=rules, position=position)
        layout = read_start(start, position)
        table = tuple(map(Piece.loose, layout.table))
        return cls(rules=rules, position=position, dealt=layout.dealt, table=table)

    @property
    def turning_up(self) -> bool:
        return not self.played and len(self.table) < TURNED_UP

    @property
    def turn(self) -> int | None:
        if self.halted_by:
            return self.halted_by[0].seat
        if self.turning_up:
            return self.position.dealer
        playing = self.position.playing
        return playing[len(self.played) % len(playing)] if len(self.played) < TURNS else None

    @property
    def turns_a_hand(self) -> int:
        """How many cards are played before the dealer gives out more."""
        return HAND_SIZE * len(self.position.playing)

    @property
    def stock_size(self) -> int:
        return max(0, TURNS - (len(self.played) // self.turns_a_hand + 1) * self.turns_a_hand)

    def unseen(self) -> tuple[Card, ...]:
        seen = {*cards_of(self.table), *(card for capture in self.captures for card in capture.cards)}
        return tuple(card for card in PACK if card not in seen)

    def hand(self, seat: int) -> Hand:
        if len(self.played) == TURNS:
            return Hand(seat, (), 0, known=True)
        place, players = self.position.playing.index(seat), len(self.position.playing)
        number, turns = divmod(len(self.played), self.turns_a_hand)
        size = HAND_SIZE - len(range(place, turns, players))
        if self.dealt is None:
            return Hand(seat, self.unseen(), size, known=False)
        cards = tuple(card for card in self.dealt[number][place] if card not in self.played)
        return Hand(seat, cards, size, known=True)

    def hands_played(self, seat: int) -> list[tuple[Card, ...]]:
        """Each hand that the seat held, worked out from what it played."""
        cards = self.played[self.position.playing.index(seat) :: len(self.position.playing)]
        return [cards[first : first + HAND_SIZE] for first in range(0, len(cards), HAND_SIZE)]

    def pile(self, side: Side) -> tuple[Card, ...]:
        return tuple(card for capture in self.captures if capture.seat in side for card in capture.cards)

    def sweeps(self, side: Side) -> tuple[Card, ...]:
        """The cards that lie face up in the pile, one for each sweep."""
        return tuple(each.cards[0] for each in self.captures if each.is_sweep and each.seat in side)

    def is_sweep(self, action: Action) -> bool:
        return self.rules.is_sweep(cards_left=len(cards_of(self.table)) - len(action.using))

    def after(self, action: Action) -> Self:
        self._check_turn(action)
        if action.verb is Verb.PLAYS_ON:
            # The builder may hold no card for a build, so it no longer binds them.
            table = tuple(
                replace(each, owner=None) if each.owner == action.seat else each for each in self.table
            )
            return replace(self, table=table, halted_by=(), let_stand=self.let_stand + self.halted_by)
        hand = self.hand(action.seat)
        if action.card not in hand.cards:
            raise not_held(hand.seat, action.card) if hand.known else already_fallen(action.card)
        if action.verb is Verb.TURNS:
            return replace(self, table=(*self.table, Piece.loose(action.card)))
        state = self._after_card(action, hand)
        return state._cleared() if len(state.played) == TURNS else state

    def _check_turn(self, action: Action) -> None:
        if self.turn is None:
            raise RuleError("deal-over", _("The deal is over: all cards have been played."))
        if self.halted_by and action.verb is not Verb.PLAYS_ON:
            text = _("%(breach)s The table must first agree to play on.", breach=self.halted_by[0].text)
            raise RuleError("rule-broken", text)
        if action.verb is Verb.PLAYS_ON and not self.halted_by:
            raise RuleError("nothing-broken", _("No broken rule is holding up play."))
        if self.turning_up and action.verb is not Verb.TURNS:
            raise RuleError("table-first", _("Enter the four table cards before the first card is played."))
        if action.verb is Verb.TURNS and not self.turning_up:
            text = _(
                "%(card)s cannot be turned up: the four table cards are dealt.", card=CardName(action.card)
            )
            raise RuleError("table-dealt", text)
        if action.seat != self.turn:
            raise wrong_seat(action.seat, self.turn)

    def _after_card(self, action: Action, hand: Hand) -> Self:
        table = table_after(action, self.table, hand, self.rules)
        captures = self.captures
        if action.verb is Verb.TAKES:
            taken = (card for card in cards_of(self.table) if card in action.using)
            captures += (Capture(action.seat, (action.card, *taken), self.is_sweep(action)),)
        state = replace(self, table=table, played=(*self.played, action.card), captures=captures)
        if hand.known:
            return state
        turn = Turn(len(state.played), action, self.table, table, empties_hand=hand.size == 1)
        doubts, breaches = look_back(self.doubts, turn, self.rules)
        return replace(state, doubts=doubts, halted_by=breaches)

    def _cleared(self) -> Self:
        """What is left goes to the last capturer, or to the dealer if there was none, and is no sweep."""
        seat = self.captures[-1].seat if self.captures else self.position.dealer
        return replace(self, table=(), captures=(*self.captures, Capture(seat, cards_of(self.table), False)))
