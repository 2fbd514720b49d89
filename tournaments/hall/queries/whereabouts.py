"""Where each player sits and stands, as the public may know it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from scorekeeper.base.names import player_sort_key
from tournaments.events.queries.schedule import Schedule, SeriesView
from tournaments.events.queries.snapshots import Snapshot
from tournaments.events.queries.standings import Standings
from tournaments.events.queries.start_list import ShownEntrant


@dataclass(frozen=True)
class Place:
    """A bye has neither table nor seat."""

    series: int
    table: int | None = None
    seat: int | None = None
    still_to_play: bool = False


@dataclass
class Whereabouts:
    number: int
    name: str
    reading: str
    rank: int | None = None
    points: int = 0
    # Whether the rank is final, in words.
    status: str = ""
    places: list[Place] = field(default_factory=list)

    @property
    def coming(self) -> list[Place]:
        """Each list that is still open, and always the latest."""
        return [place for place in self.places[:-1] if place.still_to_play] + self.places[-1:]


def places_in(view: SeriesView) -> list[tuple[ShownEntrant, Place]]:
    """By table and seat, and then the byes."""
    number = view.series.number
    seated = [
        (chair.entrant, Place(number, each.table.number, chair.seat.number, not each.table.sheet.finished))
        for each in view.tables
        for chair in each.chairs
    ]
    return seated + [(entrant, Place(number)) for entrant in view.byes]


def places_by_name(view: SeriesView) -> list[tuple[ShownEntrant, Place]]:
    return sorted(places_in(view), key=lambda pair: (player_sort_key(pair[0].player), pair[0].start_number))


def whereabouts_of(snapshot: Snapshot) -> dict[int, Whereabouts]:
    """By start number."""
    return snapshot.once(Whereabouts, lambda: _work_out(snapshot.standings))


def _work_out(standings: Standings) -> dict[int, Whereabouts]:
    found = {
        each.pk: Whereabouts(each.start_number, each.name, each.player.reading)
        for each in standings.start_list.entrants
    }
    for entrant_id, place in sorted(_all_places(standings), key=lambda pair: pair[1].series):
        if entrant_id in found:
            found[entrant_id].places.append(place)
    status = standings.status
    for line in standings.players.lines:
        if line.has_results:
            found[line.key].rank, found[line.key].points = line.rank, line.score.points
            found[line.key].status = status
    return {player.number: player for player in found.values()}


def _all_places(standings: Standings) -> Iterator[tuple[int, Place]]:
    """With the entrant's id. The standings lack a held-back series, whose seating is public all the same."""
    for series in standings.series:
        for entrant_id, cell in standings.cells[series.pk].items():
            if cell.table or cell.bye:
                yield entrant_id, Place(series.number, cell.table, cell.seat, cell.open)
    if standings.hidden:
        for view in Schedule(standings.tournament, public=True).views(standings.hidden):
            yield from ((entrant.pk, place) for entrant, place in places_in(view))
