"""The three players, and their cards where those are known."""

from dataclasses import dataclass, replace

from scorekeeper.engines.cards import Card
from scorekeeper.engines.deals import Position
from scorekeeper.engines.fields import Fields, read_cards
from scorekeeper.engines.hands import hand_title, read_packet
from scorekeeper.engines.phrases import Seat
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.play import Zone
from scorekeeper.engines.skat.pack import CARD_POINTS, HAND_SIZE, RANKINGS, SKAT_PACK, SKAT_SIZE
from scorekeeper.engines.stock import shuffled_by_seed

_START_LABELS = {"seed": _("Shuffle number"), "hands": _("Hands"), "skat": _("Skat")}

Cards = tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class SkatSetup:
    """`hands` follow `playing`, from forehand on. There are none in a deal recorded as the cards fall."""

    seats: int
    playing: tuple[int, ...]
    pub: bool
    hands: tuple[Cards, ...] = ()
    skat: Cards = ()
    plain_forfeit: bool = False

    def hand(self, seat: int) -> Cards:
        return self.hands[self.playing.index(seat)] if self.hands else ()

    def clockwise(self, first: int) -> tuple[int, ...]:
        index = self.playing.index(first)
        return self.playing[index:] + self.playing[:index]

    def after_taking_skat(self, seat: int) -> "SkatSetup":
        return self._with(seat, self.hand(seat) + self.skat, ())

    def after_discard(self, seat: int, card: Card) -> "SkatSetup":
        return self._with(seat, tuple(held for held in self.hand(seat) if held != card), (*self.skat, card))

    def _with(self, seat: int, hand: Cards, skat: Cards) -> "SkatSetup":
        index = self.playing.index(seat)
        hands = (*self.hands[:index], hand, *self.hands[index + 1 :])
        return replace(self, hands=hands, skat=skat)

    def zones(self) -> tuple[Zone, ...]:
        if not self.hands:
            return ()
        hands = (hand_zone(seat, RANKINGS["grand"].sorted(self.hand(seat))) for seat in self.playing)
        return (*hands, skat_zone(self.skat))


def hand_zone(seat: int, cards: Cards, face_down: int = 0) -> Zone:
    return Zone(hand_title(seat), cards, face_down, seat)


def skat_zone(cards: Cards, face_down: int = 0) -> Zone:
    return Zone(_START_LABELS["skat"], cards, face_down)


def read_table(start: object, position: Position, *, pub: bool) -> SkatSetup:
    if start is None:
        return SkatSetup(position.seats, position.playing, pub)
    fields = Fields(start, _START_LABELS, "start")
    if "seed" in fields:
        cards = tuple(shuffled_by_seed(fields, SKAT_PACK))
    else:
        hands = position.by_seat(fields, "hands")
        cards = ()
        for seat in position.playing:
            cards += read_packet(hands[seat], CARD_POINTS, HAND_SIZE, Seat(seat), f"start.hands.{seat}")
        cards += read_packet(
            fields.required("skat"), CARD_POINTS, SKAT_SIZE, fields.labels["skat"], "start.skat"
        )
        if len(set(cards)) < len(cards):
            read_cards(cards, CARD_POINTS, fields.labels["hands"], "start.hands")
    *dealt, skat = packets(cards)
    return SkatSetup(position.seats, position.playing, pub, tuple(dealt), skat)


def packets(cards: Cards) -> list[Cards]:
    """A whole pack as the three hands and the skat."""
    return [cards[first : first + HAND_SIZE] for first in range(0, len(cards), HAND_SIZE)]
