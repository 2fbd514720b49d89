"""The one ranking, for every page, file, season and seating. It knows results only through metrics."""

from collections.abc import Hashable, Mapping, Sequence, Set
from dataclasses import dataclass
from heapq import nlargest
from itertools import pairwise
from operator import attrgetter, itemgetter
from typing import Generic, NamedTuple, TypeVar

from tournaments.standings.metrics import GAMES_LOST, GAMES_WON, LOT, POINTS, SHEETS_WON, Metric

Key = TypeVar("Key", bound=Hashable)
# A figure for each metric of an order. The higher tuple ranks first.
Merit = tuple[int, ...]


@dataclass(frozen=True)
class Order:
    """The standings are about the `main` metrics. Only a tie in all of those needs the `tie_breaks`."""

    main: tuple[Metric, ...]
    tie_breaks: tuple[Metric, ...] = (GAMES_WON, GAMES_LOST)

    def merits(self, scores: Mapping[Key, object], games_unknown: Set[Key] = frozenset()) -> dict[Key, Merit]:
        """A metric that counts games parts nobody from someone whose games are unknown.

        >>> from tournaments.standings.scores import Score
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
    """Best first, each with a rank of their own. A score has an attribute for each metric of the order.

    A place that is level with a neighbour names the furthest tie-break that it needed.

    >>> from tournaments.standings.scores import Score
    >>> scores = {"A": Score(900, 9, 1), "B": Score(900, 10, 4), "C": Score(950, 8, 0)}
    >>> places = rank(scores, {"A": 1, "B": 2, "C": 3}, BY_POINTS)
    >>> [(place.key, place.tie_break and place.tie_break.key) for place in places]
    [('C', None), ('B', 'won'), ('A', 'won')]
    """
    merits = order.merits(scores, games_unknown)
    # The sort is stable, so the lots part those who stay level.
    ranked = sorted(sorted(scores, key=lots.__getitem__), key=merits.__getitem__, reverse=True)
    # How many figures each place shares with the one before it, and so with the one after.
    shared = [0, *(_figures_shared(merits[one], merits[other]) for one, other in pairwise(ranked)), 0]
    decided_by = (*[None] * len(order.main), *order.tie_breaks, LOT)
    return [
        Place(index + 1, key, decided_by[max(shared[index], shared[index + 1])])
        for index, key in enumerate(ranked)
    ]


def _figures_shared(one: Merit, other: Merit) -> int:
    for index, figure in enumerate(one):
        if figure != other[index]:
            return index
    return len(one)


def place_points(
    scores: Mapping[Key, object], order: Order, table: Sequence[int], games_unknown: Set[Key] = frozenset()
) -> dict[Key, int]:
    """What each place in one series is worth. Level players share the better place; past the table it is 0.

    >>> from tournaments.standings.scores import Score
    >>> place_points({"A": Score(5), "B": Score(9), "C": Score(5), "D": Score(1)}, BY_POINTS, [10, 6, 3])
    {'A': 6, 'B': 10, 'C': 6, 'D': 0}
    """
    merits = order.merits(scores, games_unknown)
    worth: dict[Merit, int] = {}
    for merit, points in zip(sorted(merits.values(), reverse=True), table, strict=False):
        worth.setdefault(merit, points)
    return {key: worth.get(merit, 0) for key, merit in merits.items()}
