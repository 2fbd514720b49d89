"""Seven Bridge's presets and options."""

from dataclasses import dataclass

from scorekeeper.engines.cards import JOKER, PACK, Card
from scorekeeper.engines.options import Choice, Flag, Number, Preset, Rules
from scorekeeper.engines.phrases import gettext as _

HAND_SIZE = 7

PRESETS = {
    "standard": Preset(_("Standard")),
    "gamepack": Preset(_("Gamepack card values"), {"values": "gamepack"}),
}

_TABLES = {
    "standard": {rank: int(rank) for rank in "23456789"} | dict.fromkeys("TJQKA", 10),
    "gamepack": dict.fromkeys("23456789", 5) | dict.fromkeys("TJQK", 10) | {"A": 15},
}


@dataclass(frozen=True, kw_only=True)
class SevenBridgeRules(Rules):
    values: str = Choice(
        _("Card values"),
        _("What the cards left in a hand are worth."),
        {
            "standard": _("ace and courts 10, the rest at face value"),
            "gamepack": _("ace 15, courts and tens 10, the rest 5"),
        },
    ).default("standard")
    sevens: str = Choice(
        _("Sevens"),
        _("A seven melds alone or with one other card, but multiplies a hand that is caught with it."),
        {
            "linear": _("one seven × 2, two × 4, three × 6, four × 8"),
            "doubling": _("one seven × 2, two × 4, three × 8, four × 16"),
            "off": _("sevens are ordinary cards"),
        },
    ).default("linear")
    joker: bool = Flag(
        _("Joker"), _("A joker stands for any card. It is worth 0, but a hand caught with it counts × 5.")
    ).default(False)
    in_one: int = Number(
        _("Out in one"),
        _("Going out with the whole hand at once multiplies the deal by this. 1 gives no bonus."),
        1,
        10,
    ).default(2)
    liability: bool = Flag(
        _("The discarder pays"), _("If the winner went out on a discard, its discarder pays for everyone.")
    ).default(False)
    claim_out_of_turn: bool = Flag(
        _("Claims out of turn"), _("Anyone may take the last discard for a set of one rank, ahead of a run.")
    ).default(True)
    final_discard: bool = Flag(
        _("Final discard"), _("To go out, a player must keep a last card and discard it.")
    ).default(True)

    @property
    def pack(self) -> tuple[Card, ...]:
        return (*PACK, JOKER) if self.joker else PACK

    @property
    def special_sevens(self) -> bool:
        return self.sevens != "off"

    def value_of(self, card: Card) -> int:
        return 0 if card == JOKER else _TABLES[self.values][card[1]]
