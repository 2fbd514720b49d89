"""A season's tables, from its evenings' stored results, in a fixed number of queries."""

import datetime
import hashlib
from collections import defaultdict
from collections.abc import Set
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from functools import cached_property

from django.db.models import QuerySet
from django.db.models.functions import Coalesce
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scorekeeper.clubs.models import Player
from scorekeeper.engines import phrases
from scorekeeper.engines.phrases import Text
from scorekeeper.people.queries.categories import categories_of, category_names
from scorekeeper.people.queries.privacy import ShownPlayer
from tournaments.events.models import Entrant, Tournament
from tournaments.events.queries.results import Results, StoredRows
from tournaments.seasons.models import Season, SeasonTable
from tournaments.seasons.queries.ranking_lists import handed_in, people_among, shown_in
from tournaments.seasons.queries.stand_ins import stand_in_cells
from tournaments.standings.ranking import BY_POINTS
from tournaments.standings.season_results import Contest, PlayedEvening, Result, mixes_games
from tournaments.standings.season_rules import Method
from tournaments.standings.season_tables import SeasonRanking, Standing


def season_stamp(season: Season) -> str:
    """Changes with anything that the tables show."""
    tables = list(season.tables.values_list("pk", "name", "options"))
    evenings = list(season.tournaments.values_list("pk", "stamp"))
    if season.club.is_association:
        evenings += handed_in(season).values_list("pk", "stamp")
    return hashlib.sha256(repr((season.name, tables, evenings)).encode()).hexdigest()[:24]


@dataclass(frozen=True)
class SeasonLine:
    """`points` and `sheets_won` are as shown: whole, or an average to two places."""

    player: ShownPlayer
    guest: bool
    standing: Standing
    points: int | Decimal
    sheets_won: int | Decimal | None


@dataclass(frozen=True)
class RankedTable:
    table: SeasonTable
    ranking: SeasonRanking
    lines: list[SeasonLine]
    games_compared: bool

    @property
    def sentences(self) -> list[Text]:
        compared = phrases.gettext("The games differ, so each series counts its place points.")
        return [*self.table.rule.sentences, *[compared] * self.games_compared, *self.ranking.order.sentences]

    @property
    def is_average(self) -> bool:
        return self.table.rule.method == Method.AVERAGE

    @property
    def by_sheets_won(self) -> bool:
        return self.ranking.order.by_sheets_won

    @property
    def heading(self) -> str:
        if self.table.rule.method == Method.PLACE_POINTS:
            return _("Place points")
        return _("Average") if self.is_average else _("Points")

    @cached_property
    def by_player(self) -> dict[int, SeasonLine]:
        return {line.player.pk: line for line in self.lines}

    @cached_property
    def after_each_evening(self) -> dict[int, list[Standing]]:
        return self.ranking.race()

    @cached_property
    def race(self) -> dict[int, dict[int, int]]:
        """By the evening's index, then by player. The unranked follow on, or half a season would be blank."""
        return {
            evening: {each.player: each.rank or position for position, each in enumerate(standings, 1)}
            for evening, standings in self.after_each_evening.items()
        }


