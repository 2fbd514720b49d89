"""A deal of Seven Bridge, move by move."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import Self

from scorekeeper.engines.cards import JOKER, Card, CardName
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.hands import hand_zones, write_hands
from scorekeeper.engines.notation import CARDS, deal_over, not_a_move, split_move
from scorekeeper.engines.phrases import Seat, Text
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.play import Move, Offer, Play, Zone
from scorekeeper.engines.seven_bridge import moves
from scorekeeper.engines.seven_bridge.melds import (
    PIECES,
    card_of,
    cards_of,
    lay_offs,
    meld_name,
    melds_in,
    piece_name,
)
from scorekeeper.engines.seven_bridge.prompts import prompt
from scorekeeper.engines.seven_bridge.table import Laid, SevenBridgeState, Step

_MELD_NUMBER = re.compile(r"[1-9][0-9]?")


@dataclass(frozen=True, slots=True)
class SevenBridgePlay(Play):
    table: SevenBridgeState

    @property
    def turn(self) -> int | None:
        if self.table.step is Step.OVER:
            return None
        return self.table.rivals[0] if self.table.rivals else self.table.seat

    def legal_moves(self) -> tuple[Move, ...]:
        table = self.table
        match table.step:
            case Step.TAKE:
                claims = (move for seat in (table.seat, *table.others()) for move in self._claims(seat))
                return (*table.stock.draw_moves(table.seat), *claims)
            case Step.CONTEST:
                return tuple(move for seat in table.rivals for move in (*self._claims(seat), f"{seat} pass"))
            case Step.PLAY:
                return tuple(self._moves_from_hand())
        return ()

    def _claims(self, seat: int) -> list[Move]:
        return [f"{seat} claim {' '.join(meld)}" for meld in self.table.claims(seat)]

    def _moves_from_hand(self) -> Iterator[Move]:
        table, seat, hand = self.table, self.table.seat, self.table.hand
        for meld in melds_in(hand, table.rules.special_sevens):
            if table.may_lay_down(len(meld), len(hand)):
                yield f"{seat} meld {' '.join(meld)}"
        open_melds = table.melds if table.has_melded and table.may_lay_down(1, len(hand)) else ()
        for card in hand:
            for number, laid in enumerate(open_melds, 1):
                yield from (f"{seat} layoff {piece} {number}" for piece in lay_offs(card, laid.meld))
            yield f"{seat} discard {card}"

    def apply(self, move: Move) -> Self:
        if self.turn is None:
            raise deal_over()
        seat, words = split_move(move, self.table.seats)
        match words:
            case ["draw"]:
                table = moves.draw(self.table, seat, None)
            case ["draw", card] if card in CARDS:
                table = moves.draw(self.table, seat, card)
            case ["claim", *pieces] if pieces and PIECES.issuperset(pieces):
                table = moves.claim(self.table, seat, tuple(pieces))
            case ["pass"]:
                table = moves.waive(self.table, seat)
            case ["meld", *pieces] if pieces and PIECES.issuperset(pieces):
                table = moves.meld(self.table, seat, tuple(pieces))
            case ["layoff", piece, number] if piece in PIECES and _MELD_NUMBER.fullmatch(number):
                table = moves.lay_off(self.table, seat, piece, int(number))
            case ["discard", card] if card in CARDS:
                table = moves.discard(self.table, seat, card)
            case ["claim" | "meld" | "layoff", *pieces] if JOKER in pieces:
                text = _("Say what the joker stands for, such as JK=S8 in a run or JK=8 in a set.")
                raise RuleError("joker-meaning", text)
            case _:
                raise not_a_move(move)
        return replace(self, table=table)

    def ways(self, card: Card, using: Collection[Card] = ()) -> list[Move]:
        """A meld is a button, and also a way to play each of its cards. A claim is reached by the discard."""
        table = self.table
        if card == table.open_discard:
            claims = [move for move in self.legal_moves() if move.split()[1] != "draw"]
            if not claims:
                text = _(
                    "%(card)s can be taken only for a meld, and nobody can make one.", card=CardName(card)
                )
                raise RuleError("discard-not-melded", text)
            return claims
        own = Play.ways(self, card)
        buttons = self.moves_by_card().get(None, []) if table.step is Step.PLAY else []
        return own + [move for move in buttons if card in cards_of(move.split()[2:])]

    def plainest_move(self, card: Card) -> Move:
        names_draw = self.table.step is Step.TAKE and not self.table.stock.ordered
        return f"{self.turn} {'draw' if names_draw else 'discard'} {card}"

    def outcome(self) -> dict[str, object]:
        """`discarder` is given even when null, so that a record cannot add one that the cards deny."""
        table = self.table
        if table.winner is None:
            return {"drawn": True}
        return {
            "hands": write_hands(table.hands),
            "in_one": table.winner not in table.opened,
            "discarder": table.discarder,
        }

    def prompt(self) -> Text:
        return prompt(self.table)

    def zones(self) -> tuple[Zone, ...]:
        table = self.table
        melds = (
            Zone(_meld_title(number, laid), cards_of(laid.meld), seat=laid.owner)
            for number, laid in enumerate(table.melds, 1)
        )
        return (
            Zone(
                _("Discards"),
                table.discards[-1:],
                face_down=len(table.discards[:-1]),
                up_for_taking=table.open_discard is not None,
            ),
            *melds,
            *hand_zones(table.hands),
            table.stock.zone(laying_out=table.step is Step.TAKE and not table.discards),
        )

    def offer(self, move: Move) -> Offer:
        table = self.table
        seat, (what, *more) = split_move(move, table.seats)
        match what:
            case "draw":
                return table.stock.offer_draw(move, seat, more or table.stock.cards[:1])
            case "claim":
                label = _(
                    "takes %(card)s and melds %(meld)s",
                    card=CardName(table.discards[-1]),
                    meld=meld_name(more),
                )
                return Offer(move, seat, label, group=_("The last discard"))
            case "pass":
                label = _(
                    "leaves %(card)s to %(player)s",
                    card=CardName(table.discards[-1]),
                    player=Seat(table.seat),
                )
                return Offer(move, seat, label, group=_("The last discard"))
            case "meld":
                return Offer(move, seat, _("melds %(meld)s", meld=meld_name(more)), group=_("Melds"))
            case "layoff":
                piece, number = more
                onto = meld_name(table.melds[int(number) - 1].meld)
                label = _("lays off %(card)s on %(meld)s", card=piece_name(piece), meld=onto)
                return Offer(move, seat, label, card=card_of(piece))
        return Offer(move, seat, _("discards %(card)s", card=CardName(more[0])), card=more[0])


def _meld_title(number: int, laid: Laid) -> Text:
    values = {"number": number, "player": Seat(laid.owner)}
    for piece in laid.meld:
        if card_of(piece) == JOKER:
            return _("Meld %(number)s, by %(player)s (%(joker)s)", joker=piece_name(piece), **values)
    return _("Meld %(number)s, by %(player)s", **values)
