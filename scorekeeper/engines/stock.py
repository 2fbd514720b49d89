"""The cards as they are dealt: hands, and a stock whose order may be unknown."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from scorekeeper.engines.cards import Card, CardName, card_names, shuffled
from scorekeeper.engines.deals import Position
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import Fields, read_cards
from scorekeeper.engines.hands import Hands, in_order, read_hands
from scorekeeper.engines.phrases import Seat
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.play import Move, Offer, Zone

MAX_SEED = 2**64 - 1

_START_LABELS = {"seed": _("Shuffle number"), "hands": _("Hands"), "stock": _("Stock")}


@dataclass(frozen=True, slots=True)
class Stock:
    """Which cards it holds is always known. If `ordered`, so is their order, top first."""

    cards: tuple[Card, ...]
    ordered: bool

    @classmethod
    def in_unknown_order(cls, cards: Iterable[Card]) -> Self:
        return cls(in_order(cards), ordered=False)

    def without(self, cards: Collection[Card]) -> Self:
        return replace(self, cards=tuple(card for card in self.cards if card not in cards))

    def draw_moves(self, seat: int) -> list[Move]:
        return [f"{seat} draw"] if self.ordered else [f"{seat} draw {card}" for card in self.cards]

    def check_draw(self, named: Card | None) -> None:
        """A draw names its card just when the order is unknown."""
        if named is None:
            if not self.ordered:
                text = _("The order of the stock is not known, so say which card was drawn.")
                raise RuleError("name-the-card", text)
        elif self.ordered:
            text = _(
                "The order of the stock is known, with %(card)s on top, so a draw names no card.",
                card=CardName(self.cards[0]),
            )
            raise RuleError("stock-known", text)
        elif named not in self.cards:
            text = _("%(card)s cannot be drawn: it is not in the stock.", card=CardName(named))
            raise RuleError("not-in-stock", text)

    def offer_draw(self, move: Move, seat: int, cards: Sequence[Card]) -> Offer:
        label = _("draws %(cards)s", cards=card_names(cards))
        if self.ordered:
            return Offer(move, seat, label, group=_("Stock"))
        return Offer(move, seat, label, card=cards[0])

    def zone(self, *, laying_out: bool) -> Zone:
        """A known order shows until play begins, so that the table can stack its cards to match."""
        if self.ordered and laying_out:
            return Zone(_("Stock, top card first"), self.cards)
        return Zone(_("Stock"), face_down=len(self.cards))


def shuffled_by_seed(start: Fields, pack: Sequence[Card]) -> list[Card]:
    if start.values.keys() != {"seed"}:
        text = _("Either the app shuffles or the cards are typed in, not both.")
        raise RuleError("seed-and-cards", text, "start.seed")
    return shuffled(pack, Random(start.number("seed", 0, MAX_SEED)))


def read_start(start: object, position: Position, pack: Sequence[Card], size: int) -> tuple[Hands, Stock]:
    """A `seed`, or `hands` of `size` cards with or without the `stock`."""
    fields = Fields({} if start is None else start, _START_LABELS, "start")
    if "seed" in fields:
        return _deal(shuffled_by_seed(fields, pack), position.playing, size)
    if "hands" not in fields:
        text = _("To record this game card by card, type in the hands or let the app shuffle.")
        raise RuleError("missing", text, "start")
    hands = {seat: in_order(hand) for seat, hand in read_hands(fields, position, pack).items()}
    for seat, hand in hands.items():
        if len(hand) != size:
            text = _(
                "Each player is dealt %(size)s cards, but %(player)s has %(count)s.",
                size=size,
                player=Seat(seat),
                count=len(hand),
            )
            raise RuleError("hand-size", text, f"start.hands.{seat}")
    rest = set(pack).difference(*hands.values())
    return hands, _read_stock(fields, pack, rest) if "stock" in fields else Stock.in_unknown_order(rest)


def _deal(cards: Sequence[Card], seats: Sequence[int], size: int) -> tuple[Hands, Stock]:
    dealt = size * len(seats)
    hands = {seat: in_order(cards[index : dealt : len(seats)]) for index, seat in enumerate(seats)}
    return hands, Stock(tuple(cards[dealt:]), ordered=True)


def _read_stock(fields: Fields, pack: Sequence[Card], rest: set[Card]) -> Stock:
    field = fields.path("stock")
    cards = read_cards(fields.required("stock"), pack, fields.labels["stock"], field)
    for card in cards:
        if card not in rest:
            text = _("%(card)s is in a hand and in the stock; the pack holds it once.", card=CardName(card))
            raise RuleError("card-twice", text, field)
    if lacking := in_order(rest.difference(cards)):
        text = _(
            "The stock must hold every card that was not dealt. It lacks %(cards)s.",
            cards=card_names(lacking),
        )
        raise RuleError("cards-missing", text, field)
    return Stock(cards, ordered=True)
