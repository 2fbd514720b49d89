"""What lost games cost, and who pays whom at a table that plays for a stake."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import combinations

from tournaments.money_rules.amounts import round_together, share_out

Group = tuple[int, ...]


def lost_games_fee(lost: int, scale: Sequence[int]) -> int:
    """The scale's last figure holds for all further games.

    >>> [lost_games_fee(lost, [50, 50, 50, 100]) for lost in (0, 3, 4, 6)]
    [0, 150, 250, 450]
    """
    return sum(scale[:lost]) + max(lost - len(scale), 0) * scale[-1] if scale else 0


def table_gains(totals: Sequence[int], stake: Fraction) -> list[int]:
    """Each seat settles its difference with every other. The gains add up to nothing, also when rounded.

    >>> table_gains([196, 33, -12], Fraction(1, 4))
    [93, -30, -63]
    """
    return gains_by_deal([dict(enumerate(totals, 1))], len(totals), stake)


def gains_by_deal(deals: Sequence[Mapping[int, int]], seats: int, stake: Fraction) -> list[int]:
    """A deal has the points of the seats that were at the table for it, and only they settle it."""
    leads = [0] * seats
    for points in deals:
        for seat, own in points.items():
            leads[seat - 1] += len(points) * own - sum(points.values())
    return round_together([stake * lead for lead in leads])


def capped(gains: Sequence[int], cap: int) -> list[int]:
    """Nobody pays more than `cap`. The winners share what is paid, in proportion to their gains.

    >>> capped([900, 300, -1000, -200], 400)
    [450, 150, -400, -200]
    """
    paid = [min(max(-gain, 0), cap) for gain in gains]
    won = share_out(sum(paid), [max(gain, 0) for gain in gains]) if any(gains) else paid
    return [share - own for share, own in zip(won, paid, strict=True)]


@dataclass(frozen=True)
class Transfer:
    """Between two seats."""

    payer: int
    payee: int
    amount: int


def transfers(gains: Sequence[int]) -> list[Transfer]:
    """The fewest payments: each group that can settle among itself needs one fewer than it has players."""
    left = dict(enumerate(gains, 1))
    payments = []
    for group in _most_groups({seat: gain for seat, gain in left.items() if gain}):
        while any(left[seat] for seat in group):
            payer, payee = min(group, key=left.__getitem__), max(group, key=left.__getitem__)
            amount = min(-left[payer], left[payee])
            left[payer] += amount
            left[payee] -= amount
            payments.append(Transfer(payer, payee, amount))
    return payments


def _most_groups(gains: dict[int, int]) -> list[Group]:
    @cache
    def split(seats: Group) -> list[Group]:
        ways = (
            [(seats[0], *others), *split(tuple(seat for seat in seats[1:] if seat not in others))]
            for size in range(1, len(seats))
            for others in combinations(seats[1:], size)
            if gains[seats[0]] + sum(gains[seat] for seat in others) == 0
        )
        return max(ways, key=len, default=[])

    return split(tuple(gains))
