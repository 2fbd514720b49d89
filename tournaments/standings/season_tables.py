"""A season's table: each player's figure, with how it came about, and the race from evening to evening."""

from collections import defaultdict
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from math import lcm
from operator import attrgetter

from tournaments.standings.metrics import Metric
from tournaments.standings.ranking import BY_POINTS, Order, rank
from tournaments.standings.scores import Score
from tournaments.standings.season_results import PlayedEvening, Result, Source, results_by_player
from tournaments.standings.season_rules import BelowMinimum, Method, Rule
from tournaments.standings.totals import Total


@dataclass(slots=True)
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
    games_unknown: bool

    @property
    def points(self) -> Fraction:
        return Fraction(self.counted.points, self.divisor) + self.bonus

    @property
    def sheets_won(self) -> Fraction:
        return Fraction(self.counted.sheets_won, self.divisor)

    def with_single_results(self, score: Score) -> Total:
        """For the tie-breaks that look at them."""
        points = [result.worth.points for result in self.results if result.source is Source.PLAYED]
        return Total(*score, best_series=max(points), last_series=points[-1], all_points=sum(points))


@dataclass(slots=True)
class Standing:
    """`rank` is None below an average's minimum."""

    player: int
    figure: Figure
    rank: int | None
    tie_break: Metric | None


class _Tally:
    """One player's results so far. It keeps its sums, so that the race need not add all up each week."""

    def __init__(self, rule: Rule, order: Order) -> None:
        self.rule = rule
        self.order = order
        self.results: list[Result] = []
        self.total = Score()
        self.played = self.absences = 0
        self.attended: set[int | None] = set()
        # The indexes of the results that can be struck.
        self.strikable: list[int] = []
        # And of those that were typed without games won and lost.
        self.without_games: set[int] = set()

    def add(self, results: Sequence[Result]) -> None:
        for index, result in enumerate(results, len(self.results)):
            if result.source is Source.PLAYED:
                self.played += 1
                self.attended.add(result.evening)
                if result.games_unknown:
                    self.without_games.add(index)
                self.strikable.append(index)
            elif result.source is Source.CREDIT:
                self.strikable.append(index)
            elif result.source is Source.ABSENT:
                self.absences += 1
        self.results += results
        self.total = Score.sum([self.total, *(result.worth for result in results)])

    def figure(self) -> Figure:
        rule, results, strikable = self.rule, self.results.copy(), self.strikable.copy()
        is_average, short = rule.method == Method.AVERAGE, 0
        if is_average and rule.below_minimum == BelowMinimum.ZERO:
            while len(strikable) < rule.minimum:
                strikable.append(len(results))
                results.append(Result(Source.MISSING, Score()))
        elif is_average:
            short = max(rule.minimum - self.played, 0)

        # An absence lowers a sum, so it is the first to be struck. It does not lower an average.
        held = len(strikable) + (0 if is_average else self.absences)
        kept = rule.kept_of(held)
        counted, struck = self.total, []
        if kept < len(strikable):
            merits = self.order.merits({index: results[index].worth for index in strikable})
            strikable.sort(key=merits.__getitem__, reverse=True)
            struck = strikable[kept:]
            counted = counted.less(Score.sum(results[index].worth for index in struck))
        return Figure(
            results=results,
            struck=frozenset(struck),
            counted=counted,
            divisor=len(strikable) - len(struck) if is_average else 1,
            played=self.played,
            attended=len(self.attended),
            bonus=rule.bonus * len(self.attended),
            short=short,
            games_unknown=not self.without_games.issubset(struck),
        )


class SeasonRanking:
    """One rule over a season's evenings. Ties end as in the order `ties`, with these `lots`.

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
        ties: Order = BY_POINTS,
    ) -> None:
        self.rule = rule
        self._lots = lots
        self._results, self._of_results = results_by_player(evenings, rule, guests)
        self.order = self._of_results.with_ties_of(ties)
        tallies = {player: _Tally(rule, self._of_results) for player in self._results}
        for player, results in self._results.items():
            tallies[player].add(results)
        self.standings = self._ranked(tallies)

    def race(self) -> dict[int, list[Standing]]:
        """The table as it stood after each evening that counts in it, by the evening's index."""
        by_evening: dict[int, dict[int, list[Result]]] = defaultdict(dict)
        for player, results in self._results.items():
            for evening, of_evening in groupby(results, attrgetter("evening")):
                by_evening[evening][player] = list(of_evening)
        tallies, tables = {player: _Tally(self.rule, self._of_results) for player in self._results}, {}
        for evening in sorted(by_evening):
            for player, results in by_evening[evening].items():
                tallies[player].add(results)
            tables[evening] = self._ranked(tallies)
        return tables

    def _ranked(self, tallies: Mapping[int, _Tally]) -> list[Standing]:
        figures = {player: tally.figure() for player, tally in tallies.items() if tally.played}
        # Over one denominator averages are whole numbers, and so are compared exactly.
        common = lcm(*(figure.divisor for figure in figures.values()))
        ranked: dict[int, Score | Total] = {}
        unranked: dict[int, Score | Total] = {}
        sums_do = self.order == self.order.for_scores
        for player, figure in figures.items():
            counted, scale = figure.counted, common // figure.divisor
            points = counted.points * scale + figure.bonus * common
            score = Score(points, counted.won, counted.lost, counted.sheets_won * scale)
            (unranked if figure.short else ranked)[player] = (
                score if sums_do else figure.with_single_results(score)
            )
        unknown = {player for player, figure in figures.items() if figure.games_unknown}
        return [
            *(
                Standing(place.key, figures[place.key], place.rank, place.tie_break)
                for place in rank(ranked, self._lots, self.order, unknown)
            ),
            *(
                Standing(place.key, figures[place.key], None, None)
                for place in rank(unranked, self._lots, self.order, unknown)
            ),
        ]
