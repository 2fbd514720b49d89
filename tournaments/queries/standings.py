"""The standings: the sheets' stored totals, added up and ranked. No deal is replayed."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from django.utils.translation import gettext as _

from scorekeeper.clubs.categories import categories_of, category_names
from scorekeeper.sheets.models import Check, Seat
from tournaments.models import Adjustment, Bye, Entrant, Membership, Series, Team, TeamKind, Tournament
from tournaments.queries.roster import Roster
from tournaments.standings.ranking import BY_POINTS, BY_SHEETS_WON, Order, Score, TieBreak, place_points, rank

# How many of each series a summary names.
BEST_OF_SERIES = 3


@dataclass(slots=True)
class Cell:
    """A player's or a team's series. `score` is in the game's points; `counted` goes into the total."""

    score: Score
    counted: Score
    table: int | None = None
    seat: int | None = None
    sheet: str | None = None
    has_results: bool = True
    open: bool = False
    checking: str = Check.CHECKED
    bye: bool = False
    adjusted: bool = False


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


def order_of(all_series: Iterable[Series]) -> Order:
    """Games that end at a target rank by sheets won first."""
    targets = [series.rules_in_force.target is not None for series in all_series]
    return BY_SHEETS_WON if targets and all(targets) else BY_POINTS


class Standings:
    """As the public may see them. Only `internal` ones have held-back series, and all names in full."""

    def __init__(self, tournament: Tournament, *, internal: bool = False) -> None:
        self.tournament = tournament
        self.roster = Roster(tournament, public=not internal)
        self.planned = list(tournament.series.filter(dropped=False).defer("draft"))
        seated = [series for series in self.planned if series.seating]
        self.series = [series for series in seated if internal or not series.held_back]
        self.hidden = [series for series in seated if series not in self.series]
        self.mixed = len({series.game for series in self.planned}) > 1
        self.order = BY_POINTS if self.mixed else order_of(self.planned)
        self.counts_games = any(series.engine.counts_games for series in self.planned)
        shown = {series.pk for series in self.series}
        self.adjustments = [
            each
            for each in tournament.adjustments.select_related("series")
            if each.series_id in {None, *shown}
        ]
        self.cells = self._read_cells()
        self.players = self._rank_players()

    def _read_cells(self) -> dict[int, dict[int, Cell]]:
        """By series, then by entrant."""
        cells: dict[int, dict[int, Cell]] = {series.pk: {} for series in self.series}
        seats = Seat.objects.filter(sitting__in=cells).order_by()
        for row in seats.values_list(*_SEAT_COLUMNS):
            series_id, player_id, seat, total, won, lost, won_sheet, *sheet = row
            table, key, deals, from_paper, finished, checking = sheet
            score = Score(total, won, lost, int(won_sheet))
            cell = Cell(score, score, table, seat, key, deals > 0 or from_paper, not finished, checking)
            cells[series_id][self.roster.by_player[player_id].pk] = cell
        targets = {series.pk: series.rules_in_force.target or 0 for series in self.series}
        for bye in Bye.objects.filter(series__in=cells):
            score = Score(points=targets[bye.series_id], sheets_won=1)
            cells[bye.series_id][bye.entrant_id] = Cell(score, score, bye=True)
        for adjustment in sorted(self.adjustments, key=lambda each: not each.zeroes):
            if adjustment.series_id:
                _adjust(
                    cells[adjustment.series_id].setdefault(adjustment.entrant_id, Cell(Score(), Score())),
                    adjustment,
                )
        if self.mixed:
            for series in self.series:
                self._count_places(series, cells[series.pk])
        return cells

    def _count_places(self, series: Series, cells: Mapping[int, Cell]) -> None:
        # A series that is set to zero earns nothing, however the others did.
        zeroed = {each.entrant_id for each in self.adjustments if each.zeroes and each.series_id == series.pk}
        scores = {key: cell.score for key, cell in cells.items() if cell.has_results and key not in zeroed}
        worth = place_points(scores, order_of([series]), self.tournament.place_points)
        for key, cell in cells.items():
            cell.counted = replace(cell.score, points=worth.get(key, 0))

    @cached_property
    def _free_adjustments(self) -> dict[int, int]:
        points: dict[int, int] = defaultdict(int)
        for adjustment in self.adjustments:
            if adjustment.series_id is None:
                points[adjustment.entrant_id] += adjustment.points
        return dict(points)

    def _rank_players(self) -> Ranking:
        lines, waiting = [], []
        for entrant in self.roster.entrants:
            cells = [self.cells[series.pk].get(entrant.pk) for series in self.series]
            adjustment = self._free_adjustments.get(entrant.pk, 0)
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
        adjustment = sum(self._free_adjustments.get(member.pk, 0) for member in members)
        detail = ", ".join(member.name for member in members)
        return Line(
            team.name,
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

    def of_series(self, series: Series) -> Ranking:
        """In the game's own points, also in a mixed event."""
        lines = [
            Line(entrant.name, entrant.player.home_club, [cell], cell.score, entrant.lot, entrant=entrant)
            for entrant in self.roster.entrants
            if (cell := self.cells[series.pk].get(entrant.pk))
        ]
        order, title = order_of([series]), _("Series %(number)s") % {"number": series.number}
        return Ranking(
            f"series-{series.number}", title, _ranked(lines, order), [], order, series.engine.counts_games
        )

    @property
    def latest_seated(self) -> Series | None:
        return next((series for series in reversed(self.planned) if series.seating), None)

    @property
    def shows_held_back(self) -> bool:
        return any(series.held_back for series in self.series)

    @property
    def all_cells(self) -> list[Cell]:
        return [cell for cells in self.cells.values() for cell in cells.values()]

    @property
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


_SEAT_COLUMNS = (
    *("sitting", "player_id", "number", "total", "won", "lost", "won_sheet", "sheet__table__number"),
    *("sheet__key", "sheet__deals_played", "sheet__from_paper", "sheet__finished", "sheet__checking"),
)


def _adjust(cell: Cell, adjustment: Adjustment) -> None:
    score = Score() if adjustment.zeroes else cell.score
    cell.score = cell.counted = replace(score, points=score.points + adjustment.points)
    cell.adjusted = True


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
