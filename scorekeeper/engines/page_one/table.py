"""How the cards move in the Page One family. `play` checks a move before it comes here."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import chain
from typing import Self

from scorekeeper.engines.cards import JOKER, RANKS, Card
from scorekeeper.engines.hands import Hands, with_cards, without_cards
from scorekeeper.engines.rotation import clockwise_from
from scorekeeper.engines.stock import Stock

PENALTY = 5


@dataclass(frozen=True, slots=True, kw_only=True)
class Variant:
    """`calls` maps the size of a hand to the call that goes with playing from it."""

    calls: Mapping[int, str]
    reshuffles: bool = False
    picks_up_all: bool = True
    plays_to_last: bool = False


class Step(Enum):
    """What the table waits for."""

    LEADER = auto()
    PLAY = auto()
    DRAW = auto()
    SHUFFLE = auto()
    PICK_UP = auto()
    OVER = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class PageOneState:
    variant: Variant
    seats: tuple[int, ...]
    hands: Hands
    stock: Stock
    # Who must act; 0 until the first leader is settled.
    seat: int = 0
    trick: tuple[tuple[int, Card], ...] = ()
    old_tricks: tuple[tuple[Card, ...], ...] = ()
    # Cards still to be drawn for a missed call.
    penalty: int = 0
    # Who began to draw with the joker alone goes on until the suit comes.
    joker_barred: bool = False
    out: tuple[int, ...] = ()

    @property
    def step(self) -> Step:
        if not self.seat:
            return Step.LEADER
        if self._over:
            return Step.OVER
        if not self.penalty and self.playable:
            return Step.PLAY
        if self.stock.cards:
            return Step.DRAW
        return Step.SHUFFLE if self._can_reshuffle else Step.PICK_UP

    @property
    def _over(self) -> bool:
        return len(self.out) == (len(self.seats) - 1 if self.variant.plays_to_last else 1)

    @property
    def _can_reshuffle(self) -> bool:
        return self.variant.reshuffles and bool(self.old_tricks)

    @property
    def hand(self) -> tuple[Card, ...]:
        return self.hands[self.seat]

    @property
    def trick_cards(self) -> tuple[Card, ...]:
        return tuple(card for _seat, card in self.trick)

    @property
    def played(self) -> tuple[Card, ...]:
        """The cards of finished tricks."""
        return tuple(chain.from_iterable(self.old_tricks))

    @property
    def suit(self) -> str | None:
        """The suit to follow. After a led joker the next card sets it."""
        return next((card[0] for _seat, card in self.trick if card != JOKER), None)

    @property
    def playable(self) -> tuple[Card, ...]:
        suit, joker_may = self.suit, len(self.hand) > 1 and not self.joker_barred
        return tuple(card for card in self.hand if (joker_may if card == JOKER else suit in (None, card[0])))

    @property
    def call(self) -> str | None:
        """The call that goes with the next card."""
        return self.variant.calls.get(len(self.hand))

    @property
    def cards_due(self) -> tuple[Card, ...]:
        """All that the player must draw from a stock whose order is known."""
        cards, suit = self.stock.cards, self.suit
        if self.penalty or suit is None:
            return cards[: self.penalty or 1]
        following = (count for count, card in enumerate(cards, 1) if card == JOKER or card[0] == suit)
        return cards[: next(following, None)]

    @property
    def finishing_order(self) -> list[int]:
        return [*self.out, *(seat for seat in self.seats if seat not in self.out)]

    def settle_leader(self, seat: int) -> Self:
        return replace(self, seat=seat)

    def play(self, card: Card, *, missed_call: bool) -> Self:
        return replace(
            self,
            hands=without_cards(self.hands, self.seat, [card]),
            trick=(*self.trick, (self.seat, card)),
            penalty=PENALTY if missed_call else 0,
            joker_barred=False,
        )._end_turn()

    def draw(self, cards: Sequence[Card]) -> Self:
        table = replace(self, hands=with_cards(self.hands, self.seat, cards), stock=self.stock.without(cards))
        if self.penalty:
            return replace(table, penalty=self.penalty - len(cards))._end_turn()
        return replace(table, joker_barred=self.suit is not None and JOKER in self.hand)

    def shuffle(self) -> Self:
        return replace(self, stock=Stock.in_unknown_order(self.played), old_tricks=())

    @property
    def _nobody_can_ever_follow(self) -> bool:
        """The last few cards are all of different suits, so single tricks would be handed round for ever."""
        cards = [*self.trick_cards, *chain.from_iterable(self.hands.values())]
        return JOKER not in cards and len({card[0] for card in cards}) == len(cards)

    @property
    def _tricks_left_lying(self) -> int:
        """How many finished tricks stay on the table when a player picks up."""
        if self.variant.picks_up_all or self._nobody_can_ever_follow:
            return 0
        # A leader with the joker alone has no trick yet, so takes the one just won.
        return len(self.old_tricks) - (0 if self.trick else 1)

    @property
    def cards_to_pick_up(self) -> tuple[Card, ...]:
        return (*chain.from_iterable(self.old_tricks[self._tricks_left_lying :]), *self.trick_cards)

    def pick_up(self) -> Self:
        return replace(
            self,
            hands=with_cards(self.hands, self.seat, self.cards_to_pick_up),
            trick=(),
            old_tricks=self.old_tricks[: self._tricks_left_lying],
            joker_barred=False,
        )

    def _end_turn(self) -> Self:
        if self.penalty and (self.stock.cards or self._can_reshuffle):
            return self
        table = replace(self, penalty=0, out=self.out if self.hand else (*self.out, self.seat))
        return table if table._over else table._pass_on()

    def _still_in_after(self, seat: int) -> list[int]:
        return [other for other in clockwise_from(seat, self.seats) if other not in self.out]

    def _pass_on(self) -> Self:
        in_trick = dict(self.trick)
        for seat in self._still_in_after(self.seat):
            if seat not in in_trick:
                return replace(self, seat=seat)
        winner = max(in_trick, key=lambda seat: _strength(in_trick[seat]))
        leader = self._still_in_after(winner)[0] if winner in self.out else winner
        return replace(self, seat=leader, trick=(), old_tricks=(*self.old_tricks, self.trick_cards))


def _strength(card: Card) -> int:
    """Everyone follows suit, so only the rank counts."""
    return len(RANKS) if card == JOKER else RANKS.index(card[1])
