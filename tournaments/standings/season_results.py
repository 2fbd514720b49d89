"""From evenings to each player's results, as a season's rule sees them."""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from enum import StrEnum

from tournaments.standings.ranking import BY_POINTS, BY_SHEETS_WON, Order, place_points
from tournaments.standings.scores import Score
from tournaments.standings.season_rules import Credit, Method, Rule, Unit
from tournaments.standings.totals import Total


@dataclass(frozen=True)
class Contest:
    """A series or, with no `number`, an evening. Scores are by player.

    Who is `waiting` has a seat and no score yet, so is not absent. Who is `zeroed` takes no place.
    `totals` give the places where the scores alone do not.
    """

    number: int | None
    scores: Mapping[int, Score]
    order: Order = BY_POINTS
    waiting: Set[int] = frozenset()
    zeroed: Set[int] = frozenset()
    game: str = ""
    games_unknown: Set[int] = frozenset()
    totals: Mapping[int, Total] = field(default_factory=dict)

    def worth(self, players: Set[int], table: Sequence[int]) -> dict[int, int]:
        """What their places among each other are worth."""
        placed = {player: (self.totals or self.scores)[player] for player in players - self.zeroed}
        return place_points(placed, self.order, table, self.games_unknown)


@dataclass(frozen=True)
class PlayedEvening:
    """`adjustments` belong to no one series.

    An evening of several games adds up place points: `mixed` has them, by series and then by player.
    One that strikes series or sets a final apart has each player's `totals`.
    """

    series: Sequence[Contest]
    adjustments: Mapping[int, int] = field(default_factory=dict)
    mixed: Mapping[int | None, Mapping[int, Score]] = field(default_factory=dict)
    place_points: Sequence[int] = ()
    order: Order = BY_POINTS
    totals: Mapping[int, Total] = field(default_factory=dict)

    def in_place_points(self) -> "PlayedEvening":
        """As if it were an evening of several games, down to its single series."""
        series = []
        for each in self.series:
            worth = each.worth(each.scores.keys(), self.place_points)
            scores = {
                player: score._replace(points=worth.get(player, 0)) for player, score in each.scores.items()
            }
            order = BY_POINTS.with_ties_of(each.order)
            series.append(replace(each, scores=self.mixed.get(each.number, scores), order=order))
        # A penalty in one game's points has no measure here.
        adjustments = self.adjustments if self.mixed else {}
        mixed = {each.number: each.scores for each in series}
        return PlayedEvening(series, adjustments, mixed, totals=self.totals)


def mixes_games(evenings: Sequence[PlayedEvening], rule: Rule) -> bool:
    """Whether the rule would add up the points of different games."""
    taken = (each for evening in evenings for each in evening.series if rule.takes(each.number or 0))
    return rule.method != Method.PLACE_POINTS and len({each.game for each in taken if each.scores}) > 1


class Source(StrEnum):
    PLAYED = "played"
    ABSENT = "absent"
    CREDIT = "credit"
    # A zero that makes up an average's minimum.
    MISSING = "missing"
    ADJUSTMENT = "adjustment"


@dataclass(slots=True)
class Result:
    """`evening` is an index. `worth` goes into the figure; `points` and `place` are how it was earned."""

    source: Source
    worth: Score
    evening: int | None = None
    series: int | None = None
    points: int | None = None
    place: int | None = None
    games_unknown: bool = False


