"""Who is at the table for each deal, and where the rounds begin."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import Fields
from scorekeeper.engines.phrases import Seat
from scorekeeper.engines.phrases import gettext as _

MAX_DEALS = 1000

_CHANGE_LABELS = {"deal": _("Deal"), "joins": _("Joins"), "leaves": _("Leaves")}


@dataclass(frozen=True, slots=True)
class Company:
    round: int
    present: tuple[int, ...]
    newcomers: tuple[int, ...]


@dataclass(frozen=True)
class Rotation:
    """`joins` and `leaves` map a seat to the first deal with it, or without it."""

    seats: int
    allowed: range
    joins: dict[int, int]
    leaves: dict[int, int]

    @classmethod
    def read(cls, changes: Sequence[object], seats: int, allowed: range) -> "Rotation":
        rotation = cls(seats, allowed, {}, {})
        for raw in changes:
            change = Fields(raw, _CHANGE_LABELS, "changes")
            deal = change.number("deal", 1, MAX_DEALS)
            name, known = ("joins", rotation.joins) if "joins" in change else ("leaves", rotation.leaves)
            seat = change.number(name, 1, seats)
            if seat in known or ("joins" in change and "leaves" in change):
                text = _("%(player)s can join once and leave once, each as a change.", player=Seat(seat))
                raise RuleError("bad-change", text, "changes")
            known[seat] = deal
        for deal in sorted({1, *rotation.joins.values(), *rotation.leaves.values()}):
            rotation._check_size(len(rotation._present(deal)))
        return rotation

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
        if size not in self.allowed:
            text = _(
                "This game needs %(low)s to %(high)s players at the table, not %(size)s.",
                low=self.allowed[0],
                high=self.allowed[-1],
                size=size,
            )
            raise RuleError("player-count", text, "players")

    def companies(self) -> Iterator[Company]:
        """The company of deal 1, 2, 3 and so on. A round is over when each player present has had a turn."""
        round_number, last_turn = 1, 0
        changes = {*self.joins.values(), *self.leaves.values()}
        present = self._present(1)
        for deal in count(1):
            newcomers: tuple[int, ...] = ()
            if deal > 1 and deal in changes:
                present = self._present(deal)
                newcomers = tuple(seat for seat in present if self.joins.get(seat) == deal)
            still_to_deal = [seat for seat in present if seat > last_turn and seat not in newcomers]
            if not still_to_deal:
                round_number += 1
            elif newcomers:
                text = _("%(player)s can join only between two rounds.", player=Seat(newcomers[0]))
                raise RuleError("joins-mid-round", text, "changes")
            last_turn = (still_to_deal or present)[0]
            yield Company(round_number, present, newcomers)

    def length(self, rounds: int | None) -> int | None:
        """The number of deals in so many rounds."""
        if rounds is None:
            return None
        return next(index for index, company in enumerate(self.companies()) if company.round > rounds)


def clockwise_from(seat: int, present: Sequence[int]) -> tuple[int, ...]:
    """
    >>> clockwise_from(2, (1, 2, 3, 4))
    (3, 4, 1, 2)
    """
    return (*(other for other in present if other > seat), *(other for other in present if other <= seat))
