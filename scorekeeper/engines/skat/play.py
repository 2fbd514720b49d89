"""A deal of Skat in progress, as the shared code sees it."""

from copy import copy
from dataclasses import dataclass, replace
from typing import Self

from scorekeeper.engines.cards import Card
from scorekeeper.engines.deals import Position
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import not_playing, quoted
from scorekeeper.engines.phrases import Text
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.play import Move, Offer, Play, Zone
from scorekeeper.engines.skat.bidding import start_bidding
from scorekeeper.engines.skat.rules import SkatRules
from scorekeeper.engines.skat.stages import Over, Stage
from scorekeeper.engines.skat.table import SkatSetup, read_table


def start_play(
    start: object, position: Position, rules: SkatRules, *, plain_forfeit: bool = False
) -> "SkatPlay":
    table = replace(read_table(start, position, pub=rules.pub), plain_forfeit=plain_forfeit)
    return SkatPlay(table, start_bidding(table))


@dataclass(frozen=True, slots=True)
class SkatPlay(Play):
    """`dealt` is the table before the first move."""

    dealt: SkatSetup
    stage: Stage

    @property
    def turn(self) -> int | None:
        return self.stage.turn

    def legal_moves(self) -> tuple[Move, ...]:
        return tuple(f"{seat} {what}" for seat, what in self.stage.moves())

    def apply(self, move: Move) -> Self:
        return type(self)(self.dealt, self.stage.apply(*self._read(move)))

    def offer(self, move: Move) -> Offer:
        return self.stage.offer(*self._read(move))

    def _read(self, move: Move) -> tuple[int, str]:
        number, _space, what = move.partition(" ")
        seat = int(number) if len(number) < 4 and number.isdecimal() else 0
        if not what or str(seat) != number or not 1 <= seat <= self.dealt.seats:
            text = _(
                '%(value)s is not a move: write a seat and what it does, such as "2 SA".', value=quoted(move)
            )
            raise RuleError("bad-move", text)
        if seat not in self.dealt.playing:
            raise not_playing(seat, "moves")
        return seat, what

    def outcome(self) -> dict[str, object]:
        if not isinstance(self.stage, Over):
            raise RuleError(
                "unfinished", _("The deal is not over. %(prompt)s", prompt=self.prompt()), "moves"
            )
        return {name: copy(value) for name, value in self.stage.deal}

    def prompt(self) -> Text:
        return self.stage.prompt()

    def zones(self) -> tuple[Zone, ...]:
        return self.stage.zones()

    def zones_in_hindsight(self, end: Self) -> tuple[Zone, ...]:
        zones = self.zones() if self.dealt.hands else self.stage.zones_knowing(end.zones())
        return (*(trick for trick in self.stage.final_tricks() if trick.cards), *zones)

    def plainest_move(self, card: Card) -> Move:
        return f"{self.turn or self.dealt.playing[0]} {self.stage.with_card(card)}"
