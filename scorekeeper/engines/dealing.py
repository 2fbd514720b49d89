"""Typing a deal in, one card at a time. It is a play of its own, so that it is shown and undone alike."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from scorekeeper.engines.cards import Card, CardName
from scorekeeper.engines.deals import Packet
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.hands import write_hands
from scorekeeper.engines.notation import deal_over, out_of_turn
from scorekeeper.engines.phrases import Text
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.play import Move, Offer, Play, Zone


@dataclass(frozen=True, slots=True)
class Dealing(Play):
    """A move is `2 gets SA` for a hand, or the dealer's `1 lays SA`. The outcome is the deal's `start`."""

    packets: Sequence[Packet]
    pack: Sequence[Card]
    dealer: int
    cards: tuple[Card, ...] = ()

    def _filled(self) -> list[tuple[Packet, tuple[Card, ...]]]:
        filled, rest = [], self.cards
        for packet in self.packets:
            filled.append((packet, rest[: packet.size]))
            rest = rest[packet.size :]
        return filled

    def _unfilled(self) -> list[tuple[Packet, tuple[Card, ...]]]:
        return [(packet, cards) for packet, cards in self._filled() if len(cards) < packet.size]

    def _move(self, packet: Packet, card: Card) -> Move:
        return f"{packet.seat} gets {card}" if packet.seat else f"{self.dealer} lays {card}"

    @property
    def turn(self) -> int | None:
        return next((packet.seat or self.dealer for packet, _cards in self._unfilled()), None)

    def plainest_move(self, card: Card) -> Move:
        return self._move(self._unfilled()[0][0], card)

    def legal_moves(self) -> tuple[Move, ...]:
        return tuple(self.plainest_move(card) for card in self.pack if self.turn and card not in self.cards)

    def apply(self, move: Move) -> Self:
        if self.turn is None:
            raise deal_over()
        card = move[-2:]
        if card not in self.pack or move != self.plainest_move(card):
            raise out_of_turn(self.prompt())
        if card in self.cards:
            text = _("%(card)s is there twice; the pack holds it once.", card=CardName(card))
            raise RuleError("card-twice", text)
        return replace(self, cards=(*self.cards, card))

    def outcome(self) -> dict[str, object]:
        hands = {packet.seat: cards for packet, cards in self._filled() if packet.seat}
        others = {packet.field: list(cards) for packet, cards in self._filled() if not packet.seat}
        return {"hands": write_hands(hands), **others}

    def moves_for(self, start: Mapping[str, Any]) -> list[Move]:
        """The moves that type in a sound `start`; none if it holds anything else, such as a seed."""
        if start.keys() != {packet.field for packet in self.packets}:
            return []
        return [
            self._move(packet, card)
            for packet in self.packets
            for card in (start[packet.field][packet.seat - 1] if packet.seat else start[packet.field])
        ]

    def prompt(self) -> Text:
        packet, cards = self._unfilled()[0]
        return _(
            "%(packet)s: tap card %(number)s of %(size)s.",
            packet=packet.title,
            number=len(cards) + 1,
            size=packet.size,
        )

    def zones(self) -> tuple[Zone, ...]:
        return tuple(Zone(packet.title, cards, packet.size - len(cards)) for packet, cards in self._filled())

    def offer(self, move: Move) -> Offer:
        seat, verb, card = move.split()
        if verb == "gets":
            return Offer(move, int(seat), _("is dealt %(card)s", card=CardName(card)), card)
        return Offer(move, int(seat), _("lays out %(card)s", card=CardName(card)), card)
