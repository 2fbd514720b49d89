"""What a Page One table is told to do next."""

from scorekeeper.engines.cards import JOKER, SuitName
from scorekeeper.engines.page_one.table import PageOneState, Step
from scorekeeper.engines.phrases import Seat, Text, joined, ngettext, pgettext
from scorekeeper.engines.phrases import gettext as _

CALLS = {
    "page-one": pgettext("call", "Page One"),
    "stop": pgettext("call", "Stop"),
    "only-one": pgettext("call", "Only One"),
}


def prompt(table: PageOneState) -> Text:
    match table.step:
        case Step.LEADER if table.stock.ordered:
            return _("Lay the cards out as shown, and settle by lot or janken who leads first.")
        case Step.LEADER:
            return _("Settle by lot or janken who leads first.")
        case Step.OVER if table.variant.plays_to_last:
            return _("The finishing order is %(order)s.", order=joined(map(Seat, table.finishing_order)))
        case Step.OVER:
            return _("%(player)s is out and wins the deal.", player=Seat(table.out[0]))
        case Step.PLAY:
            return joined([_whose_card(table), *_call_due(table)], " ")
    return joined([_why_draw(table), *_how_to_draw(table)], " ")


def _whose_card(table: PageOneState) -> Text:
    player = Seat(table.seat)
    if table.suit:
        return _("%(player)s must follow %(suit)s.", player=player, suit=SuitName(table.suit))
    if table.trick:
        return _("The joker was led, so %(player)s plays any card and sets the suit.", player=player)
    return _("%(player)s leads any card.", player=player)


def _call_due(table: PageOneState) -> list[Text]:
    return [_("This card needs the call “%(call)s”.", call=CALLS[table.call])] if table.call else []


def _why_draw(table: PageOneState) -> Text:
    player = Seat(table.seat)
    if table.penalty:
        return ngettext(
            "%(player)s missed the call and has %(count)s card to draw.",
            "%(player)s missed the call and has %(count)s cards to draw.",
            table.penalty,
            player=player,
        )
    if table.suit is None:
        return _("%(player)s may not go out with the joker, so must draw before leading.", player=player)
    if JOKER in table.hand:
        return _(
            "%(player)s may not go out with the joker, so must draw until able to follow %(suit)s.",
            player=player,
            suit=SuitName(table.suit),
        )
    return _("%(player)s has no %(suit)s and must draw.", player=player, suit=SuitName(table.suit))


def _how_to_draw(table: PageOneState) -> list[Text]:
    if table.step is Step.SHUFFLE:
        return [_("The stock is empty: shuffle the finished tricks into a new one.")]
    if table.step is Step.PICK_UP:
        return [_("The stock is empty, so %(player)s picks up and leads.", player=Seat(table.seat))]
    return [] if table.stock.ordered else [_("Which card was drawn?")]
