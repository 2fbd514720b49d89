"""The standings: each series' results, added up and ranked."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from heapq import nlargest

from django.utils.translation import gettext as _

from scorekeeper.clubs.categories import categories_of, category_names
from tournaments.models import Entrant, Membership, Series, Team, TeamKind, Tournament
from tournaments.queries.results import Cell, Results, StoredRows, order_of
from tournaments.queries.roster import Roster
from tournaments.standings.ranking import BY_SHEETS_WON, Order, Score, TieBreak, rank

# How many of each series a summary names.
BEST_OF_SERIES = 3


@dataclass(slots=True)
class Line:
    """`rank` is None for someone who has not played yet. `adjustment` belongs to no one series."""

    name: str
    detail: str
    cells: list[Cell | None]
    score: Score
    lot: int
    adjustment: int = 0
    entrant: Entrant | None = None
    team: Team | None = None
    members: list[Entrant] = field(default_factory=list)
    rank: int | None = None
    tie_break: TieBreak | None = None


@dataclass(frozen=True)
class Ranking:
    """`series` are the columns that the lines have cells for."""

    key: str
    title: str
    lines: list[Line]
    series: list[Series]
    order: Order
    counts_games: bool

    @property
    def by_sheets_won(self) -> bool:
        return self.order is BY_SHEETS_WON

    @property
    def has_adjustments(self) -> bool:
        return any(line.adjustment for line in self.lines)


class Standings(Results):
    """As the public may see them. Only `internal` ones have held-back series, and all names in full."""

    def __init__(self, tournament: Tournament, *, internal: bool = False) -> None:
        super().__init__(tournament, StoredRows([tournament]), internal=internal)
        self.roster = Roster(tournament, public=not internal)
        for adjustment in self.adjustments:
            adjustment.reason = self.roster.veil(adjustment.reason)
        self.players = self._rank_players()

    def _rank_players(self) -> Ranking:
        lines, waiting = [], []
        for entrant in self.roster.entrants:
            cells = [self.cells[series.pk].get(entrant.pk) for series in self.series]
            adjustment = self.free_adjustments.get(entrant.pk, 0)
            score = _total(cells, adjustment)
            line = Line(
                entrant.name, entrant.player.home_club, cells, score, entrant.lot, adjustment, entrant
            )
            if any(cells) or adjustment:
                lines.append(line)
            elif entrant.present:
                waiting.append(line)
        ranking = self._ranking("players", _("Standings"), lines)
        ranking.lines.extend(waiting)
        return ranking

    def _ranking(self, key: str, title: str, lines: list[Line]) -> Ranking:
        return Ranking(key, title, _ranked(lines, self.order), self.series, self.order, self.counts_games)

    @cached_property
    def teams(self) -> list[Ranking]:
        """Teams, then pairs, where there are any."""
        memberships = defaultdict(list)
        for membership in Membership.objects.filter(team__tournament=self.tournament):
            memberships[membership.team_id].append(membership)
        lines = defaultdict(list)
        for team in self.tournament.teams.all():
            lines[team.kind].append(self._team_line(team, memberships[team.pk]))
        titles = {TeamKind.TEAM: ("teams", _("Teams")), TeamKind.PAIR: ("pairs", _("Pairs"))}
        return [self._ranking(*titles[kind], lines[kind]) for kind in titles if lines[kind]]

    def _team_line(self, team: Team, memberships: list[Membership]) -> Line:
        cells: list[Cell | None] = []
        for series in self.series:
            playing = (each.entrant_id for each in memberships if each.covers(series.number))
            parts = [cell for entrant_id in playing if (cell := self.cells[series.pk].get(entrant_id))]
            cells.append(_joint_cell(parts) if parts else None)
        members = list({each.entrant_id: self.roster.by_id[each.entrant_id] for each in memberships}.values())
        adjustment = sum(self.free_adjustments.get(member.pk, 0) for member in members)
        detail = ", ".join(member.name for member in members)
        return Line(
            self.roster.veil(team.name),
            detail,
            cells,
            _total(cells, adjustment),
            team.lot,
            adjustment,
            team=team,
            members=members,
        )

    @cached_property
    def categories(self) -> list[Ranking]:
        lines = defaultdict(list)
        for line in self.players.lines:
            if line.rank and line.entrant:
                for category in categories_of(line.entrant.player, self.tournament.date.year):
                    lines[category].append(line)
        names = category_names(self.tournament.club)
        # A category that the club has since struck off still stands in its old events.
        names |= {category: category for category in sorted(lines) if category not in names}
        return [
            self._ranking(f"category-{key}", name, lines[key]) for key, name in names.items() if lines[key]
        ]

    def of_series(self, series: Series, best: int | None = None) -> Ranking:
        """In the game's own points, also in a mixed event. With `best`, only so many."""
        order, title = order_of([series]), _("Series %(number)s") % {"number": series.number}
        played = [(self.roster.by_id[key], cell) for key, cell in self.cells[series.pk].items()]
        if best:
            # One more than is asked for, since a tie with the next shows too.
            played = nlargest(best + 1, played, key=lambda each: (order.merit(each[1].score), -each[0].lot))
        lines = [
            Line(entrant.name, entrant.player.home_club, [cell], cell.score, entrant.lot, entrant=entrant)
            for entrant, cell in played
        ]
        return Ranking(
            f"series-{series.number}",
            title,
            _ranked(lines, order)[:best],
            [],
            order,
            series.engine.counts_games,
        )

    @cached_property
    def ranking_keys(self) -> set[str]:
        of_series = (f"series-{series.number}" for series in self.series)
        return {*(ranking.key for ranking in (*self.teams, *self.categories)), *of_series}

    @property
    def latest_seated(self) -> Series | None:
        return next((series for series in reversed(self.planned) if series.seating), None)

    @property
    def shows_held_back(self) -> bool:
        return any(series.held_back for series in self.series)

    @property
    def all_cells(self) -> list[Cell]:
        return [cell for cells in self.cells.values() for cell in cells.values()]

    @cached_property
    def open_tables(self) -> int:
        return len({cell.sheet for cell in self.all_cells if cell.open})

    @property
    def status(self) -> str:
        """How far the event has got, in a few words."""
        if not self.series and not self.hidden:
            return _("Not yet begun")
        if self.hidden:
            numbers = ", ".join(str(series.number) for series in self.hidden)
            return _("Series %(numbers)s held back until the prize-giving") % {"numbers": numbers}
        if self.tournament.finished:
            return _("Final standings")
        counts = {"number": len(self.series), "all": len(self.planned)}
        if self.open_tables:
            return _("During series %(number)s of %(all)s") % counts
        return _("After series %(number)s of %(all)s") % counts


def _total(cells: Iterable[Cell | None], adjustment: int) -> Score:
    return Score.sum([Score(adjustment), *(cell.counted for cell in cells if cell)])


def _joint_cell(parts: list[Cell]) -> Cell:
    return Cell(
        Score.sum(part.score for part in parts),
        Score.sum(part.counted for part in parts),
        has_results=any(part.has_results for part in parts),
        open=any(part.open for part in parts),
    )


def _ranked(lines: list[Line], order: Order) -> list[Line]:
    scores = {index: line.score for index, line in enumerate(lines)}
    lots = {index: line.lot for index, line in enumerate(lines)}
    ranked = []
    for place in rank(scores, lots, order):
        line = lines[place.key]
        # Those whose first list is still out are level, but nothing has been decided between them.
        has_results = any(cell and cell.has_results for cell in line.cells)
        ranked.append(replace(line, rank=place.rank, tie_break=place.tie_break if has_results else None))
    return ranked