def results_by_player(
    evenings: Sequence[PlayedEvening], rule: Rule, guests: Set[int]
) -> tuple[dict[int, list[Result]], Order]:
    """In the order of play, for all who have played; and the order in which such results rank."""
    left_out = guests if rule.without_guests else frozenset()
    contests = [list(_contests(evening, rule)) for evening in evenings]
    players = {player for each in contests for contest in each for player in contest.scores} - left_out
    results: dict[int, list[Result]] = {player: [] for player in sorted(players)}
    credits_given = dict.fromkeys(players, 0)
    for index, evening in enumerate(evenings):
        for contest in contests[index]:
            played = _played(contest, index, rule, left_out)
            credit = _credit(rule, [result.worth.points for result in played.values()])
            for player, own in results.items():
                if player in played:
                    played[player].games_unknown = player in contest.games_unknown
                    own.append(played[player])
                elif player in contest.waiting or not played:
                    continue
                elif credit is None or credits_given[player] == rule.credit_limit:
                    own.append(Result(Source.ABSENT, Score(), index, contest.number))
                else:
                    credits_given[player] += 1
                    own.append(Result(Source.CREDIT, Score(credit), index, contest.number))
        for player, points in _loose_adjustments(evening, contests[index], rule).items():
            if player in results:
                results[player].append(Result(Source.ADJUSTMENT, Score(points), index))
    by_sheets = {contest.order.by_sheets_won for each in contests for contest in each}
    by_sheets_won = by_sheets == {True} and rule.method != Method.PLACE_POINTS
    return results, BY_SHEETS_WON if by_sheets_won else BY_POINTS


def _contests(evening: PlayedEvening, rule: Rule) -> Iterator[Contest]:
    taken = [series for series in evening.series if series.scores and rule.takes(series.number or 0)]
    if rule.unit == Unit.SERIES:
        yield from taken
    elif taken:
        yield _whole_evening(evening, taken, some_series=bool(rule.series))


def _whole_evening(evening: PlayedEvening, taken: Sequence[Contest], *, some_series: bool) -> Contest:
    """Its places are the evening's own. Its points lack the struck series, but a final takes none away."""
    adjustments, totals = ({}, {}) if some_series else (evening.adjustments, evening.totals)
    parts: dict[int, list[Score]] = {}
    unknown = set()
    for series in taken:
        for player, score in evening.mixed.get(series.number, series.scores).items():
            own = parts.setdefault(player, [Score(adjustments.get(player, 0))])
            if not (totals and series.number in totals[player].struck):
                own.append(score)
                unknown |= {player} & series.games_unknown
    scores = {player: Score.sum(own) for player, own in parts.items()}
    waiting = {player for series in evening.series for player in series.waiting}
    by_sheets_won = not evening.mixed and all(series.order.by_sheets_won for series in taken)
    order = (BY_SHEETS_WON if by_sheets_won else BY_POINTS).with_ties_of(evening.order.for_scores)
    return Contest(
        None, scores, evening.order if totals else order, waiting, games_unknown=unknown, totals=totals
    )


def _played(contest: Contest, evening: int, rule: Rule, left_out: Set[int]) -> dict[int, Result]:
    scores = {player: score for player, score in contest.scores.items() if player not in left_out}
    if rule.method != Method.PLACE_POINTS:
        return {
            player: Result(Source.PLAYED, score, evening, contest.number, score.points)
            for player, score in scores.items()
        }
    places = contest.worth(scores.keys(), range(1, len(scores) + 1))
    worth = dict(enumerate(rule.place_points, 1))
    return {
        player: Result(
            Source.PLAYED,
            Score(worth.get(places.get(player, 0), 0), score.won, score.lost),
            evening,
            contest.number,
            score.points,
            places.get(player),
        )
        for player, score in scores.items()
    }


def _credit(rule: Rule, played: Sequence[int]) -> int | None:
    if rule.credit == Credit.NONE or not played:
        return None
    if rule.credit == Credit.FIXED:
        return rule.credit_points
    if rule.credit == Credit.LOWEST:
        return min(played)
    # To the nearest point; a half goes up.
    return (2 * sum(played) + len(played)) // (2 * len(played))


def _loose_adjustments(evening: PlayedEvening, contests: Sequence[Contest], rule: Rule) -> Mapping[int, int]:
    """Those that no result holds. They count only where whole evenings' points are added up."""
    if rule.series or rule.method == Method.PLACE_POINTS or (evening.mixed and rule.unit == Unit.SERIES):
        return {}
    held = {player for contest in contests if contest.number is None for player in contest.scores}
    return {player: points for player, points in evening.adjustments.items() if player not in held}
