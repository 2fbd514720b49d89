"""Sharing out the pot. Fixed sums come off first, and percentages share the rest."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from tournaments.money_rules.amounts import share_out

# The number that stands for the event as a whole, beside those of its series.
EVENT = 0
# Percentages are kept in hundredths.
HUNDRED_PER_CENT = 10_000


@dataclass(frozen=True)
class Contest:
    """`contenders` are those of the `players` who play for a prize, best first."""

    players: int
    contenders: Sequence[int]
    # What came into the pot for it.
    takings: int


@dataclass(frozen=True)
class Scale:
    """`rows` maps a size of field to the prizes from that size on. A smaller field takes the first row."""

    fixed: bool
    rows: Mapping[int, Sequence[int]]

    def for_contest(self, contest: Contest) -> Sequence[int]:
        size = max((size for size in self.rows if size <= contest.players), default=min(self.rows))
        return self.rows[size][: len(contest.contenders)]


@dataclass(frozen=True)
class PrizePlan:
    event: Scale | None = None
    series: Scale | None = None
    series_percent: int = 50
    step: int = 1
    categories: Mapping[str, Sequence[int]] = field(default_factory=dict)
    one_prize_each: bool = False


@dataclass(frozen=True)
class Award:
    series: int
    place: int
    winner: int
    amount: int
    category: str = ""


def award_prizes(
    plan: PrizePlan, event: Contest, series: Mapping[int, Contest], categories: Mapping[str, Sequence[int]]
) -> list[Award]:
    """`categories` has each one's contenders, best first.

    Fixed sums are paid in full, whatever the pot holds. With percentages beside them, the prizes
    come to the pot exactly, or to the fixed sums where those are more.
    """
    contests = {EVENT: event, **series}
    awards = _category_awards(plan, event, categories)
    percentages = {}
    for number, contest in contests.items():
        scale = plan.event if number == EVENT else plan.series
        if scale and scale.fixed:
            awards += _awards(number, contest.contenders, scale.for_contest(contest))
        elif scale and contest.contenders:
            percentages[number] = scale.for_contest(contest)
    rest = sum(contest.takings for contest in contests.values()) - sum(award.amount for award in awards)
    takings = {number: series[number].takings for number in percentages if number != EVENT}
    pools = _series_pools(max(rest, 0), takings)
    if EVENT in percentages:
        for number, pool in pools.items():
            pools[number] = pool * plan.series_percent // (100 * plan.step) * plan.step
        pools[EVENT] = max(rest, 0) - sum(pools.values())
    for number, pool in pools.items():
        awards += _awards(
            number, contests[number].contenders, share_out(pool, percentages[number], plan.step)
        )
    return sorted(awards, key=lambda award: (award.series, bool(award.category)))


def _series_pools(amount: int, takings: Mapping[int, int]) -> dict[int, int]:
    """Each series has what it took and an equal part of the rest, so later ones do not change its prizes."""
    if not takings:
        return {}
    common = amount - sum(takings.values())
    if common < 0:
        return dict(zip(takings, share_out(amount, list(takings.values())), strict=True))
    parts = share_out(common, [1] * len(takings))
    return {number: own + part for (number, own), part in zip(takings.items(), parts, strict=True)}


def _category_awards(plan: PrizePlan, event: Contest, categories: Mapping[str, Sequence[int]]) -> list[Award]:
    served = set(event.contenders[: len(plan.event.for_contest(event))] if plan.event else ())
    awards: list[Award] = []
    for category, sums in plan.categories.items():
        contenders = [
            each for each in categories.get(category, ()) if not (plan.one_prize_each and each in served)
        ]
        awards += _awards(EVENT, contenders, sums, category)
        served.update(contenders[: len(sums)])
    return awards


def _awards(
    series: int, contenders: Sequence[int], amounts: Sequence[int], category: str = ""
) -> list[Award]:
    return [
        Award(series, place, winner, amount, category)
        for place, (winner, amount) in enumerate(zip(contenders, amounts, strict=False), 1)
        if amount
    ]
