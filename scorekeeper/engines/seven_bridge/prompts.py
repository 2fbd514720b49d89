"""What a Seven Bridge table is told to do next."""

from scorekeeper.engines.cards import CardName
from scorekeeper.engines.phrases import Seat, Text, joined
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.seven_bridge.melds import meld_name
from scorekeeper.engines.seven_bridge.table import SevenBridgeState, Step


def prompt(table: SevenBridgeState) -> Text:
    player = Seat(table.seat)
    match table.step:
        case Step.TAKE:
            return joined(_ways_to_take(table), " ")
        case Step.CONTEST:
            return _(
                "%(player)s wants %(card)s for %(meld)s, but a set comes first. Does %(rival)s take it?",
                player=player,
                card=CardName(table.discards[-1]),
                meld=meld_name(table.wanted),
                rival=Seat(table.rivals[0]),
            )
        case Step.PLAY if table.has_melded:
            return _("%(player)s may meld or lay off, and then discards.", player=player)
        case Step.PLAY:
            return _("%(player)s may meld, and then discards.", player=player)
    if table.winner is None:
        return _("The stock ran out, so the deal is drawn.")
    if table.winner in table.opened:
        return _("%(player)s is out and wins the deal.", player=player)
    return _("%(player)s is out in one and wins the deal.", player=player)


def _ways_to_take(table: SevenBridgeState) -> list[Text]:
    player = Seat(table.seat)
    if not table.discards and table.stock.ordered:
        return [_("Lay the cards out as shown. Then %(player)s draws.", player=player)]
    if table.claims(table.seat):
        card = CardName(table.discards[-1])
        sentences: list[Text] = [
            _("%(player)s draws, or takes %(card)s to meld it.", player=player, card=card)
        ]
    else:
        sentences = [_("%(player)s draws.", player=player)]
    sentences += [
        _(
            "%(player)s may first take %(card)s for a set.",
            player=Seat(seat),
            card=CardName(table.discards[-1]),
        )
        for seat in filter(table.claims, table.others())
    ]
    return sentences if table.stock.ordered else [*sentences, _("Which card was drawn?")]
