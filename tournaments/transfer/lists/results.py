"""Past results become finished tournaments, whose lists hold totals alone."""

import datetime
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count

from django.utils import timezone

from scorekeeper.audit.journal import Journal
from scorekeeper.clubs.errors import Conflict
from scorekeeper.clubs.models import NAME_LENGTH, Club, Event, Member, Player
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.games import GAMES
from scorekeeper.engines.phrases import Phrase, ngettext
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.sheets.models import Entry, EntryKind, Seat
from tournaments.models import MAX_SERIES, Entrant, SeatingWay, Series, Tournament
from tournaments.services.entrants import entrants_lacking
from tournaments.services.tournaments import tournament_create
from tournaments.transfer.building import BuiltTable, table_build, tables_store
from tournaments.transfer.reading.people import placed
from tournaments.transfer.reading.results import PastResult

MAX_EVENTS = 1000
# More than a live tournament can have, since nobody has to be seated.
MAX_PAST_ENTRANTS = 10_000
_TABLES_AT_A_TIME = 500


@dataclass(frozen=True)
class PastEvent:
    name: str
    date: datetime.date | None
    results: list[PastResult]


def events_of(results: Sequence[PastResult], name: str, date: datetime.date | None) -> list[PastEvent]:
    """`name` and `date` stand in for what the file does not say."""
    grouped = defaultdict(list)
    for result in results:
        if result.series > MAX_SERIES:
            text = _(
                "A tournament can have %(limit)s series."
                " A column of dates or names tells several tournaments apart.",
                limit=MAX_SERIES,
            )
            raise placed("too-many-series", result.row, result.column, text)
        grouped[result.event, result.date].append(result)
    if len(grouped) > MAX_EVENTS:
        raise RuleError(
            "too-many-events", _("A list can have %(limit)s tournaments.", limit=MAX_EVENTS), "file"
        )
    return [
        PastEvent((f"{name} {event}" if event.isdigit() else event or name)[-NAME_LENGTH:], day or date, some)
        for (event, day), some in grouped.items()
    ]


@dataclass
class ResultStore:
    """`players` are by row. `progress` is told how many results were just dealt with."""

    club: Club
    actor: Member | None
    game: str
    players: Mapping[int, Player]
    progress: Callable[[int], None]
    added: int = 0

    def store(self, event: PastEvent, slug: str) -> Tournament:
        known = self._known(event, slug)
        tournament = known or tournament_create(
            club=self.club,
            actor=self.actor,
            name=event.name,
            slug=slug,
            date=event.date or timezone.localdate(),
            game=self.game,
            rules=GAMES[self.game].tournament_rules({}),
            series=0,
            public=True,
        )
        results = self._new_results(tournament, event.results)
        self.progress(len(event.results) - len(results))
        if results:
            if known:
                _check_room(known, results)
            self._add(tournament, results)
        return tournament

    def _known(self, event: PastEvent, slug: str) -> Tournament | None:
        """The one of this name, or one that has these very results under another."""
        own = Tournament.objects.filter(club=self.club)
        if slug:
            return own.filter(slug=slug).first()
        if named := (own.filter(date=event.date) if event.date else own).filter(name=event.name).first():
            return named
        first = event.results[0]
        if first.date or first.event:
            return None
        figures = {self._place(result): result.total for result in event.results}
        similar = own.filter(sheets__seats__player=self.players[first.row], sheets__seats__total=first.total)
        return next((each for each in similar if _stored_totals(each) == figures), None)

    def _place(self, result: PastResult) -> tuple[int, int | None]:
        return result.series, self.players[result.row].pk

    def _new_results(self, tournament: Tournament, results: Sequence[PastResult]) -> list[PastResult]:
        stored = _stored_totals(tournament)
        seated = {series for series, _player in stored}
        new: dict[object, PastResult] = {}
        for result in results:
            place = self._place(result)
            if result.series not in seated and place not in new:
                new[place] = result
            elif stored.get(place) != result.total:
                text = _(
                    "Series %(series)s of “%(name)s” has other results already."
                    " For another tournament, give another name or date.",
                    series=result.series,
                    name=tournament.name,
                )
                raise placed("other-results", result.row, result.column, text)
        return list(new.values())

    def _add(self, tournament: Tournament, results: list[PastResult]) -> None:
        players = (self.players[result.row] for result in results)
        Entrant.objects.bulk_create(
            entrants_lacking(tournament, players, limit=MAX_PAST_ENTRANTS, field="file")
        )
        last = max(result.series for result in results)
        Series.objects.bulk_create(
            Series(tournament=tournament, number=number, game=tournament.game, rules=tournament.rules)
            for number in range(tournament.series.count() + 1, last + 1)
        )
        tournament.series.filter(number__lte=last, seating="").update(seating=SeatingWay.TYPED, draft=None)
        all_series = {series.number: series for series in tournament.series.all()}
        tables = list(_tables(results))
        for start in range(0, len(tables), _TABLES_AT_A_TIME):
            batch = tables[start : start + _TABLES_AT_A_TIME]
            tables_store([self._table(all_series[some[0].series], number, some) for number, some in batch])
            self.progress(sum(len(some) for _number, some in batch))
        if last == len(all_series) and not tournament.sheets.filter(finished=False).exists():
            Event.objects.filter(pk=tournament.pk).update(finished=True)
        self.added += len(results)
        Journal(self.club.pk, tournament, self.actor).step(results_imported(len(results)))

    def _table(self, series: Series, number: int, results: Sequence[PastResult]) -> BuiltTable:
        players = [self.players[result.row] for result in results]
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
        author = self.actor.name if self.actor else ""
        built.entries = [Entry(kind=EntryKind.TOTALS, change=change, author=author)]
        return built


def results_imported(results: int) -> Phrase:
    return ngettext("%(count)s result is imported.", "%(count)s results are imported.", results)


def _has_imported_lists(tournament: Tournament) -> bool:
    """Only the log tells them from totals that the desk typed in."""
    return tournament.steps.filter(words__template=results_imported(1).template).exists()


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


def _stored_totals(tournament: Tournament) -> dict[tuple[int, int | None], int]:
    seats = Seat.objects.filter(sheet__event=tournament.pk).order_by()
    return {
        (series, player): total
        for series, player, total in seats.values_list("sheet__table__series__number", "player", "total")
    }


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
