"""The standings: each series' results, added up and ranked."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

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
    members: Sequence[Entrant] = ()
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

    @cached_property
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
        by_series = [self.cells[series.pk] for series in self.series]
        for key, entrant in self.roster.by_id.items():
            player, cells = entrant.player, [of_series.get(key) for of_series in by_series]
            adjustment = self.free_adjustments.get(key, 0)
            line = Line(
                player.name,
                player.home_club,
                cells,
                _total(cells, adjustment),
                entrant.lot,
                adjustment,
                entrant,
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
    def _categories(self) -> dict[str, tuple[str, list[Line]]]:
        """By the key of its ranking: a category's name, and the players' lines that belong to it."""
        lines, year = defaultdict(list), self.tournament.date.year
        for line in self.players.lines:
            if line.rank and line.entrant:
                for category in categories_of(line.entrant.player, year):
                    lines[category].append(line)
        names = category_names(self.tournament.club)
        # A category that the club has since struck off still stands in its old events.
        names |= {category: category for category in sorted(lines) if category not in names}
        return {f"category-{key}": (name, lines[key]) for key, name in names.items() if lines[key]}

    def _of_category(self, key: str) -> Ranking:
        name, lines = self._categories[key]
        own = [
            Line(each.name, each.detail, each.cells, each.score, each.lot, each.adjustment, each.entrant)
            for each in lines
        ]
        return self._ranking(key, name, own)

    @property
    def categories(self) -> list[Ranking]:
        return [self._of_category(key) for key in self._categories]

    @cached_property
    def titles(self) -> dict[str, str]:
        """Of all rankings, by key, without working each one out."""
        titles = {each.key: each.title for each in (self.players, *self.teams)}
        titles |= {key: name for key, (name, _lines) in self._categories.items()}
        return titles | dict(map(_series_title, self.series))

    def ranking(self, key: str | None) -> Ranking:
        """The players', unless the key is another's."""
        if key in self._categories:
            return self._of_category(str(key))
        of_series = (self.of_series(each) for each in self.series if _series_title(each)[0] == key)
        return next((each for each in (*self.teams, *of_series) if each.key == key), self.players)

    def of_series(self, series: Series, best: int | None = None) -> Ranking:
        """In the game's own points, also in a mixed event. With `best`, only so many."""
        order = order_of([series])
        cells, entrants = self.cells[series.pk], self.roster.by_id
        if best and len(cells) > best:
            # Those level with the last of the best stay in, for the tie-breaks to part.
            least = sorted([order.main(cell.score) for cell in cells.values()])[-best]
            cells = {key: cell for key, cell in cells.items() if order.main(cell.score) >= least}
        lines = [
            Line(entrant.name, entrant.player.home_club, [cell], cell.score, entrant.lot, entrant=entrant)
            for key, cell in cells.items()
            if (entrant := entrants.get(key))
        ]
        return Ranking(
            *_series_title(series),
            _ranked(lines, order)[:best],
            [],
            order,
            series.engine.counts_games,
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


def _series_title(series: Series) -> tuple[str, str]:
    return f"series-{series.number}", _("Series %(number)s") % {"number": series.number}


def _total(cells: Iterable[Cell | None], adjustment: int) -> Score:
    return Score.sum([Score(adjustment)] + [cell.counted for cell in cells if cell])


def _joint_cell(parts: list[Cell]) -> Cell:
    return Cell(
        Score.sum(part.score for part in parts),
        Score.sum(part.counted for part in parts),
        has_results=any(part.has_results for part in parts),
        open=any(part.open for part in parts),
    )


def _ranked(lines: list[Line], order: Order) -> list[Line]:
    """Gives these lines their ranks, and sorts them."""
    scores = {index: line.score for index, line in enumerate(lines)}
    lots = {index: line.lot for index, line in enumerate(lines)}
    ranked = []
    for place in rank(scores, lots, order):
        line = lines[place.key]
        # Those whose first list is still out are level, but nothing has been decided between them.
        decided = place.tie_break and any(cell and cell.has_results for cell in line.cells)
        line.rank, line.tie_break = place.rank, place.tie_break if decided else None
        ranked.append(line)
    return ranked
