"""Hands by seat: reading, showing and changing them."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from scorekeeper.engines.cards import JOKER, PACK, Card, CardName
from scorekeeper.engines.deals import Position
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import Fields, read_cards
from scorekeeper.engines.phrases import Seat, Text
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.play import Zone

Hands = Mapping[int, tuple[Card, ...]]

_PLACES = {card: place for place, card in enumerate((*PACK, JOKER))}


def read_hands(fields: Fields, position: Position, pack: Collection[Card]) -> Hands:
    """The field `hands`, in which no card may be held twice."""
    hands = {}
    holders: dict[Card, int] = {}
    for seat, raw in position.by_seat(fields, "hands").items():
        field = fields.path(f"hands.{seat}")
        hands[seat] = read_cards(raw, pack, hand_title(seat), field)
        for card in hands[seat]:
            if holders.setdefault(card, seat) != seat:
                text = _(
                    "%(first)s and %(second)s both hold %(card)s; the pack holds it once.",
                    first=Seat(holders[card]),
                    second=Seat(seat),
                    card=CardName(card),
                )
                raise RuleError("card-twice", text, field)
    return hands


def read_packet(
    value: object, pack: Collection[Card], size: int, label: Text, field: str
) -> tuple[Card, ...]:
    """Cards that are dealt together, such as a hand or the skat."""
    cards = read_cards(value, pack, label, field)
    if len(cards) != size:
        text = _(
            "%(label)s: %(size)s cards are dealt, not %(given)s.", label=label, size=size, given=len(cards)
        )
        raise RuleError("hand-size", text, field)
    return cards


def write_hands(hands: Hands) -> list[Sequence[Card] | None]:
    return [list(hands[seat]) if seat in hands else None for seat in range(1, max(hands) + 1)]


def seat_that_is_out(counts: Mapping[int, int], field: str) -> int:
    """The one seat with no cards left."""
    out = [seat for seat, count in counts.items() if count == 0]
    if not out:
        raise RuleError("nobody-out", _("Nobody is out: the winner's hand must be empty."), field)
    if len(out) > 1:
        text = _(
            "%(first)s and %(second)s both have no cards, but the deal ends when the first player is out.",
            first=Seat(out[0]),
            second=Seat(out[1]),
        )
        raise RuleError("several-out", text, f"{field}.{out[1]}")
    return out[0]


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """By suit and rank, with the joker last, as a hand is shown."""
    return tuple(sorted(cards, key=_PLACES.__getitem__))


def hand_zones(hands: Hands) -> list[Zone]:
    return [Zone(hand_title(seat), hands[seat], seat=seat) for seat in sorted(hands)]


def hand_title(seat: int) -> Text:
    return _("Hand of %(player)s", player=Seat(seat))


def check_held(hands: Hands, seat: int, card: Card) -> None:
    if card not in hands[seat]:
        raise not_held(seat, card)


def not_held(seat: int, card: Card) -> RuleError:
    text = _("%(player)s does not hold %(card)s.", player=Seat(seat), card=CardName(card))
    return RuleError("not-in-hand", text)


def already_fallen(card: Card) -> RuleError:
    return RuleError("card-twice", _("%(card)s has already fallen in this deal.", card=CardName(card)))


def with_cards(hands: Hands, seat: int, cards: Iterable[Card]) -> Hands:
    return {**hands, seat: in_order((*hands[seat], *cards))}


def without_cards(hands: Hands, seat: int, cards: Collection[Card]) -> Hands:
    return {**hands, seat: tuple(card for card in hands[seat] if card not in cards)}
