"""A season's table: each player's figure, with how it came about, and the race from evening to evening."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, replace
from fractions import Fraction
from math import lcm

from tournaments.standings.ranking import Order, Score, TieBreak, rank
from tournaments.standings.season_results import PlayedEvening, Result, Source, results_by_player
from tournaments.standings.season_rules import BelowMinimum, Keep, Method, Rule


@dataclass(frozen=True)
class Figure:
    """`counted` adds up the results, but for those whose index is `struck`."""

    results: Sequence[Result]
    struck: Set[int]
    counted: Score
    divisor: int
    played: int
    attended: int
    bonus: int
    # How many more results the player needs to be ranked.
    short: int

    @property
    def points(self) -> Fraction:
        return Fraction(self.counted.points, self.divisor) + self.bonus

    @property
    def sheets_won(self) -> Fraction:
        return Fraction(self.counted.sheets_won, self.divisor)


@dataclass(frozen=True)
class Standing:
    """`rank` is None below an average's minimum."""

    player: int
    figure: Figure
    rank: int | None
    tie_break: TieBreak | None


class SeasonRanking:
    """One rule over a season's evenings. `lots` break the last tie, as in a tournament.

    >>> from tournaments.standings.season_results import Contest
    >>> evenings = [PlayedEvening([Contest(1, {1: Score(a), 2: Score(b)})]) for a, b in [(9, 5), (1, 6)]]
    >>> best_one = SeasonRanking(evenings, Rule(keep="best", count=1), lots={1: 1, 2: 2})
    >>> [(each.player, int(each.figure.points)) for each in best_one.standings]
    [(1, 9), (2, 6)]
    """

    def __init__(
        self,
        evenings: Sequence[PlayedEvening],
        rule: Rule,
        lots: Mapping[int, int],
        guests: Set[int] = frozenset(),
    ) -> None:
        self.rule = rule
        self._lots = lots
        self._results, self.order = results_by_player(evenings, rule, guests)
        self.standings = self._ranked(self._results)

    def race(self) -> dict[int, list[Standing]]:
        """The table as it stood after each evening that counts in it, by the evening's index."""
        counting = {result.evening or 0 for results in self._results.values() for result in results}
        return {
            evening: self._ranked(
                {
                    player: [result for result in results if (result.evening or 0) <= evening]
                    for player, results in self._results.items()
                }
            )
            for evening in sorted(counting)
        }

    def _ranked(self, results: Mapping[int, list[Result]]) -> list[Standing]:
        figures = {player: _figure(own, self.rule, self.order) for player, own in results.items()}
        # Over one denominator averages are whole numbers, and so are compared exactly.
        common = lcm(*(figure.divisor for figure in figures.values()))
        ranked: dict[int, Score] = {}
        unranked: dict[int, Score] = {}
        for player, figure in figures.items():
            if figure.played:
                (unranked if figure.short else ranked)[player] = replace(
                    figure.counted,
                    points=int(figure.points * common),
                    sheets_won=int(figure.sheets_won * common),
                )
        return [
            *(
                Standing(place.key, figures[place.key], place.rank, place.tie_break)
                for place in rank(ranked, self._lots, self.order)
            ),
            *(
                Standing(place.key, figures[place.key], None, None)
                for place in rank(unranked, self._lots, self.order)
            ),
        ]


_PLAYED, _ABSENT, _ADJUSTMENT = Source.PLAYED, Source.ABSENT, Source.ADJUSTMENT


def _figure(results: list[Result], rule: Rule, order: Order) -> Figure:
    played = [result.evening for result in results if result.source is _PLAYED]
    absences = sum(result.source is _ABSENT for result in results)
    candidates = [index for index, each in enumerate(results) if each.source not in (_ABSENT, _ADJUSTMENT)]
    is_average, short = rule.method == Method.AVERAGE, 0
    if is_average and rule.below_minimum == BelowMinimum.ZERO:
        zeros = [Result(Source.MISSING, Score())] * (rule.minimum - len(candidates))
        candidates.extend(range(len(results), len(results) + len(zeros)))
        results = [*results, *zeros]
    elif is_average:
        short = max(rule.minimum - len(played), 0)

    struck: set[int] = set()
    if rule.keep != Keep.ALL:
        # An absence lowers a sum, so it is the first to be struck. It does not lower an average.
        held = len(candidates) + (0 if is_average else absences)
        kept = rule.count if rule.keep == Keep.BEST else max(held - rule.count, 1)
        candidates.sort(key=lambda index: order.merit(results[index].worth), reverse=True)
        struck = set(candidates[kept:])

    attended = len(set(played))
    return Figure(
        results=results,
        struck=struck,
        counted=Score.sum([each.worth for index, each in enumerate(results) if index not in struck]),
        divisor=max(len(candidates) - len(struck), 1) if is_average else 1,
        played=len(played),
        attended=attended,
        bonus=rule.bonus * attended,
        short=short,
    )