class SeasonStandings:
    """As the public may see them. Only `internal` ones have private evenings, held-back series, all names.

    Events that were handed in are always read as by the public. `records` has each player's, by their id.
    """

    def __init__(self, season: Season, *, internal: bool = False) -> None:
        self.season = season
        self.internal = internal
        self.tables = list(season.tables.all())
        tournaments = list(season.tournaments.filter(**{} if internal else {"public": True}).defer("plan"))
        if season.club.is_association:
            tournaments += handed_in(season).defer("plan")
            tournaments.sort(key=lambda each: each.date)
        stored = StoredRows(tournaments)
        stored.stand_ins = stand_in_cells([each for each in tournaments if each.club_id == season.club_id])
        entrants = self._entrants = Entrant.objects.filter(tournament__in=tournaments)
        records = Player.objects.filter(pk__in=entrants.values("player"))
        if any(each.club_id != season.club_id for each in tournaments):
            people = people_among(records.select_related("club"), season.club_id)
        else:
            people = [[each] for each in records]
        self.players: dict[int, ShownPlayer] = {}
        self.records: dict[int, list[Player]] = {}
        for person in people:
            shown = shown_in(season, person, internal=internal)
            self.players[shown.pk], self.records[shown.pk] = shown, person
        person_of = {each.pk: key for key, person in self.records.items() for each in person}

        def results(tournament: Tournament, games: Set[str] = frozenset()) -> Results:
            is_own = tournament.club_id == season.club_id
            return Results(tournament, stored, internal=internal and is_own, at_usual_tables=games)

        def played(evening: Results) -> PlayedEvening:
            entered = stored.entrant_ids[evening.tournament.pk].items()
            return _played(evening, {entrant: person_of.get(player, player) for player, entrant in entered})

        self.evenings = list(map(results, tournaments))
        self._played = list(map(played, self.evenings))
        # By player and the evening's index: the numbers of the series that they played on another day.
        self._other_days: dict[tuple[int, int | None], set[int]] = defaultdict(set)
        for index, evening in enumerate(self.evenings if stored.stand_ins else ()):
            event = evening.tournament.pk
            for series in evening.series:
                if cells := stored.stand_ins.get((event, series.number)):
                    for player, entrant in stored.entrant_ids[event].items():
                        if entrant in cells:
                            self._other_days[person_of.get(player, player), index].add(series.number)
        # For the rankings that add up points, whatever the size of each evening's tables.
        self._levelled = self._played
        if games := stored.games_at_uneven_tables:
            self._levelled = [played(results(each, games)) for each in tournaments]

        # The lot of a player's first evening serves for the whole season.
        latest_first = entrants.order_by("-tournament__date", "-tournament__evening__place", "-tournament")
        lots = latest_first.values_list("player", "lot")
        self._lots = {person_of.get(player, player): lot for player, lot in lots}
        # Ties end as they do on the latest of its own evenings.
        own = [each.order for each in self.evenings if each.tournament.club_id == season.club_id]
        self._ties = own[-1] if own else BY_POINTS
        self._guests = guests_of(season) & self.players.keys()

    def ranked(self, table: SeasonTable) -> RankedTable:
        compared = table.rule.compare_games and mixes_games(self._played, table.rule)
        if compared:
            played = [each.in_place_points() for each in self._played]
        else:
            played = self._played if table.rule.method == Method.PLACE_POINTS else self._levelled
        ranking = SeasonRanking(played, table.rule, self._lots, self._guests, self._ties)
        shown = two_places if table.rule.method == Method.AVERAGE else int
        lines = [
            SeasonLine(
                self.players[standing.player],
                standing.player in self._guests,
                standing,
                shown(standing.figure.points),
                shown(standing.figure.sheets_won) if ranking.order.by_sheets_won else None,
            )
            for standing in ranking.standings
        ]
        return RankedTable(table, ranking, lines, compared)

    def is_of_another_day(self, player: int, result: Result, ranked: RankedTable) -> bool:
        numbers = self._other_days.get((player, result.evening), ())
        return result.series in numbers if result.series else any(map(ranked.table.rule.takes, numbers))

    @cached_property
    def categories(self) -> dict[str, tuple[str, set[int]]]:
        """By key: its name, and the players who were in it on any of their evenings."""
        records = {each.pk: (key, each) for key, person in self.records.items() for each in person}
        years = {each.tournament.pk: each.tournament.date.year for each in self.evenings}
        # Only a copy has `ranked_as`. It has no birth dates.
        entered = self._entrants.order_by().values_list("player", "tournament", "ranked_as")
        members = defaultdict(set)
        for record, year, ranked_as in {(pk, years[event], tuple(own or ())) for pk, event, own in entered}:
            if record in records:
                key, player = records[record]
                for category in ranked_as or categories_of(player, year):
                    members[category].add(key)
        names = category_names(self.season.club)
        names |= {category: category for category in sorted(members) if category not in names}
        return {key: (name, members[key]) for key, name in names.items() if members[key]}

    @property
    def date(self) -> datetime.date:
        return self.evenings[-1].tournament.date if self.evenings else timezone.localdate()

    @property
    def counts_games(self) -> bool:
        return any(evening.counts_games for evening in self.evenings)

    @property
    def status(self) -> str:
        count = sum(any(series.scores for series in evening.series) for evening in self._played)
        if not count:
            return _("Not yet begun")
        return ngettext("After %(count)s evening", "After %(count)s evenings", count) % {"count": count}

    @property
    def caveats(self) -> list[str]:
        """Why the tables may not be the last word."""
        caveats = []
        if any(evening.open_tables for evening in self.evenings):
            caveats.append(_("Some lists are still being played."))
        if any(evening.hidden for evening in self.evenings):
            caveats.append(_("Some results are held back, and are not counted here."))
        if self._levelled != self._played:
            caveats.append(_("Where points are added up, they are converted to the usual table of the game."))
        return caveats


def _played(results: Results, player_of: dict[int, int]) -> PlayedEvening:
    contests, mixed = [], {}
    for series in results.series:
        cells = {player_of[entrant]: cell for entrant, cell in results.cells[series.pk].items()}
        scores = {player: cell.score for player, cell in cells.items() if cell.has_results or cell.adjusted}
        zeroed = {player for player, cell in cells.items() if cell.zeroed}
        unknown = {player for player, cell in cells.items() if cell.games_unknown}
        waiting = cells.keys() - scores
        contests.append(
            Contest(series.number, scores, results.order_in(series), waiting, zeroed, series.game, unknown)
        )
        if results.mixed:
            mixed[contests[-1].number] = {player: cells[player].counted for player in scores}
    adjustments = {player_of[entrant]: points for entrant, points in results.free_adjustments.items()}
    totals = {player_of[entrant]: total for entrant, total in results.workings.items()}
    return PlayedEvening(contests, adjustments, mixed, results.tournament.place_points, results.order, totals)


def two_places(figure: Fraction) -> Decimal:
    return (Decimal(figure.numerator) / figure.denominator).quantize(Decimal("0.01"), ROUND_HALF_UP)


def guests_of(season: Season) -> set[int]:
    """Players' ids. Each is what they were on their last evening, for the whole season."""
    entrants = entrants_of(season).filter(tournament__deleted=None).order_by("tournament__date", "tournament")
    guest = dict(entrants.values_list("player", Coalesce("status__guest", "player__guest")))
    return {player for player in guest if guest[player]}


def entrants_of(season: Season) -> QuerySet[Entrant]:
    return Entrant.objects.filter(tournament__evening__season=season)
