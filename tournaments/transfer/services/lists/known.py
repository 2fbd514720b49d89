"""Which results of a list the club has already.

Their figures tell, since a tournament can be renamed, and a player merged or erased.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from scorekeeper.clubs.models import Club
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.sheets.models import Seat
from tournaments.events.models import Tournament
from tournaments.transfer.queries.reading.people import placed
from tournaments.transfer.queries.reading.results import PastResult
from tournaments.transfer.services.lists.events import PastEvent

# Small totals, such as Imohori's 3, 2, 1 and 0, come again by chance. Several different large ones do not.
_LARGE_TOTAL = 25
_ENOUGH_WITH_NAMES = 3
_ENOUGH_ALONE = 6

# The ids of the club's players, by `PastResult.who`.
PlayerIds = Mapping[int, int | None]


@dataclass(eq=False)
class StoredSeries:
    """`totals` are by the player's id."""

    tournament: Tournament
    number: int
    totals: dict[int, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Found:
    """Where a result is. `player` is None if several could be meant."""

    tournament: Tournament
    player: int | None


@dataclass
class Placement:
    """The `new` results go into `tournament`, or else into a new one."""

    event: PastEvent
    tournament: Tournament | None
    found: dict[PastResult, Found] = field(default_factory=dict)
    new: list[PastResult] = field(default_factory=list)


class KnownResults:
    """With `again`, only a tournament's address, or its name and date, say that results are there."""

    def __init__(self, club: Club, again: bool) -> None:
        self.again = again
        self.tournaments = {each.pk: each for each in Tournament.objects.filter(club=club).order_by("pk")}
        self.erased = set(club.players.filter(erased=True).values_list("pk", flat=True))
        self.series: dict[tuple[int, int], StoredSeries] = {}
        self.by_result: dict[tuple[int | None, int], list[StoredSeries]] = defaultdict(list)
        self.by_figures: dict[tuple[int, ...], list[StoredSeries]] = defaultdict(list)
        seats = Seat.objects.filter(sheet__event__club=club).order_by("pk")
        for event, number, player, total in seats.values_list(
            "sheet__event", "sheet__table__series__number", "player", "total"
        ):
            if event in self.tournaments:
                if (event, number) not in self.series:
                    self.series[event, number] = StoredSeries(self.tournaments[event], number)
                self.series[event, number].totals[player] = total
                self.by_result[player, total].append(self.series[event, number])
        for stored in self.series.values():
            self.by_figures[_figures(stored.totals.values())].append(stored)

    def place(self, events: Sequence[PastEvent], slug: str, players: PlayerIds) -> list[Placement]:
        """`slug` names the tournament that a single event is to go into."""
        placements = [Placement(event, self._named(event, slug)) for event in events]
        # What one event of the list stands for, no other does.
        spoken_for = {each.tournament for each in placements}
        taken = {stored for stored in self.series.values() if stored.tournament in spoken_for}
        for placement in placements:
            self._place(placement, players, taken, is_chosen=bool(slug and placement.tournament))
        return placements

    def _named(self, event: PastEvent, slug: str) -> Tournament | None:
        for each in self.tournaments.values():
            if each.slug == slug or (
                not slug and each.name == event.name and event.date in (None, each.date)
            ):
                return each
        return None

    def _stored(self, tournament: Tournament | None, number: int) -> StoredSeries | None:
        return self.series.get((tournament.pk, number)) if tournament else None

    def _place(
        self, placement: Placement, players: PlayerIds, taken: set[StoredSeries], is_chosen: bool
    ) -> None:
        by_series = defaultdict(list)
        for result in placement.event.results:
            by_series[result.series].append(result)
        named, twins = placement.tournament, {}
        if not self.again:
            for number, results in by_series.items():
                own = self._stored(named, number)
                others = (each for each in self._candidates(results, players) if each not in taken)
                for stored in [*filter(None, [own]), *others]:
                    if self._has_figures(stored, results, players):
                        twins[number] = stored
                        taken.add(stored)
                        break
            if not (twins or named):
                twins = self._equal_throughout(by_series, players, taken)
                taken.update(twins.values())
        if not is_chosen:
            in_place = (stored.tournament for number, stored in twins.items() if stored.number == number)
            placement.tournament = next(in_place, named)
        for number, results in by_series.items():
            if there := twins.get(number) or self._stored(placement.tournament, number):
                placement.found |= self._pair(results, there, players, by_name=there.tournament == named)
            else:
                placement.new += results

    def _candidates(self, results: Sequence[PastResult], players: PlayerIds) -> list[StoredSeries]:
        shared = Counter(
            stored
            for each in results
            if abs(each.total) >= _LARGE_TOTAL
            for stored in self.by_result.get((players[each.who], each.total), ())
        )
        alike = [stored for stored, count in shared.most_common() if count >= _ENOUGH_WITH_NAMES]
        return [*self.by_figures.get(_figures(each.total for each in results), ()), *alike]

    def _has_figures(self, stored: StoredSeries, results: Sequence[PastResult], players: PlayerIds) -> bool:
        """More of them than chance would give. Some may have been corrected since."""
        agreeing, differing = _compare(stored, results, players)
        if _large(agreeing) >= _ENOUGH_WITH_NAMES and len(agreeing) > len(differing):
            return True
        totals = [each.total for each in results]
        enough = _ENOUGH_WITH_NAMES if agreeing or self.erased & stored.totals.keys() else _ENOUGH_ALONE
        return _large(totals) >= enough and _figures(totals) == _figures(stored.totals.values())

    def _equal_throughout(
        self, by_series: Mapping[int, Sequence[PastResult]], players: PlayerIds, taken: set[StoredSeries]
    ) -> dict[int, StoredSeries]:
        """For few or small totals: a tournament that has every series so, and nothing speaks against."""

        def is_equal(stored: StoredSeries, results: Sequence[PastResult]) -> bool:
            agreeing, differing = _compare(stored, results, players)
            return (
                stored not in taken
                and not differing
                and 2 * (len(agreeing) + len(self.erased & stored.totals.keys())) >= len(results)
                and _figures(each.total for each in results) == _figures(stored.totals.values())
            )

        some = next(iter(by_series.values()))
        event, date = some[0].event, some[0].date
        for candidate in self.by_figures.get(_figures(each.total for each in some), ()):
            tournament = candidate.tournament
            if date in (None, tournament.date) and tournament.name.endswith(event):
                twins = {
                    number: stored
                    for number, results in by_series.items()
                    if (stored := self._stored(tournament, number)) and is_equal(stored, results)
                }
                if len(twins) == len(by_series):
                    return twins
        return {}

    def _pair(
        self, results: Sequence[PastResult], stored: StoredSeries, players: PlayerIds, by_name: bool
    ) -> dict[PastResult, Found]:
        """Somebody who is not in the stored series stands for one there whom the list does not name."""
        listed = {players[each.who] for each in results}
        unlisted = defaultdict(list)
        for player, total in stored.totals.items():
            if player not in listed and not self.again:
                unlisted[total].append(player)
        free = {total: len(some) for total, some in unlisted.items()}
        found = {}
        for result in results:
            own, total = players[result.who], result.total
            if own is not None and stored.totals.get(own) == total:
                found[result] = Found(stored.tournament, own)
            elif own not in stored.totals and free.get(total):
                free[total] -= 1
                found[result] = Found(
                    stored.tournament, unlisted[total][0] if len(unlisted[total]) == 1 else None
                )
            else:
                raise _differs(result, stored, by_name)
        return found


def _figures(totals: Iterable[int]) -> tuple[int, ...]:
    return tuple(sorted(totals))


def _large(totals: Iterable[int]) -> int:
    return len({total for total in totals if abs(total) >= _LARGE_TOTAL})


def _compare(
    stored: StoredSeries, results: Sequence[PastResult], players: PlayerIds
) -> tuple[list[int], list[int]]:
    """Of those who are in both, the totals that agree and those that differ."""
    agreeing: list[int] = []
    differing: list[int] = []
    for each in results:
        if (player := players[each.who]) is not None and player in stored.totals:
            (agreeing if stored.totals[player] == each.total else differing).append(each.total)
    return agreeing, differing


def _differs(result: PastResult, stored: StoredSeries, by_name: bool) -> Exception:
    if by_name:
        text = _(
            "Series %(series)s of “%(name)s” has other results already."
            " For another tournament, give another name or date.",
            series=stored.number,
            name=stored.tournament.name,
        )
        return placed("other-results", result.row, result.column, text)
    text = _(
        "These results are in “%(name)s” already, but this one differs. Correct it there, or in the list.",
        name=stored.tournament.name,
    )
    return placed("nearly-there", result.row, result.column, text)
