"""A ranking for the notice board: a row for each player, and a column for each evening."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from functools import cached_property

from django.utils.formats import date_format
from django.utils.translation import pgettext

from tournaments.events.models import Tournament
from tournaments.seasons.queries.standings import RankedTable, SeasonLine, SeasonStandings, two_places
from tournaments.standings.season_results import Source
from tournaments.standings.season_tables import Standing


@dataclass(slots=True)
class Cell:
    """A player's evening. `points` has all its results, and `struck` those of them that do not count."""

    points: int = 0
    struck: list[int] = field(default_factory=list)
    counts: bool = False
    has_credit: bool = False
    on_another_day: bool = False

    @property
    def counted(self) -> int:
        return self.points - sum(self.struck)


@dataclass(frozen=True)
class Row:
    """The cells, less what is `struck`, and with a total's bonus, come to `sum`."""

    line: SeasonLine
    rank: int | None
    last_week: int | None
    cells: list[Cell | None]
    sum: int
    average: int | Decimal

    @property
    def struck(self) -> int:
        return sum(sum(cell.struck) for cell in self.cells if cell)

    @property
    def moved_up(self) -> int:
        return self.last_week - self.rank if self.rank and self.last_week else 0


class Grid:
    """With a `category`, only its players, and their places among each other."""

    def __init__(self, standings: SeasonStandings, ranked: RankedTable, category: str = "") -> None:
        self.standings = standings
        self.ranked = ranked
        self.category = category
        self.category_name, players = standings.categories[category] if category else ("", standings.players)
        self.lines = [line for line in ranked.lines if line.player.pk in players]
        self.places = _places((line.standing for line in self.lines), players)
        self._players = players

    @property
    def title(self) -> str:
        return " · ".join(filter(None, [self.ranked.table.name, self.category_name]))

    def top(self, places: int | None) -> list[tuple[int, SeasonLine]]:
        """The first so many places, or all, without those who are unranked."""
        ranked = ((self.places.get(line.player.pk), line) for line in self.lines)
        return [(rank, line) for rank, line in ranked if rank and rank <= (places or rank)]

    @cached_property
    def evenings(self) -> dict[int, Tournament]:
        """Those that count in this ranking, by their index."""
        return {index: self.standings.evenings[index].tournament for index in self.ranked.after_each_evening}

    @property
    def headings(self) -> list[str]:
        pattern = pgettext("a day and a month as Django's date filter writes them, as short as can be", "j M")
        return [date_format(each.date, pattern) for each in self.evenings.values()]

    @cached_property
    def rows(self) -> list[Row]:
        earlier = list(self.ranked.after_each_evening.values())[-2:-1]
        last_week = _places(earlier[0], self._players) if earlier else {}
        return [self._row(line, last_week.get(line.player.pk)) for line in self.lines]

    @property
    def has_struck(self) -> bool:
        return any(line.standing.figure.struck for line in self.lines)

    def _row(self, line: SeasonLine, last_week: int | None) -> Row:
        figure, player = line.standing.figure, line.player.pk
        cells: dict[int | None, Cell] = defaultdict(Cell)
        counting = 0
        for index, result in enumerate(figure.results):
            if result.source is Source.ABSENT:
                continue
            cell = cells[result.evening]
            cell.points += result.worth.points
            cell.has_credit |= result.source is Source.CREDIT
            cell.on_another_day |= self.standings.is_of_another_day(player, result, self.ranked)
            if index in figure.struck:
                cell.struck.append(result.worth.points)
            else:
                cell.counts = True
                counting += result.source is not Source.ADJUSTMENT
        points, is_average = figure.counted.points, self.ranked.is_average
        return Row(
            line,
            self.places.get(player),
            last_week,
            [cells.get(index) for index in self.evenings],
            points if is_average else points + figure.bonus,
            line.points if is_average else two_places(Fraction(points, counting)),
        )


def grids_of(standings: SeasonStandings, ranked: RankedTable) -> list[Grid]:
    """The whole field, and then each category that has a player in this ranking."""
    categories = (Grid(standings, ranked, key) for key in standings.categories)
    return [Grid(standings, ranked), *(grid for grid in categories if grid.lines)]


def _places(standings: Iterable[Standing], players: Collection[int]) -> dict[int, int]:
    """Among these players alone. Who shares a place in the whole field shares it here."""
    ranked = [(each.player, each.rank) for each in standings if each.rank and each.player in players]
    first_with: dict[int, int] = {}
    return {player: first_with.setdefault(rank, place) for place, (player, rank) in enumerate(ranked, 1)}
