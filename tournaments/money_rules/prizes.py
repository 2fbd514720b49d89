"""Sharing out the pot. Fixed sums come off first, and percentages share the rest."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, groupby, repeat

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
    # Contenders of one rank are level. Whoever has none is level with nobody.
    ranks: Mapping[int, int] = field(default_factory=dict)

    def places(self, count: int) -> Iterator[tuple[int, list[int]]]:
        """Who shares each of the first so many places, after the number of contenders above them."""
        above = 0
        for _rank, group in groupby(self.contenders, lambda key: self.ranks.get(key) or (key,)):
            if above >= count:
                return
            level = list(group)
            yield above, level
            above += len(level)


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
    """`categories` has the fixed sums of each category, and of each ranking of teams."""

    event: Scale | None = None
    series: Scale | None = None
    series_percent: int = 50
    step: int = 1
    categories: Mapping[str, Sequence[int]] = field(default_factory=dict)
    one_prize_each: bool = False
    # Prizes in kind, the best first, by the keys of `categories`. Those of the event itself are under "".
    goods: Mapping[str, Sequence[str]] = field(default_factory=dict)
    goods_after_money: bool = False

    def sums_of(self, event: Contest) -> Sequence[int]:
        return self.event.for_contest(event) if self.event else ()

    def goods_of(self, event: Contest) -> Sequence[str]:
        """By place, with nothing for the places that they pass over."""
        passed_over = len(self.sums_of(event)) if self.goods_after_money else 0
        return [*[""] * passed_over, *self.goods.get("", ())]


@dataclass(frozen=True)
class Award:
    series: int
    place: int
    winner: int
    amount: int
    category: str = ""
    goods: str = ""


def award_prizes(
    plan: PrizePlan,
    event: Contest,
    series: Mapping[int, Contest],
    categories: Mapping[str, Sequence[int]],
    teams: Mapping[str, Contest] | None = None,
) -> list[Award]:
    """`categories` has each one's contenders, best first.

    Fixed sums are paid in full, whatever the pot holds. With percentages beside them, the prizes
    come to the pot exactly, or to the fixed sums where those are more.
    """
    contests = {EVENT: event, **series}
    awards = _side_awards(plan, event, categories, teams or {})
    sums: dict[int, Sequence[int]] = dict.fromkeys(contests, ())
    percentages = {}
    for number, contest in contests.items():
        scale = plan.event if number == EVENT else plan.series
        if scale and scale.fixed:
            sums[number] = scale.for_contest(contest)
        elif scale and contest.contenders:
            percentages[number] = scale.for_contest(contest)
    fixed = sum(award.amount for award in awards) + sum(map(sum, sums.values()))
    rest = sum(contest.takings for contest in contests.values()) - fixed
    takings = {number: series[number].takings for number in percentages if number != EVENT}
    pools = _series_pools(max(rest, 0), takings)
    if EVENT in percentages:
        for number, pool in pools.items():
            pools[number] = pool * plan.series_percent // (100 * plan.step) * plan.step
        pools[EVENT] = max(rest, 0) - sum(pools.values())
    for number, pool in pools.items():
        sums[number] = share_out(pool, percentages[number], plan.step)
    for number, contest in contests.items():
        awards += _awards(number, contest, sums[number], plan.goods_of(event) if number == EVENT else ())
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


def _side_awards(
    plan: PrizePlan, event: Contest, categories: Mapping[str, Sequence[int]], teams: Mapping[str, Contest]
) -> list[Award]:
    served = _served(event, plan.sums_of(event), plan.goods_of(event))
    awards: list[Award] = []
    for key in dict.fromkeys([*plan.categories, *filter(None, plan.goods)]):
        sums, goods = plan.categories.get(key, ()), plan.goods.get(key, ())
        if key in teams:
            awards += _awards(EVENT, teams[key], sums, goods, key)
            continue
        eligible = [each for each in categories.get(key, ()) if not (plan.one_prize_each and each in served)]
        contest = replace(event, contenders=eligible)
        awards += _awards(EVENT, contest, sums, goods, key)
        served |= _served(contest, sums, goods)
    return awards


def _served(contest: Contest, sums: Sequence[int], goods: Sequence[str]) -> set[int]:
    with_money = (level for above, level in contest.places(len(sums)))
    return set(contest.contenders[: len(goods)]).union(*with_money)


def _awards(
    series: int, contest: Contest, amounts: Sequence[int], goods: Sequence[str] = (), category: str = ""
) -> list[Award]:
    """Those who are level share the money of all their places. A goose cannot be shared, so the lot gives it.

    >>> level = Contest(4, [7, 8, 9, 6], 0, ranks={7: 1, 8: 2, 9: 2, 6: 4})
    >>> awards = _awards(EVENT, level, [50, 30, 21], ["goose", "duck"])
    >>> [(each.place, each.amount, each.goods) for each in awards]
    [(1, 50, 'goose'), (2, 26, 'duck'), (2, 25, '')]
    """
    awards = []
    for above, level in contest.places(max(len(amounts), len(goods))):
        own = slice(above, above + len(level))
        shares = share_out(sum(amounts[own]), [1] * len(level))
        for winner, amount, thing in zip(level, shares, chain(goods[own], repeat("")), strict=False):
            if amount or thing:
                awards.append(Award(series, above + 1, winner, amount, category, thing))
    return awards
