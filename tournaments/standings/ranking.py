"""The one ranking, for every page, file, season and seating. It knows results only through metrics."""

from collections.abc import Hashable, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from heapq import nlargest
from itertools import groupby, pairwise
from operator import attrgetter, itemgetter
from typing import Generic, NamedTuple, TypeVar

from scorekeeper.engines.phrases import Text, joined
from scorekeeper.engines.phrases import gettext as _
from tournaments.standings.metrics import LOT, POINTS, SHEETS_WON, USUAL_TIE_BREAKS, Metric
from tournaments.standings.scores import Score

Key = TypeVar("Key", bound=Hashable)
# A figure for each metric of an order. The higher tuple ranks first.
Merit = tuple[int, ...]


@dataclass(frozen=True)
class Order:
    """The standings are about the `main` metrics. Only a tie in all of those needs the `tie_breaks`.

    Those who are still level are parted by lot, unless they `share_places`.
    """

    main: tuple[Metric, ...]
    tie_breaks: tuple[Metric, ...] = USUAL_TIE_BREAKS
    share_places: bool = False

    @property
    def by_sheets_won(self) -> bool:
        return SHEETS_WON in self.main

    def with_ties_of(self, other: "Order") -> "Order":
        return replace(other, main=self.main)

    @property
    def for_scores(self) -> "Order":
        """Without the metrics that need more than one `Score`, such as the best series."""
        main, tie_breaks = (
            tuple(each for each in metrics if each.key in Score._fields)
            for metrics in (self.main, self.tie_breaks)
        )
        return Order(main, tie_breaks, self.share_places)

    @property
    def sentences(self) -> list[Text]:
        """How ties end. Nothing if that is the usual way."""
        if (self.tie_breaks, self.share_places) == (USUAL_TIE_BREAKS, False):
            return []
        if not self.share_places:
            return [_("Tie-breaks: %(metrics)s.", metrics=joined(m.label for m in (*self.tie_breaks, LOT)))]
        if not self.tie_breaks:
            return [_("Those who are level share a place.")]
        metrics = joined(each.label for each in self.tie_breaks)
        return [_("Tie-breaks: %(metrics)s. Those who are still level share a place.", metrics=metrics)]

    def merits(self, scores: Mapping[Key, object], games_unknown: Set[Key] = frozenset()) -> dict[Key, Merit]:
        """A metric that counts games parts nobody from someone whose games are unknown.

        >>> BY_POINTS.merits({"A": Score(900, 9, 1), "B": Score(900), "C": Score(950, 8, 2)}, {"B"})
        {'A': (900, 0, 0), 'B': (900, 0, 0), 'C': (950, 8, -2)}
        """
        columns: list[list[int]] = []
        for metric in self.main + self.tie_breaks:
            column = metric.merits(map(attrgetter(metric.key), scores.values()))
            if metric.counts_games and games_unknown:
                so_far = {key: tuple(merit) for key, *merit in zip(scores, *columns, strict=True)}
                level = {so_far[key] for key in games_unknown if key in so_far}
                column = [0 if so_far[key] in level else own for key, own in zip(scores, column, strict=True)]
            columns.append(column)
        return dict(zip(scores, zip(*columns, strict=True), strict=True))

    def contenders(self, rows: Mapping[Key, Sequence[int]], names: Sequence[str], places: int) -> list[Key]:
        """Who can be among the first so many, from plain rows whose columns have these `names`.

        Those level with the last stay in, for the tie-breaks to part.

        >>> BY_POINTS.contenders({"A": [5], "B": [9], "C": [5], "D": [1]}, ["points"], 2)
        ['A', 'B', 'C']
        """
        columns = (each.merits(map(itemgetter(names.index(each.key)), rows.values())) for each in self.main)
        merits = list(zip(*columns, strict=True))
        least = min(nlargest(places, merits), default=())
        return [key for key, merit in zip(rows, merits, strict=True) if merit >= least]


BY_POINTS = Order((POINTS,))
BY_SHEETS_WON = Order((SHEETS_WON, POINTS))


class Place(NamedTuple, Generic[Key]):
    rank: int
    key: Key
    tie_break: Metric | None


def rank(
    scores: Mapping[Key, object], lots: Mapping[Key, int], order: Order, games_unknown: Set[Key] = frozenset()
) -> list[Place[Key]]:
    """Best first. A score has an attribute for each metric of the order.

    A place that is level with a neighbour names the furthest tie-break that it needed.

    >>> scores = {"A": Score(900, 9, 1), "B": Score(900, 10, 4), "C": Score(950, 8, 0)}
    >>> places = rank(scores, {"A": 1, "B": 2, "C": 3}, BY_POINTS)
    >>> [(place.key, place.tie_break and place.tie_break.key) for place in places]
    [('C', None), ('B', 'won'), ('A', 'won')]

    Those who share a place have one rank, and stand in the order of their lots.

    >>> [place.rank for place in rank(scores, {"A": 1, "B": 2, "C": 3}, Order((POINTS,), (), True))]
    [1, 2, 2]
    """
    merits = order.merits(scores, games_unknown)
    # The sort is stable, so the lots part those who stay level.
    ranked = sorted(sorted(scores, key=lots.__getitem__), key=merits.__getitem__, reverse=True)
    if not order.share_places:
        deciding = _deciding([merits[key] for key in ranked], order)
        return list(map(Place, range(1, len(ranked) + 1), ranked, deciding))
    level = {merit: list(keys) for merit, keys in groupby(ranked, merits.__getitem__)}
    places: list[Place[Key]] = []
    for keys, tie_break in zip(level.values(), _deciding(list(level), order), strict=True):
        places += [Place(len(places) + 1, key, tie_break) for key in keys]
    return places


def _deciding(merits: Sequence[Merit], order: Order) -> list[Metric | None]:
    """For each place, the furthest tie-break that parts it from a neighbour."""
    # How many figures each place shares with the one before it, and so with the one after.
    shared = [0, *(_figures_shared(one, other) for one, other in pairwise(merits)), 0]
    decided_by = (*[None] * len(order.main), *order.tie_breaks, LOT)
    return [decided_by[max(shared[index], shared[index + 1])] for index in range(len(merits))]


def _figures_shared(one: Merit, other: Merit) -> int:
    for index, figure in enumerate(one):
        if figure != other[index]:
            return index
    return len(one)


def place_points(
    scores: Mapping[Key, object], order: Order, table: Sequence[int], games_unknown: Set[Key] = frozenset()
) -> dict[Key, int]:
    """What each place in one series is worth. Level players share the better place; past the table it is 0.

    >>> place_points({"A": Score(5), "B": Score(9), "C": Score(5), "D": Score(1)}, BY_POINTS, [10, 6, 3])
    {'A': 6, 'B': 10, 'C': 6, 'D': 0}
    """
    merits = order.merits(scores, games_unknown)
    worth: dict[Merit, int] = {}
    for merit, points in zip(sorted(merits.values(), reverse=True), table, strict=False):
        worth.setdefault(merit, points)
    return {key: worth.get(merit, 0) for key, merit in merits.items()}
