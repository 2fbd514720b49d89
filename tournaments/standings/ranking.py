"""The one ranking, for every page, file and seating."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from heapq import nlargest
from itertools import pairwise
from operator import itemgetter
from typing import Any, Generic, NamedTuple, TypeVar

from scorekeeper.engines.phrases import Text
from scorekeeper.engines.phrases import gettext as _

Key = TypeVar("Key", bound=Hashable)


class Score(NamedTuple):
    points: int = 0
    won: int = 0
    lost: int = 0
    sheets_won: int = 0

    @classmethod
    def sum(cls, scores: Iterable["Score"]) -> "Score":
        return cls(*map(sum, zip(*scores, strict=True)))


@dataclass(frozen=True)
class TieBreak:
    key: str
    label: Text


@dataclass(frozen=True)
class Order:
    """`main` picks the figures that the standings are about; only a tie in all of them needs breaking."""

    main: Callable[[Sequence[int]], Any]

    def merit(self, score: Score) -> tuple[Any, int, int]:
        return self.main(score), score.won, -score.lost

    def contenders(self, scores: Mapping[Key, Sequence[int]], places: int) -> list[Key]:
        """Who can be among the first so many. Those level with the last stay in, for the tie-breaks to part.

        >>> BY_POINTS.contenders({"A": Score(5), "B": Score(9), "C": Score(5), "D": Score(1)}, 2)
        ['A', 'B', 'C']
        """
        mains = list(map(self.main, scores.values()))
        least = min(nlargest(places, mains), default=None)
        return [key for key, main in zip(scores, mains, strict=True) if main >= least]


_POINTS, _SHEETS_WON = Score._fields.index("points"), Score._fields.index("sheets_won")
BY_POINTS = Order(itemgetter(_POINTS))
BY_SHEETS_WON = Order(itemgetter(_SHEETS_WON, _POINTS))

# In the order of `Order.merit`, after the main figures.
TIE_BREAKS = (
    TieBreak("won", _("games won")),
    TieBreak("lost", _("games lost")),
    TieBreak("lot", _("lot")),
)
_DECIDED_BY = (None, *TIE_BREAKS)


class Place(NamedTuple, Generic[Key]):
    rank: int
    key: Key
    score: Score
    tie_break: TieBreak | None


def rank(scores: Mapping[Key, Score], lots: Mapping[Key, int], order: Order) -> list[Place[Key]]:
    """Best first, each with a rank of their own; the lower lot goes ahead.

    A place that is level with a neighbour names the furthest tie-break that it needed.

    >>> scores = {"A": Score(900, 9, 1), "B": Score(900, 10, 4), "C": Score(950, 8, 0)}
    >>> places = rank(scores, {"A": 1, "B": 2, "C": 3}, BY_POINTS)
    >>> [(place.key, place.tie_break and place.tie_break.key) for place in places]
    [('C', None), ('B', 'won'), ('A', 'won')]
    """
    merits = {key: (*order.merit(score), -lots[key]) for key, score in scores.items()}
    ranked = sorted(scores, key=merits.__getitem__, reverse=True)
    # How many figures each place shares with the one before it, and so with the one after.
    shared = [0, *(_figures_shared(merits[one], merits[other]) for one, other in pairwise(ranked)), 0]
    return [
        Place(index + 1, key, scores[key], _DECIDED_BY[max(shared[index], shared[index + 1])])
        for index, key in enumerate(ranked)
    ]


def without_unknown_games(scores: Mapping[Key, Score], unknown: Set[Key], order: Order) -> dict[Key, Score]:
    """For ranking. Games won and lost part nobody from someone whose games are `unknown`.

    >>> scores = {"A": Score(900, 9, 1), "B": Score(900), "C": Score(950, 8, 0)}
    >>> [score.won for score in without_unknown_games(scores, {"B"}, BY_POINTS).values()]
    [0, 0, 8]
    """
    level = {order.main(scores[key]) for key in unknown if key in scores}
    return {
        key: score._replace(won=0, lost=0) if level and order.main(score) in level else score
        for key, score in scores.items()
    }


def _figures_shared(one: Sequence[object], other: Sequence[object]) -> int:
    for index in range(len(TIE_BREAKS)):
        if one[index] != other[index]:
            return index
    return len(TIE_BREAKS)


def place_points(scores: Mapping[Key, Score], order: Order, table: Sequence[int]) -> dict[Key, int]:
    """What each place in one series is worth. Level players share the better place; past the table it is 0.

    >>> place_points({"A": Score(5), "B": Score(9), "C": Score(5), "D": Score(1)}, BY_POINTS, [10, 6, 3])
    {'A': 6, 'B': 10, 'C': 6, 'D': 0}
    """
    worth: dict[object, int] = {}
    for merit, points in zip(sorted(map(order.merit, scores.values()), reverse=True), table, strict=False):
        worth.setdefault(merit, points)
    return {key: worth.get(order.merit(score), 0) for key, score in scores.items()}
