"""Each match's points and state, worked out from its tournament's results."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from django.db import models
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import pgettext_lazy

from tournaments.events.models import Membership, SeatingWay, Series
from tournaments.events.queries.columns import Cell
from tournaments.events.queries.outstanding import Outstanding
from tournaments.events.queries.results import Results, StoredRows
from tournaments.leagues.models import League, Match, Side, Squad, Verdict
from tournaments.standings.league_tables import Tally, series_tallies
from tournaments.standings.scores import Score


class State(models.TextChoices):
    PLANNED = "planned", pgettext_lazy("league match", "to be played")
    PLAYING = "playing", pgettext_lazy("league match", "being played")
    # Its date has passed, and not all lists are in.
    MISSING = "missing", pgettext_lazy("league match", "missing")
    PROVISIONAL = "provisional", pgettext_lazy("league match", "provisional")
    DISPUTED = "disputed", pgettext_lazy("league match", "disputed")
    CONFIRMED = "confirmed", pgettext_lazy("league match", "confirmed")


@dataclass
class SideResult:
    """`series` has the series that count, by number; `live` also those under way, as they would stand now.

    `adjustment` is in game points, and belongs to no one series.
    """

    side: Side
    memberships: Sequence[Membership]
    series: dict[int, Tally] = field(default_factory=dict)
    live: dict[int, Tally] = field(default_factory=dict)
    adjustment: int = 0
    games_unknown: bool = False

    @property
    def squad(self) -> Squad:
        return self.side.squad

    @property
    def total(self) -> Tally:
        return Tally.sum([*self.series.values(), Tally(points=self.adjustment)])

    @property
    def live_total(self) -> Tally:
        return Tally.sum([*self.live.values(), Tally(points=self.adjustment)])


class MatchResult:
    """`counted` has the numbers of the series whose lists are all in."""

    def __init__(self, league: League, match: Match, sides: list[SideResult], results: Results) -> None:
        self.league, self.match, self.sides, self.results = league, match, sides, results
        self.counted: list[int] = []
        present = [each for each in sides if not each.side.absent]
        # With nobody to play against, the confirmation alone gives the points.
        self.is_walkover = len(present) < 2 and not results.series
        if self.is_walkover and match.confirmed:
            for series in results.planned:
                self._add(series, {each.side.pk: Score() for each in present}, set(), counts=True)
        for series in results.series:
            self._read(series, present)
        for each in present:
            each.adjustment = sum(
                adjustment.points
                for adjustment in results.adjustments
                if adjustment.series_id is None
                and any(
                    own.entrant_id == adjustment.entrant_id and own.covers(adjustment.team_series)
                    for own in each.memberships
                )
            )

    def _read(self, series: Series, present: Sequence[SideResult]) -> None:
        column = self.results.columns[series.pk]
        cells: dict[int, list[Cell]] = {}
        for each in present:
            playing = {own.entrant_id for own in each.memberships if own.covers(series.number)}
            # A team with nobody at a table is absent from this series.
            if any(key in column.seats or column.marked.get(key, _NO_CELL).bye for key in playing):
                cells[each.side.pk] = list(filter(None, map(column.cell, playing)))
        is_out = any(cell.open for cell in column.marked.values())
        if series.seating == SeatingWay.CARDS:
            is_out |= not cells or bool(Outstanding(self.match.tournament, [series]).without_list)
        if not is_out or any(cell.has_results for own in cells.values() for cell in own):
            scores = {key: Score.sum(cell.counted for cell in own) for key, own in cells.items()}
            unknown = {key for key, own in cells.items() if any(cell.games_unknown for cell in own)}
            self._add(series, scores, unknown, counts=not is_out)

    def _add(self, series: Series, scores: dict[int, Score], unknown: set[int], *, counts: bool) -> None:
        tallies = series_tallies(
            scores,
            {each.side.pk: each.side.team.lot for each in self.sides},
            absent=[each.side.pk for each in self.sides if each.side.pk not in scores],
            level_teams_share=self.league.level_teams_share,
            games_unknown=unknown,
        )
        for each in self.sides:
            each.live[series.number] = tallies[each.side.pk]
            if counts:
                each.series[series.number] = tallies[each.side.pk]
                each.games_unknown |= each.side.pk in unknown
        if counts:
            self.counted.append(series.number)

    @property
    def has_begun(self) -> bool:
        return bool(self.results.series or self.results.hidden)

    @property
    def is_complete(self) -> bool:
        return self.is_walkover or len(self.counted) == len(self.results.planned)

    @property
    def is_provisional(self) -> bool:
        """Whether it has points in the table that are not confirmed."""
        return bool(self.counted) and not self.match.confirmed

    @property
    def objections(self) -> list[Side]:
        return [each.side for each in self.sides if each.side.verdict == Verdict.OBJECTED]

    @property
    def state(self) -> State:
        if self.match.confirmed:
            return State.CONFIRMED
        if self.objections:
            return State.DISPUTED
        if self.is_complete:
            return State.PROVISIONAL
        if self.match.tournament.date < timezone.localdate():
            return State.MISSING
        return State.PLAYING if self.has_begun else State.PLANNED


_NO_CELL = Cell(Score(), Score())


def matches_of(league: League) -> QuerySet[Match]:
    """In the order of play."""
    matches = Match.objects.filter(day__league=league).select_related("day", "tournament", "host")
    return matches.order_by("day__number", "number")


def match_results(league: League, matches: Sequence[Match], *, internal: bool = False) -> list[MatchResult]:
    """In a fixed number of queries. Only `internal` ones have the series that are held back."""
    by_id = {match.pk: match for match in matches}
    for match in matches:
        match.day.league = league
    stored = StoredRows([match.tournament for match in matches])
    memberships = defaultdict(list)
    for membership in Membership.objects.filter(team__side__match__in=by_id):
        memberships[membership.team_id].append(membership)
    sides = defaultdict(list)
    for side in Side.objects.filter(match__in=by_id).select_related("squad", "team"):
        side.match = by_id[side.match_id]
        sides[side.match_id].append(SideResult(side, memberships[side.team_id]))
    return [
        MatchResult(league, match, sides[match.pk], Results(match.tournament, stored, internal=internal))
        for match in matches
    ]


def match_result(match: Match, *, internal: bool = False) -> MatchResult:
    return match_results(match.day.league, [match], internal=internal)[0]


def begun_matches(league: League) -> QuerySet[Match]:
    """Those that are seated, or confirmed."""
    seated = Series.objects.filter(tournament=OuterRef("tournament")).exclude(seating="")
    return matches_of(league).filter(Exists(seated) | Q(confirmed=True))
