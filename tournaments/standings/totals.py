"""From each series to a total, where the worst series are struck or a final starts afresh."""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import NamedTuple

from scorekeeper.engines.phrases import Text, joined, ngettext
from scorekeeper.engines.phrases import gettext as _
from tournaments.standings.ranking import Order
from tournaments.standings.scores import Score


@dataclass(frozen=True)
class SeriesScores:
    """Who is `waiting` has a seat and no result yet. Who is `zeroed` was set to zero as a penalty.

    In a final, only so many of the `best` play.
    """

    number: int
    scores: Mapping[int, Score]
    best: int | None = None
    waiting: Set[int] = frozenset()
    zeroed: Set[int] = frozenset()
    games_unknown: Set[int] = frozenset()

    def has_result(self, key: int) -> bool:
        return key in self.scores and key not in self.waiting


class Total(NamedTuple):
    """A `Score` with the further metrics, and how it came about.

    `struck` has the numbers of series. `carried` are the points that a finalist has started from.
    """

    points: int = 0
    won: int = 0
    lost: int = 0
    sheets_won: int = 0
    best_series: int = 0
    last_series: int = 0
    all_points: int = 0
    stage: int = 0
    struck: tuple[int, ...] = ()
    carried: int | None = None
    games_unknown: bool = False

    @property
    def score(self) -> Score:
        return Score(self.points, self.won, self.lost, self.sheets_won)


class Totals:
    """`final_carries` is a share in per cent, or None if a final is a series like any other.

    A series has a part in this from its first result on, so that posting a seating moves nobody.

    >>> from tournaments.standings.ranking import BY_POINTS
    >>> series = [SeriesScores(n, {7: Score(points)}) for n, points in enumerate([900, 400, 701], 1)]
    >>> final = SeriesScores(4, {7: Score(1000)}, best=4)
    >>> total = Totals([*series, final], BY_POINTS, struck_series=1, final_carries=50).of(7)
    >>> total.struck, total.carried, total.points
    ((2,), 801, 1801)
    """

    def __init__(
        self,
        series: Sequence[SeriesScores],
        order: Order,
        *,
        struck_series: int = 0,
        final_carries: int | None = None,
    ) -> None:
        self._series = [each for each in series if len(each.scores) > len(each.waiting)]
        self._order = order.for_scores
        self._carries = final_carries or 0
        self._strikable = [each for each in self._series if not each.best]
        # Striking always leaves one.
        self._strikes = min(struck_series, max(len(self._strikable) - 1, 0))
        self._stages = [] if final_carries is None else _stages(self._series)

    def of(self, key: int, adjustment: int = 0) -> Total:
        """The `adjustment` belongs to no series, so it is neither struck nor left behind."""
        played = [each for each in self._series if each.has_result(key)]
        struck = self._struck(key)
        # By the number of its first series.
        reached = {
            stage[0].number: count
            for count, stage in enumerate(self._stages, 1)
            if any(key in each.scores for each in stage)
        }
        score, carried, unknown = Score(), None, False
        for each in self._series:
            if each.number in reached:
                score = self._carried(score)
                carried, unknown = score.points, unknown and bool(self._carries)
            if key in each.scores and each.number not in struck:
                score = Score.sum([score, each.scores[key]])
                unknown |= key in each.games_unknown
        points = [each.scores[key].points for each in played]
        return Total(
            *score._replace(points=score.points + adjustment),
            best_series=max(points, default=0),
            last_series=points[-1] if points else 0,
            all_points=sum(points) + adjustment,
            stage=max(reached.values(), default=0),
            struck=struck,
            carried=carried,
            games_unknown=unknown,
        )

    def _struck(self, key: int) -> tuple[int, ...]:
        """A series that was missed goes first. Of two that are as bad, the later goes. A penalty stays."""
        if not self._strikes:
            return ()
        played = [each for each in self._strikable if each.has_result(key)]
        strikes = self._strikes - (len(self._strikable) - len(played))
        if strikes <= 0:
            return ()
        scores = {each.number: each.scores[key] for each in reversed(played) if key not in each.zeroed}
        merits = self._order.merits(scores)
        return tuple(sorted(sorted(scores, key=merits.__getitem__)[:strikes]))

    def _carried(self, score: Score) -> Score:
        """A share of the figures that the standings are about. The counts beside them stay whole."""
        if not self._carries:
            return Score()
        # To the nearest whole; a half goes up.
        shares = {
            each.key: (getattr(score, each.key) * self._carries + 50) // 100 for each in self._order.main
        }
        return score._replace(**shares)

    @property
    def finals(self) -> set[int]:
        """The numbers of the series that stand apart from the rest."""
        return {each.number for stage in self._stages for each in stage}

    @property
    def sentences(self) -> Iterator[Text]:
        if self._strikes:
            yield ngettext(
                "Each player's worst series is struck; one that they missed goes first.",
                "Each player's %(count)s worst series are struck; those that they missed go first.",
                self._strikes,
            )
        for stage in self._stages:
            numbers = joined(each.number for each in stage)
            if self._carries:
                yield _(
                    "Final (series %(numbers)s): its players start from %(share)s per cent of their points, "
                    "and rank above the rest.",
                    numbers=numbers,
                    share=self._carries,
                )
            else:
                yield _(
                    "Final (series %(numbers)s): its players start from zero, and rank above the rest.",
                    numbers=numbers,
                )


def _stages(series: Sequence[SeriesScores]) -> list[list[SeriesScores]]:
    """A final goes on for as long as its field is not cut again."""
    stages: list[list[SeriesScores]] = []
    for each in series:
        if each.best and stages and each.best >= (stages[-1][0].best or 0):
            stages[-1].append(each)
        elif each.best:
            stages.append([each])
    return stages
