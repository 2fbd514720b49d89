"""How the cards move in Seven Bridge. `play` checks a move before it comes here."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Self

from scorekeeper.engines.cards import Card
from scorekeeper.engines.hands import Hands, with_cards, without_cards
from scorekeeper.engines.rotation import clockwise_from
from scorekeeper.engines.seven_bridge.melds import Meld, Piece, card_of, cards_of, is_set, melds_in
from scorekeeper.engines.seven_bridge.rules import SevenBridgeRules
from scorekeeper.engines.stock import Stock


class Step(Enum):
    """What the table waits for."""

    TAKE = auto()
    # The discard is wanted for a run, but someone else could make a set of it.
    CONTEST = auto()
    PLAY = auto()
    OVER = auto()


@dataclass(frozen=True, slots=True)
class Laid:
    owner: int
    meld: Meld


@dataclass(frozen=True, slots=True, kw_only=True)
class SevenBridgeState:
    rules: SevenBridgeRules
    seats: tuple[int, ...]
    hands: Hands
    stock: Stock
    # Whose turn it is.
    seat: int
    step: Step = Step.TAKE
    melds: tuple[Laid, ...] = ()
    discards: tuple[Card, ...] = ()
    # Who made the last discard; None once a player has drawn instead of taking it.
    discarder: int | None = None
    # Who had melded before this turn, and so cannot go out in one.
    opened: frozenset[int] = frozenset()
    # In a contest: the run that waits, and the seats that have still to answer.
    wanted: Meld = ()
    rivals: tuple[int, ...] = ()

    @property
    def hand(self) -> tuple[Card, ...]:
        return self.hands[self.seat]

    @property
    def has_melded(self) -> bool:
        return any(laid.owner == self.seat for laid in self.melds)

    @property
    def winner(self) -> int | None:
        return None if self.hand else self.seat

    @property
    def open_discard(self) -> Card | None:
        """The last discard, until somebody has drawn or taken it."""
        waits = self.step in (Step.TAKE, Step.CONTEST) and self.discarder is not None
        return self.discards[-1] if waits else None

    def may_lay_down(self, count: int, held: int) -> bool:
        return count < held or not self.rules.final_discard

    def claims(self, seat: int) -> list[Meld]:
        """The melds for which this seat may take the last discard."""
        in_turn = seat == self.seat
        if self.discarder in (None, seat) or not (in_turn or self.rules.claim_out_of_turn):
            return []
        cards = (*self.hands[seat], self.discards[-1])
        return [
            meld
            for meld in melds_in(cards, self.rules.special_sevens)
            if cards[-1] in cards_of(meld)
            and (in_turn or is_set(meld))
            and self.may_lay_down(len(meld), len(cards))
        ]

    def others(self) -> tuple[int, ...]:
        """The other seats, in playing order."""
        return clockwise_from(self.seat, self.seats)[:-1]

    def draw(self, card: Card) -> Self:
        hands, stock = with_cards(self.hands, self.seat, [card]), self.stock.without([card])
        return replace(self, hands=hands, stock=stock, step=Step.PLAY, discarder=None)

    def claim(self, seat: int, meld: Meld) -> Self:
        """A set takes the discard at once. A run waits for those who could make a set."""
        if not is_set(meld) and (rivals := tuple(filter(self.claims, self.others()))):
            return replace(self, step=Step.CONTEST, wanted=meld, rivals=rivals)
        return self._take_discard(seat, meld)

    def waive(self, seat: int) -> Self:
        if rivals := tuple(rival for rival in self.rivals if rival != seat):
            return replace(self, rivals=rivals)
        return self._take_discard(self.seat, self.wanted)

    def _take_discard(self, seat: int, meld: Meld) -> Self:
        hands, discards = with_cards(self.hands, seat, self.discards[-1:]), self.discards[:-1]
        return replace(self, seat=seat, hands=hands, discards=discards, wanted=(), rivals=()).meld(meld)

    def meld(self, meld: Meld) -> Self:
        return self._lay_down(cards_of(meld), (*self.melds, Laid(self.seat, meld)))

    def lay_off(self, piece: Piece, index: int, longer: Meld) -> Self:
        melds = (*self.melds[:index], replace(self.melds[index], meld=longer), *self.melds[index + 1 :])
        return self._lay_down((card_of(piece),), melds)

    def _lay_down(self, cards: tuple[Card, ...], melds: tuple[Laid, ...]) -> Self:
        hands = without_cards(self.hands, self.seat, cards)
        return replace(self, hands=hands, melds=melds, step=Step.PLAY if hands[self.seat] else Step.OVER)

    def discard(self, card: Card) -> Self:
        hands = without_cards(self.hands, self.seat, [card])
        table = replace(self, hands=hands, discards=(*self.discards, card))
        if not table.hand or not self.stock.cards:
            return replace(table, step=Step.OVER)
        opened = frozenset(laid.owner for laid in self.melds)
        return replace(table, seat=self.others()[0], step=Step.TAKE, discarder=self.seat, opened=opened)
