"""Hands by seat, as records give them in the games where the first empty hand wins."""

from collections.abc import Collection, Mapping, Sequence

from scorekeeper.engines.cards import Card, CardName
from scorekeeper.engines.deals import Position
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import Fields, read_cards
from scorekeeper.engines.phrases import Seat
from scorekeeper.engines.phrases import gettext as _

Hands = Mapping[int, tuple[Card, ...]]


def read_hands(fields: Fields, position: Position, pack: Collection[Card]) -> Hands:
    """The field `hands`, in which no card may be held twice."""
    hands = {}
    holders: dict[Card, int] = {}
    for seat, raw in position.by_seat(fields, "hands").items():
        field = fields.path(f"hands.{seat}")
        hands[seat] = read_cards(raw, pack, _("Hand of %(player)s", player=Seat(seat)), field)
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
