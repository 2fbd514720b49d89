"""The options of the Page One family."""

from collections.abc import Mapping
from dataclasses import dataclass

from scorekeeper.engines.cards import JOKER, PACK, RANK_LABELS, Card
from scorekeeper.engines.options import CardValues, Choice, Number, Rules
from scorekeeper.engines.phrases import gettext as _

FULL_PACK = (*PACK, JOKER)

_TABLES = {
    "cards": dict.fromkeys(RANK_LABELS, 1),
    "pips": {rank: int(rank) for rank in "23456789"} | dict.fromkeys("TJQK", 10) | {"A": 11, JOKER: 20},
}


@dataclass(frozen=True, kw_only=True)
class FamilyRules(Rules):
    hand_size: int = Number(
        _("Cards each"), _("How many cards each player is dealt. Bigger hands seat fewer players."), 4, 10
    ).default(4)


@dataclass(frozen=True, kw_only=True)
class PageOneRules(FamilyRules):
    values: str | Mapping[str, int] = CardValues(
        _("Card values"),
        _("What the cards left in a hand are worth. A club can also give each rank its own value."),
        {
            "cards": _("1 point a card"),
            "pips": _("2 to 10 at face value, courts 10, ace 11, joker 20"),
        },
        suggested=_TABLES["pips"],
    ).default("cards")
    payment: str = Choice(
        _("Payment"),
        _("Who is written the value of the hands that are left."),
        {
            "winner": _("the winner gets them all"),
            "zero-sum": _("the winner gets them all, and each loser pays their own"),
            "penalty": _("each loser pays their own, and the winner gets nothing"),
        },
    ).default("winner")
    pick_up: str = Choice(
        _("Empty stock"),
        _("What a player picks up who must draw when the stock is empty."),
        {"all": _("all the played cards"), "trick": _("only the cards of this trick")},
    ).default("all")

    def value_of(self, card: Card) -> int:
        table = _TABLES[self.values] if isinstance(self.values, str) else self.values
        return table[card if card == JOKER else card[1]]
