"""Past results become finished tournaments, whose lists hold totals alone."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count

from django.utils import timezone

from scorekeeper.audit.journal import Journal, stamp_event
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Club, Player
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.games import GAMES
from scorekeeper.engines.phrases import Phrase, ngettext
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.sheets.models import Entry, EntryKind
from tournaments.events.models import SeatingWay, Series, Tournament
from tournaments.events.services.entrants import entrants_lacking
from tournaments.events.services.tournaments import tournament_create
from tournaments.transfer.queries.reading.people import placed
from tournaments.transfer.queries.reading.results import PastResult
from tournaments.transfer.services.building import BuiltTable, table_build, tables_store
from tournaments.transfer.services.lists.known import Placement
from tournaments.transfer.services.lists.undoing import imported_note

# More than a live tournament can have, since nobody has to be seated.
MAX_PAST_ENTRANTS = 10_000
_TABLES_AT_A_TIME = 500


@dataclass
class ResultStore:
    """`players` are by `PastResult.who`. `progress` is told how many results were just stored."""

    log: Journal
    club: Club
    game: str
    public: bool
    players: Mapping[int, Player]
    progress: Callable[[int], None]

    def store(self, placement: Placement, slug: str) -> Tournament:
        event, results = placement.event, placement.new
        if not results:
            return next(iter(placement.found.values())).tournament
        if placement.tournament:
            stamp_event(placement.tournament.pk)
            _check_room(placement.tournament, results)
        tournament = placement.tournament or tournament_create(
            club=self.club,
            actor=self.log.actor,
            name=event.name,
            slug=slug,
            date=event.date or timezone.localdate(),
            game=self.game,
            rules=GAMES[self.game].tournament_rules({}),
            series=0,
            public=self.public,
        )
        # An undo deletes a new tournament whole, so its rows need no notes.
        log = self.log if placement.tournament else Journal(self.club.pk, tournament, None)
        series_ids = self._add(log, tournament, results)
        own_step = Journal(self.club.pk, tournament, self.log.actor).step(results_imported(len(results)))
        self.log.changes.append(imported_note(own_step, series_ids if placement.tournament else None))
        return tournament

    def _add(self, log: Journal, tournament: Tournament, results: list[PastResult]) -> list[int]:
        """Gives the ids of the series that it has filled."""
        players = (self.players[result.who] for result in results)
        log.create_all(entrants_lacking(tournament, players, limit=MAX_PAST_ENTRANTS, field="file"))
        last = max(result.series for result in results)
        log.create_all(
            [
                Series(tournament=tournament, number=number, game=tournament.game, rules=tournament.rules)
                for number in range(tournament.series.count() + 1, last + 1)
            ]
        )
        for series in tournament.series.filter(number__lte=last, seating=""):
            log.update(series, seating=SeatingWay.TYPED, draft=None)
        all_series = {series.number: series for series in tournament.series.all()}
        tables = list(_tables(results))
        for start in range(0, len(tables), _TABLES_AT_A_TIME):
            batch = tables[start : start + _TABLES_AT_A_TIME]
            tables_store([self._table(all_series[some[0].series], number, some) for number, some in batch])
            self.progress(sum(len(some) for _number, some in batch))
        if last == len(all_series) and not tournament.sheets.filter(finished=False).exists():
            log.update(tournament, finished=True)
        return sorted({all_series[result.series].pk for result in results})

    def _table(self, series: Series, number: int, results: Sequence[PastResult]) -> BuiltTable:
        players = [self.players[result.who] for result in results]
        figures = ("total", "won", "lost") if series.engine.counts_games else ("total",)
        lines = [
            {name: figure for name in figures if (figure := getattr(result, name)) is not None}
            for result in results
        ]
        built = None
        if len(players) in series.table_range:
            with suppress(RuleError):
                built = table_build(series, number, players, {"totals": lines})
        try:
            # The club may have had other rules then, and a list may name only a part of a table.
            built = built or table_build(series, number, players, {"totals": lines, "as_written": True})
        except RuleError as error:
            raise placed(error.code, results[-1].row, results[-1].column, error.text) from None
        change = {"before": dict.fromkeys(built.sheet.contents), "after": built.sheet.contents}
        author = self.log.actor.name if self.log.actor else ""
        built.entries = [Entry(kind=EntryKind.TOTALS, change=change, author=author)]
        return built


def results_imported(results: int) -> Phrase:
    return ngettext("%(count)s result is imported.", "%(count)s results are imported.", results)


def _has_imported_lists(tournament: Tournament) -> bool:
    """Only the log tells them from totals that the desk typed in."""
    return tournament.steps.filter(words__template=results_imported(1).template, undone_by=None).exists()


def _check_room(tournament: Tournament, results: Sequence[PastResult]) -> None:
    """For a tournament that was there before this import."""
    if tournament.finished and not _has_imported_lists(tournament):
        raise Conflict(
            "finished", _("The tournament is finished. An organiser can open it again."), "tournament"
        )
    filled = {result.series for result in results}
    filled.update(tournament.series.exclude(seating="").values_list("number", flat=True))
    gap = next(number for number in count(1) if number not in filled)
    if beyond := next((result for result in results if result.series > gap), None):
        text = _(
            "Series %(series)s of “%(name)s” is not seated yet. Seat it or import its results first.",
            series=gap,
            name=tournament.name,
        )
        raise placed("series-gap", beyond.row, beyond.column, text)


def _tables(results: Sequence[PastResult]) -> Iterator[tuple[int, list[PastResult]]]:
    """Whoever has no table gets a list alone, so that no opponent is invented."""
    named = defaultdict(list)
    for result in results:
        if result.table:
            named[result.series, result.table].append(result)
    yield from ((number, some) for (_series, number), some in named.items())
    numbers: dict[int, Iterator[int]] = defaultdict(lambda: count(1))
    for result in results:
        if not result.table:
            yield next(n for n in numbers[result.series] if (result.series, n) not in named), [result]
