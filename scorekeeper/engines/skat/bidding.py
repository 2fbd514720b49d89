"""Finding the declarer: call by call where the hands are known, and by asking where they are not."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import Seat, Text
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.play import Offer, Zone
from scorekeeper.engines.skat.contracts import BIDS, no_such_bid
from scorekeeper.engines.skat.declaring import AtTable, SkatOrHand
from scorekeeper.engines.skat.ramsch import start_ramsch
from scorekeeper.engines.skat.stages import Over, Stage, button
from scorekeeper.engines.skat.table import SkatSetup

_NUMBERS = {str(number): number for number in range(BIDS[0], BIDS[-1] + 1)}
_BIDS_ABOVE = {bid: tuple(str(higher) for higher in BIDS if higher > bid) for bid in (0, *BIDS)}
_HIGHEST_USUAL_BID = 48


def start_bidding(table: SkatSetup) -> Stage:
    forehand, middlehand, _rearhand = table.playing
    return _Bidding(table, middlehand, forehand, 0) if table.hands else _WhoDeclares(table)


def _passed(table: SkatSetup) -> Over:
    return Over((("passed", True),), _("All three passed."), table.zones())


def _bid_refusal(what: str) -> RuleError | None:
    return no_such_bid(_NUMBERS[what]) if what in _NUMBERS and _NUMBERS[what] not in BIDS else None


def _after_pass(table: SkatSetup, left: int, gone: int, bid: int) -> Stage:
    """Rearhand bids to whoever is left. If there was no bid at all, forehand has the last word."""
    rearhand = table.playing[-1]
    if rearhand not in (left, gone):
        return _Bidding(table, rearhand, left, bid)
    return SkatOrHand(table, left, bid) if bid else _Bidding(table, left, None, 0)


@dataclass(frozen=True, slots=True)
class _Bidding(AtTable):
    """`listener` is None when the other two have passed. `bid` is 0 before the first."""

    listener: int | None
    bid: int

    def answers(self) -> Collection[str]:
        ramsch = ("ramsch",) if self.table.pub and not self.bid else ()
        return ("pass", *ramsch, *_BIDS_ABOVE[self.bid])

    def answered(self, what: str) -> Stage:
        if what == "ramsch":
            return start_ramsch(self.table)
        if self.listener is None:
            return _passed(self.table) if what == "pass" else SkatOrHand(self.table, self.seat, int(what))
        if what == "pass":
            return _after_pass(self.table, self.listener, self.seat, self.bid)
        return _Listening(self.table, self.listener, self.seat, int(what))

    def refusal(self, what: str) -> RuleError | None:
        if _NUMBERS.get(what) in BIDS:
            text = _("%(bid)s is too low: %(highest)s has been bid already.", bid=what, highest=self.bid)
            return RuleError("bid-too-low", text)
        return _bid_refusal(what)

    def offer(self, seat: int, what: str) -> Offer:
        if what in ("pass", "ramsch"):
            label = _("passes") if what == "pass" else _("calls a ramsch")
            return button(seat, what, label)
        group = None if what == _BIDS_ABOVE[self.bid][0] else _("Higher bids")
        return button(seat, what, _("bids %(bid)s", bid=what), group, rare=group is not None)

    def prompt(self) -> Text:
        if self.listener is None:
            return _("The others have passed. Does %(player)s bid?", player=Seat(self.seat))
        return _("Does %(player)s bid to %(other)s?", player=Seat(self.seat), other=Seat(self.listener))


@dataclass(frozen=True, slots=True)
class _Listening(AtTable):
    bidder: int
    bid: int

    def answers(self) -> Collection[str]:
        return ("hold", "pass")

    def answered(self, what: str) -> Stage:
        if what == "hold":
            return _Bidding(self.table, self.bidder, self.seat, self.bid)
        return _after_pass(self.table, self.bidder, self.seat, self.bid)

    def offer(self, seat: int, what: str) -> Offer:
        return button(seat, what, _("holds %(bid)s", bid=self.bid) if what == "hold" else _("passes"))

    def prompt(self) -> Text:
        return _("Does %(player)s hold %(bid)s?", player=Seat(self.seat), bid=self.bid)


@dataclass(frozen=True, slots=True)
class _WhoDeclares(Stage):
    table: SkatSetup

    @property
    def turn(self) -> int:
        return self.table.playing[0]

    def moves(self) -> Iterable[tuple[int, str]]:
        yield from ((seat, "declare") for seat in self.table.playing)
        yield self.turn, "all-pass"
        if self.table.pub:
            yield self.turn, "ramsch"

    def apply(self, seat: int, what: str) -> Stage:
        if (seat, what) not in self.moves():
            raise self.not_now(what)
        if what == "declare":
            return _NotingBid(self.table, seat)
        return start_ramsch(self.table) if what == "ramsch" else _passed(self.table)

    def offer(self, seat: int, what: str) -> Offer:
        if what == "declare":
            return button(seat, what, _("is the declarer"), _("Declarer"))
        label = _("calls a ramsch") if what == "ramsch" else _("passes, like the other two")
        return button(seat, what, label, _("No declarer"))

    def prompt(self) -> Text:
        return _("Who won the bidding?")

    def zones(self) -> tuple[Zone, ...]:
        return ()


@dataclass(frozen=True, slots=True)
class _NotingBid(AtTable):
    def answers(self) -> Collection[str]:
        return ("skip-bid", *_BIDS_ABOVE[0])

    def answered(self, what: str) -> Stage:
        return SkatOrHand(self.table, self.seat, _NUMBERS.get(what))

    def refusal(self, what: str) -> RuleError | None:
        return _bid_refusal(what)

    def offer(self, seat: int, what: str) -> Offer:
        if what == "skip-bid":
            return button(seat, what, _("goes on without noting the bid"))
        rare = int(what) > _HIGHEST_USUAL_BID
        group = _("Higher bids") if rare else _("Usual bids")
        return button(seat, what, _("bids %(bid)s", bid=what), group, rare=rare)

    def prompt(self) -> Text:
        return _(
            "How high did %(player)s bid? It only matters if the game is overbid.", player=Seat(self.seat)
        )
