"""Before the first card of a ramsch: the skat goes round."""

from collections.abc import Collection
from dataclasses import dataclass

from scorekeeper.engines.phrases import Seat, Text, ngettext
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.play import Offer
from scorekeeper.engines.skat.course import RAMSCH, Terms
from scorekeeper.engines.skat.declaring import AtTable, Discarding
from scorekeeper.engines.skat.pub import MAX_PUSHES
from scorekeeper.engines.skat.stages import Stage, button
from scorekeeper.engines.skat.table import SkatSetup
from scorekeeper.engines.skat.tricks import start_tricks

_SKAT_CHOICES = {
    "leave": _("leaves the skat: nobody takes or pushes it"),
    "take": _("takes the skat"),
    "push": _("pushes the skat on, which doubles"),
}
_PUSH_COUNTS = {f"pushes {count}": count for count in range(MAX_PUSHES + 1)}


def start_ramsch(table: SkatSetup) -> Stage:
    forehand = table.playing[0]
    return _Pushing(table, forehand, 0) if table.hands else _CountingPushes(table, forehand)


def _pass_on(table: SkatSetup, seat: int, pushes: int) -> Stage:
    if seat == table.playing[-1]:
        return start_tricks(Terms(table, RAMSCH, pushes=pushes))
    return _Pushing(table, table.clockwise(seat)[1], pushes)


@dataclass(frozen=True, slots=True)
class _Pushing(AtTable):
    pushes: int

    def answers(self) -> Collection[str]:
        return _SKAT_CHOICES if self.seat == self.table.playing[0] else ("take", "push")

    def answered(self, what: str) -> Stage:
        if what == "leave":
            return start_tricks(Terms(self.table, RAMSCH))
        if what == "take":
            return _Exchanging(self.table.after_taking_skat(self.seat), self.seat, self.pushes)
        return _pass_on(self.table, self.seat, self.pushes + 1)

    def offer(self, seat: int, what: str) -> Offer:
        return button(seat, what, _SKAT_CHOICES[what])

    def prompt(self) -> Text:
        return _("Ramsch. What does %(player)s do with the skat?", player=Seat(self.seat))


@dataclass(frozen=True, slots=True)
class _Exchanging(Discarding):
    pushes: int

    def then(self, table: SkatSetup) -> Stage:
        return _pass_on(table, self.seat, self.pushes)


@dataclass(frozen=True, slots=True)
class _CountingPushes(AtTable):
    def answers(self) -> Collection[str]:
        return _PUSH_COUNTS

    def answered(self, what: str) -> Stage:
        return start_tricks(Terms(self.table, RAMSCH, pushes=_PUSH_COUNTS[what]))

    def offer(self, seat: int, what: str) -> Offer:
        return button(
            seat, what, ngettext("notes %(count)s push", "notes %(count)s pushes", _PUSH_COUNTS[what])
        )

    def prompt(self) -> Text:
        return _("Ramsch. How many players pushed the skat on without looking?")
