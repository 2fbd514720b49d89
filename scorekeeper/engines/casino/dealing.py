"""The `start` of a deal: a seed, or the cards as they lay."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from scorekeeper.engines.cards import PACK, Card, card_names
from scorekeeper.engines.casino.table import HAND_SIZE, TURNED_UP
from scorekeeper.engines.deals import Position
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import Fields, read_cards
from scorekeeper.engines.hands import read_packet
from scorekeeper.engines.phrases import Seat, Text
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.stock import shuffled_by_seed

_LABELS: Mapping[str, Text] = {
    "seed": _("Shuffle number"),
    "hands": _("Hands"),
    "table": _("Table cards"),
    "stock": _("Stock"),
}

# A hand for each player, from the dealer's left.
Hands = tuple[tuple[Card, ...], ...]


@dataclass(frozen=True, slots=True)
class Layout:
    """The cards turned up, and the hands of each time that the dealer gives out cards."""

    table: tuple[Card, ...]
    dealt: tuple[Hands, ...]


def read_start(start: object, position: Position) -> Layout:
    fields = Fields(start, _LABELS, "start")
    players = len(position.playing)
    if "seed" in fields:
        pack = shuffled_by_seed(fields, PACK)
        first = players * HAND_SIZE
        table = tuple(pack[first : first + TURNED_UP])
        return Layout(table, _deal_out(pack[:first] + pack[first + TURNED_UP :], players))
    written = position.by_seat(fields, "hands")
    hands = tuple(
        read_packet(written[seat], PACK, HAND_SIZE, Seat(seat), f"start.hands.{seat}")
        for seat in position.playing
    )
    table = read_packet(fields.required("table"), PACK, TURNED_UP, _LABELS["table"], "start.table")
    stock = read_cards(fields.required("stock"), PACK, _LABELS["stock"], "start.stock")
    together = read_cards(
        [*(card for hand in hands for card in hand), *table, *stock], PACK, _("Cards"), "start"
    )
    if missing := [card for card in PACK if card not in together]:
        text = _("The pack is not complete without %(cards)s.", cards=card_names(missing))
        raise RuleError("cards-missing", text, "start.stock")
    return Layout(table, (hands, *_deal_out(stock, players)))


def _deal_out(stock: Sequence[Card], players: int) -> tuple[Hands, ...]:
    """Two cards at a time, twice round the table, until the stock is gone."""
    twos = [tuple(stock[index : index + 2]) for index in range(0, len(stock), 2)]
    return tuple(
        tuple(twos[first + player] + twos[first + players + player] for player in range(players))
        for first in range(0, len(twos), 2 * players)
    )
