"""The standings: each series' results, added up and ranked."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _

from scorekeeper.people.queries.categories import categories_of, category_names
from scorekeeper.web.wording import say
from tournaments.events.models import Attendance, Series, Team, TeamKind, Tournament
from tournaments.events.queries.columns import SEAT, Cell, Column
from tournaments.events.queries.outstanding import Outstanding
from tournaments.events.queries.results import Results, StoredRows
from tournaments.events.queries.start_list import ShownEntrant, StartList
from tournaments.events.queries.teams import Squad, TeamResults
from tournaments.standings.metrics import Metric
from tournaments.standings.ranking import Order, rank
from tournaments.standings.scores import Score
from tournaments.standings.totals import Total

# How many of each series a summary names.
BEST_OF_SERIES = 3


@dataclass(slots=True)
class Line:
    """`key` is its entrant's id, or its team's. `adjustment` belongs to no one series.

    `rank` is None for someone who has not played yet, and the same for those who share a place.
    Only where the score is more than a plain sum does it have a `working`.
    """

    key: int
    name: str
    detail: str
    score: Score
    lot: int
    adjustment: int
    columns: Sequence[Column]
    start_list: StartList
    entrant: ShownEntrant | None = None
    squad: Squad | None = None
    members: Sequence[ShownEntrant] = ()
    rank: int | None = None
    tie_break: Metric | None = None
    working: Total | None = None

    @property
    def cells(self) -> list[Cell | None]:
        return [column.cells.get(self.key) for column in self.columns]

    @property
    def has_results(self) -> bool:
        return any(cell and cell.has_results for cell in (each.cell(self.key) for each in self.columns))

    @property
    def place(self) -> int | None:
        """As pages show it. Before a line's first result, its rank is only the lot's."""
        return self.rank if any(self.score) or self.has_results else None

    @property
    def conversion(self) -> int:
        """What converting between sizes of table has added to a player's game points."""
        cells = (column.marked.get(self.key) for column in self.columns if column.converted_to)
        return sum(cell.conversion for cell in cells if cell)

    @property
    def remarks(self) -> list[str]:
        """Why its series do not add up to its total."""
        remarks = []
        if self.working and self.working.struck:
            numbers = ", ".join(map(str, self.working.struck))
            remarks.append(_("series %(numbers)s struck") % {"numbers": numbers})
        if self.working and self.working.carried is not None:
            remarks.append(_("in the final, from %(points)s") % {"points": self.working.carried})
        return remarks

    @property
    def team(self) -> Team | None:
        return self.squad.team if self.squad else None

    def counting(self, series_number: int) -> list[ShownEntrant]:
        """The members whose results make up a team's series."""
        keys = self.squad.counting.get(series_number, []) if self.squad else []
        return [self.start_list.by_id[key] for key in keys]


@dataclass(frozen=True)
class Ranking:
    """`series` are the columns that the lines have cells for. `notes` say how the figures come about."""

    key: str
    title: str
    lines: list[Line]
    series: list[Series]
    order: Order
    counts_games: bool
    notes: list[str]

    @property
    def by_sheets_won(self) -> bool:
        return self.order.by_sheets_won

    @property
    def columns(self) -> Sequence[Column]:
        return self.lines[0].columns if self.lines and self.series else []

    @cached_property
    def has_adjustments(self) -> bool:
        return any(line.adjustment for line in self.lines)


