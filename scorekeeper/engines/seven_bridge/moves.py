"""Each kind of move, checked against the rules and then made."""

from scorekeeper.engines.cards import Card, CardName
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.hands import check_held
from scorekeeper.engines.notation import out_of_turn
from scorekeeper.engines.phrases import Seat
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.seven_bridge.melds import (
    Meld,
    Piece,
    arranged,
    card_of,
    cards_of,
    check_meld,
    is_set,
    meld_name,
    piece_name,
)
from scorekeeper.engines.seven_bridge.prompts import prompt
from scorekeeper.engines.seven_bridge.table import SevenBridgeState, Step


def draw(table: SevenBridgeState, seat: int, named: Card | None) -> SevenBridgeState:
    _expect(table, seat, Step.TAKE)
    table.stock.check_draw(named)
    return table.draw(named or table.stock.cards[0])


def claim(table: SevenBridgeState, seat: int, pieces: Meld) -> SevenBridgeState:
    if table.step is Step.PLAY or table.discarder is None:
        text = _("A discard can be taken only straight after it is made, in place of a draw.")
        raise RuleError("no-discard", text)
    if table.step is Step.CONTEST and seat not in table.rivals:
        raise out_of_turn(prompt(table))
    discard = table.discards[-1]
    values = {"player": Seat(seat), "card": CardName(discard)}
    if seat == table.discarder:
        raise RuleError("own-discard", _("%(player)s discarded %(card)s and cannot take it back.", **values))
    if seat != table.seat and not table.rules.claim_out_of_turn:
        raise RuleError(
            "out-of-turn", _("Under these rules only the next player may take %(card)s.", **values)
        )
    if discard not in cards_of(pieces):
        text = _("Only the last discard, %(card)s, can be taken, and it must be melded at once.", **values)
        raise RuleError("discard-not-melded", text)
    for card in cards_of(pieces):
        if card != discard:
            check_held(table.hands, seat, card)
    check_meld(pieces, table.rules.special_sevens)
    if seat != table.seat and not is_set(pieces):
        text = _("Out of turn, %(player)s may take %(card)s only for a set of one rank.", **values)
        raise RuleError("set-only", text)
    _check_card_kept(table, pieces, len(table.hands[seat]) + 1)
    return table.claim(seat, pieces)


def waive(table: SevenBridgeState, seat: int) -> SevenBridgeState:
    if seat not in table.rivals:
        text = _("%(player)s has no claim to give up. %(prompt)s", player=Seat(seat), prompt=prompt(table))
        raise RuleError("not-now", text)
    return table.waive(seat)


def meld(table: SevenBridgeState, seat: int, pieces: Meld) -> SevenBridgeState:
    _expect(table, seat, Step.PLAY)
    for card in cards_of(pieces):
        check_held(table.hands, seat, card)
    check_meld(pieces, table.rules.special_sevens)
    _check_card_kept(table, pieces, len(table.hand))
    return table.meld(pieces)


def lay_off(table: SevenBridgeState, seat: int, piece: Piece, number: int) -> SevenBridgeState:
    _expect(table, seat, Step.PLAY)
    check_held(table.hands, seat, card_of(piece))
    if not table.has_melded:
        text = _(
            "%(player)s cannot lay off %(card)s before making a meld of their own.",
            player=Seat(seat),
            card=piece_name(piece),
        )
        raise RuleError("meld-first", text)
    if number > len(table.melds):
        raise RuleError("no-such-meld", _("There is no meld %(number)s on the table.", number=number))
    onto = table.melds[number - 1].meld
    longer = arranged((*onto, piece))
    if longer is None:
        text = _(
            "%(card)s does not fit %(meld)s: a set takes its rank, and a run the next card of its suit.",
            card=piece_name(piece),
            meld=meld_name(onto),
        )
        raise RuleError("does-not-fit", text)
    _check_card_kept(table, (piece,), len(table.hand))
    return table.lay_off(piece, number - 1, longer)


def discard(table: SevenBridgeState, seat: int, card: Card) -> SevenBridgeState:
    _expect(table, seat, Step.PLAY)
    check_held(table.hands, seat, card)
    return table.discard(card)


def _expect(table: SevenBridgeState, seat: int, step: Step) -> None:
    if seat != table.seat or table.step is Step.CONTEST:
        raise out_of_turn(prompt(table))
    if table.step is step:
        return
    if step is Step.PLAY:
        raise RuleError(
            "draw-first", _("%(player)s must first draw, or take the discard.", player=Seat(seat))
        )
    raise RuleError("drawn-already", _("%(player)s has already taken a card this turn.", player=Seat(seat)))


def _check_card_kept(table: SevenBridgeState, pieces: Meld, held: int) -> None:
    if not table.may_lay_down(len(pieces), held):
        text = _(
            "Laying down %(cards)s would leave no card, and going out needs a discard.",
            cards=meld_name(pieces),
        )
        raise RuleError("needs-discard", text)
