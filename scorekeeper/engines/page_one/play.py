"""A deal of Page One, Imohori or Only One, move by move."""

from dataclasses import dataclass, replace
from typing import Self

from scorekeeper.engines.cards import JOKER, Card, CardName, SuitName, card_names
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.hands import check_held, hand_zones, write_hands
from scorekeeper.engines.notation import CARDS, deal_over, not_a_move, out_of_turn, split_move
from scorekeeper.engines.page_one.prompts import CALLS, prompt
from scorekeeper.engines.page_one.table import PageOneState, Step
from scorekeeper.engines.phrases import Seat, Text, ngettext
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.play import Move, Offer, Play, Zone


@dataclass(frozen=True, slots=True)
class PageOnePlay(Play):
    table: PageOneState

    @property
    def turn(self) -> int | None:
        """Until the leader is settled, the table is taken to wait for the dealer's left."""
        return None if self.table.step is Step.OVER else self.table.seat or self.table.seats[0]

    def legal_moves(self) -> tuple[Move, ...]:
        table, seat = self.table, self.table.seat
        match table.step:
            case Step.LEADER:
                return tuple(f"{each} leads" for each in sorted(table.seats))
            case Step.PLAY:
                endings = (f" {table.call}", "") if table.call else ("",)
                return tuple(f"{seat} {card}{ending}" for card in table.playable for ending in endings)
            case Step.DRAW:
                return tuple(table.stock.draw_moves(seat))
            case Step.SHUFFLE:
                return (f"{seat} shuffle",)
            case Step.PICK_UP:
                return (f"{seat} pickup",)
        return ()

    def apply(self, move: Move) -> Self:
        if self.turn is None:
            raise deal_over()
        seat, words = split_move(move, self.table.seats)
        match words:
            case ["leads"]:
                table = self._settle_leader(seat)
            case ["draw"]:
                table = self._draw(seat, None)
            case ["draw", card] if card in CARDS:
                table = self._draw(seat, card)
            case ["shuffle"]:
                self._expect(seat, Step.SHUFFLE)
                table = self.table.shuffle()
            case ["pickup"]:
                self._expect(seat, Step.PICK_UP)
                table = self.table.pick_up()
            case [card] if card in CARDS:
                table = self._play(seat, card, None)
            case [card, call] if card in CARDS and call in CALLS:
                table = self._play(seat, card, call)
            case _:
                raise not_a_move(move)
        return replace(self, table=table)

    def plainest_move(self, card: Card) -> Move:
        names_draw = self.table.step is Step.DRAW and not self.table.stock.ordered
        return f"{self.turn} draw {card}" if names_draw else f"{self.turn} {card}"

    def _settle_leader(self, seat: int) -> PageOneState:
        if self.table.step is not Step.LEADER:
            text = _("The first leader is settled already. %(prompt)s", prompt=self.prompt())
            raise RuleError("leader-settled", text)
        return self.table.settle_leader(seat)

    def _expect(self, seat: int, step: Step) -> None:
        if seat != self.table.seat:
            raise out_of_turn(self.prompt())
        if step is not self.table.step:
            raise RuleError("not-now", _("That cannot be done now. %(prompt)s", prompt=self.prompt()))

    def _draw(self, seat: int, named: Card | None) -> PageOneState:
        table = self.table
        if seat == table.seat and table.step is Step.PLAY:
            text = _(
                "%(player)s can play %(cards)s, and only a player who cannot play may draw.",
                player=Seat(seat),
                cards=card_names(table.playable),
            )
            raise RuleError("can-play", text)
        self._expect(seat, Step.DRAW)
        table.stock.check_draw(named)
        return table.draw([named] if named else table.cards_due)

    def _play(self, seat: int, card: Card, call: str | None) -> PageOneState:
        table = self.table
        if seat == table.seat and not table.penalty:
            check_held(table.hands, seat, card)
            self._check_playable(card)
        self._expect(seat, Step.PLAY)
        if call and call != table.call:
            raise RuleError("wrong-call", self._why_no_call(card, call))
        return table.play(card, missed_call=call != table.call)

    def _check_playable(self, card: Card) -> None:
        table = self.table
        if card in table.playable:
            return
        if card == JOKER or table.suit is None:
            text = _("The joker cannot be a last card; who holds it alone must draw, and play what comes.")
            raise RuleError("joker-last", text)
        text = _(
            "%(card)s does not follow %(suit)s. A player must follow suit, or draw until able to.",
            card=CardName(card),
            suit=SuitName(table.suit),
        )
        raise RuleError("follow-suit", text)

    def _why_no_call(self, card: Card, call: str) -> Text:
        if call not in self.table.variant.calls.values():
            return _("This game has no call “%(call)s”.", call=CALLS[call])
        values = {"call": CALLS[call], "card": CardName(card)}
        if call == self.table.variant.calls.get(1):
            return _("“%(call)s” goes with the last card, and %(card)s is not that.", **values)
        return _("“%(call)s” goes with the last card but one, and %(card)s is not that.", **values)

    def outcome(self) -> dict[str, object]:
        if self.table.variant.plays_to_last:
            return {"order": self.table.finishing_order}
        return {"hands": write_hands(self.table.hands)}

    def prompt(self) -> Text:
        return prompt(self.table)

    def zones(self) -> tuple[Zone, ...]:
        table = self.table
        earlier = table.old_tricks[:-1]
        tricks = [
            Zone(_("This trick"), table.trick_cards),
            Zone(_("Last trick"), table.old_tricks[-1] if table.old_tricks else ()),
            Zone(_("Earlier tricks"), face_down=sum(map(len, earlier))),
        ]
        return (
            *(zone for zone in tricks if zone.cards or zone.face_down),
            *hand_zones(table.hands),
            table.stock.zone(laying_out=table.step is Step.LEADER),
        )

    def offer(self, move: Move) -> Offer:
        table = self.table
        seat, (what, *more) = split_move(move, table.seats)
        match what:
            case "leads":
                return Offer(move, seat, _("leads first"), group=_("First leader"))
            case "draw":
                return table.stock.offer_draw(move, seat, more or table.cards_due)
            case "shuffle":
                return Offer(move, seat, _("shuffles the played cards into a new stock"), group=_("Stock"))
            case "pickup":
                count = len(table.cards_to_pick_up)
                label = ngettext("picks up %(count)s played card", "picks up %(count)s played cards", count)
                return Offer(move, seat, label, group=_("Stock"))
        return Offer(move, seat, self._card_label(what, called=bool(more)), card=what)

    def _card_label(self, card: Card, *, called: bool) -> Text:
        if not self.table.call:
            return _("plays %(card)s", card=CardName(card))
        values = {"card": CardName(card), "call": CALLS[self.table.call]}
        if called:
            return _("plays %(card)s and calls “%(call)s”", **values)
        return _("plays %(card)s but forgets to call “%(call)s”", **values)
