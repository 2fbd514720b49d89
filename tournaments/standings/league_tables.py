"""A league's arithmetic: the match points of a series, and the table."""

from collections.abc import Collection, Iterable, Mapping, Set
from statistics import mean
from typing import NamedTuple

from tournaments.standings.metrics import MATCH_POINTS, POINTS, STILL_IN
from tournaments.standings.ranking import BY_POINTS, Key, Order, Place, rank
from tournaments.standings.scores import Score

BY_MATCH_POINTS = Order((STILL_IN, MATCH_POINTS, POINTS))


class Tally(NamedTuple):
    """A team's series, match or season. Shared match points can end in a half: exact in a float."""

    match_points: float = 0
    against: float = 0
    points: int = 0
    won: int = 0
    lost: int = 0

    @classmethod
    def sum(cls, tallies: Iterable["Tally"]) -> "Tally":
        return cls(*map(sum, zip(*tallies, strict=True)))


def series_tallies(
    scores: Mapping[Key, Score],
    lots: Mapping[Key, int],
    *,
    absent: Collection[Key] = (),
    level_teams_share: bool = False,
    games_unknown: Set[Key] = frozenset(),
) -> dict[Key, Tally]:
    """`scores` are of the teams that played. A field of n teams, the absent included, gives n − 1 down to 0.

    >>> scores = {"A": Score(3502), "B": Score(4142), "C": Score(3502)}
    >>> tallies = series_tallies(scores, {"A": 2, "B": 3, "C": 1}, absent=["D"])
    >>> {team: tally[:2] for team, tally in sorted(tallies.items())}
    {'A': (1, 2), 'B': (3, 0), 'C': (2, 1), 'D': (0, 3)}
    >>> series_tallies(scores, {"A": 2, "B": 3, "C": 1}, absent=["D"], level_teams_share=True)["A"][:2]
    (1.5, 1.5)
    """
    most = len(scores) + len(absent) - 1
    worth = {place.key: most + 1 - place.rank for place in rank(scores, lots, BY_POINTS, games_unknown)}
    tallies = dict.fromkeys(absent, Tally(against=most))
    for key, score in scores.items():
        level = [each for each in scores if scores[each].points == score.points]
        earned = mean(worth[each] for each in level) if level_teams_share else worth[key]
        tallies[key] = Tally(earned, most - earned, score.points, score.won, score.lost)
    return tallies


class _Merits(NamedTuple):
    still_in: bool
    match_points: float
    points: int
    won: int
    lost: int


def league_places(
    tallies: Mapping[Key, Tally],
    lots: Mapping[Key, int],
    *,
    withdrawn: Collection[Key] = (),
    games_unknown: Set[Key] = frozenset(),
) -> list[Place[Key]]:
    """By match points for, then game points. Teams that left the league come last.

    >>> tallies = {"A": Tally(5, 4, 9000), "B": Tally(5, 4, 9100), "C": Tally(9, 0, 12000)}
    >>> [place.key for place in league_places(tallies, {"A": 1, "B": 2, "C": 3}, withdrawn=["C"])]
    ['B', 'A', 'C']
    """
    merits = {
        key: _Merits(key not in withdrawn, each.match_points, each.points, each.won, each.lost)
        for key, each in tallies.items()
    }
    return rank(merits, lots, BY_MATCH_POINTS, games_unknown)
