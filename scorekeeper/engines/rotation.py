"""Who is at the table for each deal, and where the rounds begin."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, pairwise

from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import Fields, read_number
from scorekeeper.engines.phrases import Seat
from scorekeeper.engines.phrases import gettext as _

MAX_DEALS = 1000

_CHANGE_LABELS = {
    "deal": _("Deal"),
    "joins": _("Joins"),
    "for": _("In place of"),
    "leaves": _("Leaves"),
    "order": _("Order"),
}


def clockwise_from(seat: int, order: Sequence[int]) -> tuple[int, ...]:
    """From the left of `seat` round to `seat`, at a table that sits in this order.

    >>> clockwise_from(3, (1, 3, 2, 4))
    (2, 4, 1, 3)
    """
    after = order.index(seat) + 1
    return (*order[after:], *order[:after])


def _before(replaced: int, seat: int, order: Sequence[int]) -> tuple[int, ...]:
    """Not behind the replaced seat, or a substitute for the last dealer would deal again."""
    others = [each for each in order if each != seat]
    others.insert(others.index(replaced), seat)
    return tuple(others)


@dataclass(frozen=True, slots=True)
class Company:
    """`order` is all seats, clockwise. `dealer` is set where a new order breaks the run of dealers."""

    round: int
    order: tuple[int, ...]
    present: tuple[int, ...]
    newcomers: tuple[int, ...]
    dealer: int | None

    def present_after(self, seat: int) -> tuple[int, ...]:
        """Those present, from the left of `seat` round to `seat`."""
        clockwise = clockwise_from(seat, self.order)
        if len(self.present) == len(clockwise):
            return clockwise
        return tuple(other for other in clockwise if other in self.present)

    def next_dealer(self, last_dealer: int | None) -> int:
        if self.dealer:
            return self.dealer
        in_turn = self.present_after(last_dealer or self.order[-1])
        return next((seat for seat in in_turn if seat not in self.newcomers), in_turn[0])


@dataclass(frozen=True)
class Rotation:
    """`joins` and `leaves` map a seat to the first deal with it, or without it.

    `orders` maps a deal to the clockwise order from then on, for a table that sits otherwise than its list.
    `replaces` maps a substitute's seat to the one whose chair they take.
    """

    seats: int
    allowed: range
    joins: dict[int, int]
    leaves: dict[int, int]
    orders: dict[int, tuple[int, ...]]
    replaces: dict[int, int]

    @classmethod
    def read(cls, changes: Sequence[object], seats: int, allowed: range) -> "Rotation":
        rotation = cls(seats, allowed, {}, {}, {}, {})
        for raw in changes:
            rotation._read_change(Fields(raw, _CHANGE_LABELS, "changes"))
        rotation._check_substitutes()
        for deal in sorted({1, *rotation.joins.values(), *rotation.leaves.values()}):
            rotation._check_size(len(rotation._present(deal)))
        return rotation

    def _read_change(self, change: Fields) -> None:
        deal = change.number("deal", 1, MAX_DEALS)
        is_substitute = "joins" in change and "for" in change
        if len(change.values) != 2 + is_substitute or ("for" in change and not is_substitute):
            raise RuleError("bad-change", _("A change is one of joins, leaves and order."), "changes")
        if "order" in change:
            label = change.labels["order"]
            order = [read_number(seat, 1, self.seats, label, "changes") for seat in change.items("order")]
            if len(set(order)) != len(order):
                raise RuleError("bad-change", _("An order names each seat once."), "changes")
            # Whoever joins later sits last.
            self.orders[deal] = (*order, *(seat for seat in range(1, self.seats + 1) if seat not in order))
            return
        name, known = ("joins", self.joins) if "joins" in change else ("leaves", self.leaves)
        seat = change.number(name, 1, self.seats)
        if seat in known:
            text = _("%(player)s can join once and leave once.", player=Seat(seat))
            raise RuleError("bad-change", text, "changes")
        known[seat] = deal
        if is_substitute:
            self.replaces[seat] = change.number("for", 1, self.seats)

    def _check_substitutes(self) -> None:
        for seat, replaced in self.replaces.items():
            deal = self.joins[seat]
            is_free = self.joins.get(replaced, 1) < deal == self.leaves.get(replaced)
            if not is_free or list(self.replaces.values()).count(replaced) > 1:
                text = _("%(player)s can only replace somebody who leaves at that deal.", player=Seat(seat))
                raise RuleError("bad-change", text, "changes")

    @property
    def steady(self) -> bool:
        return not self.joins and not self.leaves

    def _present(self, deal: int) -> tuple[int, ...]:
        return tuple(
            seat
            for seat in range(1, self.seats + 1)
            if self.joins.get(seat, 1) <= deal < self.leaves.get(seat, deal + 1)
        )

    def _check_size(self, size: int) -> None:
        if size in self.allowed:
            return
        values = {"low": self.allowed[0], "high": self.allowed[-1], "size": size}
        if len(self.allowed) == 1:
            text = _("This game needs %(low)s players at the table, not %(size)s.", **values)
        else:
            text = _("This game needs %(low)s to %(high)s players at the table, not %(size)s.", **values)
        raise RuleError("player-count", text, "players")

    def companies(self) -> Iterator[Company]:
        """The company of deal 1, 2, 3 and so on. A round is over when each player present has had a turn."""
        round_number = 1
        have_dealt: list[int] = []
        changes = {*self.joins.values(), *self.leaves.values()}
        order, present = tuple(range(1, self.seats + 1)), self._present(1)
        for deal in count(1):
            newcomers: tuple[int, ...] = ()
            if deal > 1 and deal in changes:
                present = self._present(deal)
                newcomers = tuple(seat for seat in present if self.joins.get(seat) == deal)
                for seat in self.replaces.keys() & newcomers:
                    order = _before(self.replaces[seat], seat, order)
                    have_dealt += [seat] * (self.replaces[seat] in have_dealt)
                newcomers = tuple(seat for seat in newcomers if seat not in self.replaces)
            order = self.orders.get(deal, order)
            in_order = [seat for seat in order if seat in present]
            if deal in self.orders:
                have_dealt = in_order[: sum(seat in present for seat in have_dealt)]
            still_to_deal = [seat for seat in in_order if seat not in have_dealt and seat not in newcomers]
            if not still_to_deal:
                round_number, have_dealt, still_to_deal = round_number + 1, [], in_order
            elif newcomers:
                text = _("%(player)s can join only between two rounds.", player=Seat(newcomers[0]))
                raise RuleError("joins-mid-round", text, "changes")
            have_dealt.append(still_to_deal[0])
            yield Company(
                round_number, order, present, newcomers, have_dealt[-1] if deal in self.orders else None
            )

    def next_round_start(self, after: int) -> int:
        """The first deal after deal `after` that begins a round."""
        pairs = enumerate(pairwise(self.companies()), 2)
        return next(deal for deal, (last, this) in pairs if deal > after and this.round > last.round)

    def length(self, rounds: int | None) -> int | None:
        """The number of deals in so many rounds."""
        if rounds is None:
            return None
        if self.steady and not self.orders:
            return rounds * self.seats
        return next(index for index, company in enumerate(self.companies()) if company.round > rounds)