class Standings(Results):
    """As the public may see them. Only `internal` ones have held-back series, and all names in full."""

    def __init__(self, tournament: Tournament, *, internal: bool = False) -> None:
        super().__init__(tournament, StoredRows([tournament]), internal=internal)
        self.start_list = self.roster = StartList(tournament, public=not internal)
        for adjustment in self.adjustments:
            adjustment.reason = self.start_list.reason(adjustment.reason)
        self.players = self._rank_players()

    def _rank_players(self) -> Ranking:
        lines, waiting, columns = [], [], list(self.columns.values())
        counted = [column.counted for column in columns]
        for entrant in self.start_list.entrants:
            adjustment = self.free_adjustments.get(entrant.pk, 0)
            total = _total(counted, entrant.pk, adjustment)
            if total:
                lines.append(self._line(entrant, total, columns, adjustment))
            elif entrant.attendance == Attendance.PRESENT:
                waiting.append(self._line(entrant, Score(), columns))
        if not self.adds_up:
            for line in lines:
                line.working = self.workings[line.key]
                line.score = line.working.score
        ranking = self._ranking("players", _("Standings"), lines)
        ranking.lines.extend(waiting)
        return ranking

    def _line(self, who: ShownEntrant, score: Score, columns: Sequence[Column], adjustment: int = 0) -> Line:
        name, club = who.player.name, who.player.home_club
        return Line(who.pk, name, club, score, who.lot, adjustment, columns, self.start_list, who)

    def _ranking(self, key: str, title: str, lines: list[Line]) -> Ranking:
        ranked = _ranked(lines, self.order)
        notes = [_("The series count as place points.")] if self.mixed else []
        notes += _conversion_notes(zip(self.series, self.columns.values(), strict=True))
        notes += map(say, (*(() if self.adds_up else self.totals.sentences), *self.order.sentences))
        return Ranking(key, title, ranked, self.series, self.order, self.counts_games, notes)

    @cached_property
    def team_results(self) -> TeamResults:
        return TeamResults(self)

    @cached_property
    def teams(self) -> list[Ranking]:
        """One for each kind of team that there is."""
        lines = defaultdict(list)
        for squad in self.team_results.squads:
            lines[squad.team.kind].append(self._team_line(squad))
        kinds = [kind for kind in TeamKind if lines[kind]]
        rankings = [self._ranking(kind.ranking_key, kind.ranking_title, lines[kind]) for kind in kinds]
        for ranking in rankings:
            if not self.adds_up and self.totals.finals:
                ranking.notes.append(_("The final does not count for teams and pairs."))
            ranking.notes.extend(_team_notes(ranking.lines))
        return rankings

    def _team_line(self, squad: Squad) -> Line:
        team, columns = squad.team, self.team_results.columns
        members = [self.start_list.by_id[each] for each in squad.member_ids]
        adjustment = self.team_results.adjustment(squad)
        return Line(
            key=team.pk,
            name=self.start_list.team_name(team, members),
            detail=", ".join(member.name for member in members),
            score=_total([column.counted for column in columns], team.pk, adjustment) or Score(),
            lot=team.lot,
            adjustment=adjustment,
            columns=columns,
            start_list=self.start_list,
            squad=squad,
            members=members,
            working=self.team_results.working(squad),
        )

    @cached_property
    def _categories(self) -> dict[str, tuple[str, list[Line]]]:
        """By the key of its ranking: a category's name, and the players' lines that belong to it."""
        lines, year = defaultdict(list), self.tournament.date.year
        for line in self.players.lines:
            if line.rank and line.entrant:
                for category in categories_of(line.entrant, year):
                    lines[category].append(line)
        names = category_names(self.tournament.club)
        # A category that the club has since struck off still stands in its old events.
        names |= {category: category for category in sorted(lines) if category not in names}
        return {f"category-{key}": (name, lines[key]) for key, name in names.items() if lines[key]}

    def _of_category(self, key: str) -> Ranking:
        name, lines = self._categories[key]
        own = [
            Line(
                *(each.key, each.name, each.detail, each.score, each.lot, each.adjustment, each.columns),
                self.start_list,
                each.entrant,
                working=each.working,
            )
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
        """In the game's own points, also in a mixed event. With `best`, only so many places."""
        order = self.order_in(series)
        column, entrants = self.columns[series.pk], self.start_list.by_id
        lines = [
            self._line(entrants[key], Score(*column.scores[key][:SEAT]), [column])
            for key in (order.contenders(column.scores, Score._fields, best) if best else column.scores)
            if key in entrants
        ]
        return Ranking(
            *_series_title(series),
            first_places(_ranked(lines, order), best),
            [],
            order,
            series.engine.counts_games,
            _conversion_notes([(series, column)]),
        )

    def own_notes(self, ranking: Ranking) -> list[str]:
        """For a ranking that follows the players' on one page."""
        return [note for note in ranking.notes if note not in self.players.notes]

    @property
    def latest_seated(self) -> Series | None:
        return next((series for series in reversed(self.planned) if series.seating), None)

    @property
    def shows_held_back(self) -> bool:
        return any(series.held_back for series in self.series)

    @cached_property
    def outstanding(self) -> Outstanding:
        return Outstanding(self.tournament, self.series)

    @property
    def is_final(self) -> bool:
        """Whether the places stand: the event is finished, nothing is held back, and no list is out."""
        return self.tournament.finished and not self.hidden and not self.outstanding.awaits_results

    @property
    def caveats(self) -> list[str]:
        """What a finished event still lacks. One that is under way says so in its status."""
        return [say(sentence) for sentence in self.outstanding.sentences] if self.tournament.finished else []

    @property
    def status(self) -> str:
        """How far the event has got, in a few words."""
        if not self.series and not self.hidden:
            return _("Not yet begun")
        if self.hidden:
            numbers = ", ".join(str(series.number) for series in self.hidden)
            return _("Series %(numbers)s held back until the prize-giving") % {"numbers": numbers}
        if self.tournament.finished:
            return _("Final standings") if self.is_final else _("Provisional: lists are still out")
        counts = {"number": self.series[-1].number, "all": self.planned[-1].number}
        if self.open_tables:
            return _("During series %(number)s of %(all)s") % counts
        return _("After series %(number)s of %(all)s") % counts


def first_places(lines: Iterable[Line], places: int | None) -> list[Line]:
    """Those with one of the first so many places, or with any. All who share the last one are in."""
    return [line for line in lines if line.rank and (places is None or line.rank <= places)]


def _series_title(series: Series) -> tuple[str, str]:
    return f"series-{series.number}", _("Series %(number)s") % {"number": series.number}


def _total(columns: Iterable[Mapping[int, Sequence[int]]], key: int, adjustment: int) -> Score | None:
    """None for someone who is in no column, and has no adjustment."""
    points, won, lost, sheets_won, counts = adjustment, 0, 0, 0, adjustment != 0
    for column in columns:
        if figures := column.get(key):
            points, won, lost = points + figures[0], won + figures[1], lost + figures[2]
            sheets_won, counts = sheets_won + figures[3], True
    return Score(points, won, lost, sheets_won) if counts else None


def _conversion_notes(columns: Iterable[tuple[Series, Column]]) -> list[str]:
    numbers = defaultdict(list)
    for series, column in columns:
        if column.converted_to:
            numbers[column.converted_to].append(str(series.number))
    text = _(
        "Series %(numbers)s: points from tables of other sizes are converted to a table of %(size)s. "
        "Winning every deal, the average and losing every deal then count the same at every table."
    )
    return [text % {"numbers": ", ".join(each), "size": size} for size, each in numbers.items()]


def _team_notes(lines: Iterable[Line]) -> list[str]:
    """Who counts, where not all of a team do."""
    text = _("%(team)s, series %(number)s: the best %(size)s count, who are %(players)s.")
    notes = []
    for line in lines:
        for number in line.squad.surplus if line.squad else ():
            names = [member.name for member in line.counting(number)]
            values = {"team": line.name, "number": number, "size": len(names), "players": ", ".join(names)}
            notes.append(text % values)
    return notes


def _ranked(lines: list[Line], order: Order) -> list[Line]:
    """Gives these lines their ranks, and sorts them."""
    by_key = {line.key: line for line in lines}
    scores = {line.key: line.working or line.score for line in lines}
    lots = {line.key: line.lot for line in lines}
    unknown = {key for line in lines[:1] for column in line.columns for key in column.games_unknown}
    unknown -= {line.key for line in lines if line.working and not line.working.games_unknown}
    ranked = []
    for place in rank(scores, lots, order, unknown):
        line = by_key[place.key]
        # Those whose first list is still out are level, but nothing has been decided between them.
        decided = place.tie_break and line.has_results
        line.rank, line.tie_break = place.rank, place.tie_break if decided else None
        ranked.append(line)
    return ranked
