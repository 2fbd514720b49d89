"""Where each player sits and stands, as the public may know it."""

from dataclasses import dataclass, field

from django.core.cache import cache
from django.utils.translation import get_language

from scorekeeper.clubs.names import player_sort_key
from tournaments.models import Entrant, Tournament
from tournaments.queries.hall import Hall, SeriesView
from tournaments.queries.standings import Standings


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
    places: list[Place] = field(default_factory=list)

    @property
    def coming(self) -> list[Place]:
        """Each list that is still open, and always the latest."""
        return [place for place in self.places[:-1] if place.still_to_play] + self.places[-1:]


def places_in(view: SeriesView) -> list[tuple[Entrant, Place]]:
    number = view.series.number
    seated = [
        (chair.entrant, Place(number, each.table.number, chair.seat.number, not each.table.sheet.finished))
        for each in view.tables
        for chair in each.chairs
    ]
    return seated + [(entrant, Place(number)) for entrant in view.byes]


def places_by_name(view: SeriesView) -> list[tuple[Entrant, Place]]:
    return sorted(places_in(view), key=lambda pair: (player_sort_key(pair[0].player), pair[0].start_number))


def whereabouts_of(tournament: Tournament) -> dict[int, Whereabouts]:
    """By start number. Every phone in the hall asks after each change, so it is worked out once for all."""
    key = f"whereabouts-{tournament.pk}-{tournament.stamp}-{get_language()}"
    return cache.get_or_set(key, lambda: _work_out(tournament), 60) or {}


def _work_out(tournament: Tournament) -> dict[int, Whereabouts]:
    hall = Hall(tournament, public=True)
    found = {
        entrant.start_number: Whereabouts(entrant.start_number, entrant.name, entrant.player.reading)
        for entrant in hall.roster.entrants
    }
    for view in hall.seated:
        for entrant, place in [] if view.series.dropped else places_in(view):
            found[entrant.start_number].places.append(place)
    for line in Standings(tournament).players.lines:
        player = found.get(line.entrant.start_number) if line.entrant else None
        if player and any(cell and cell.has_results for cell in line.cells):
            player.rank, player.points = line.rank, line.score.points
    return found
