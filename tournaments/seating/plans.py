"""A plan for several series, in which players meet twice as seldom as can be found."""

from collections.abc import Sequence
from random import Random

from scorekeeper.engines.cards import shuffled
from tournaments.seating.costs import CLUB, Costs
from tournaments.seating.field import Field, Seating, Tables, cut
from tournaments.seating.reviews import review
from tournaments.seating.search import improved
from tournaments.seating.seats import with_seats_shared


def plan(field: Field, series: int, seed: int, kept: Sequence[Seating] = ()) -> tuple[Seating, ...]:
    """The next `series` series. `kept` is the unplayed rest of an earlier plan."""
    if series < 1:
        return ()
    random = Random(seed)
    costs = Costs(field)
    kept = tuple(kept[:series])
    if len(kept) == series and all(_fits(field, seating) for seating in kept):
        start = [
            sorted(costs.tables_of(seating), key=lambda table: len(table) == costs.odd_size)
            for seating in kept
        ]
        if costs.price_of(start) < CLUB and not review(field, kept).untied:
            return kept
    found: list[Tables] = [
        cut(shuffled(range(costs.count), random), field.sizes) for _series in range(series)
    ]
    for tables in found:
        costs.ties.gather(tables)
    found = improved(costs, found, random, 500_000)
    return with_seats_shared(
        [costs.seating_of(costs.ties.numbered(tables)) for tables in found], field.past, field.sizes[0]
    )


def _fits(field: Field, seating: Seating) -> bool:
    return sorted(map(len, seating)) == sorted(field.sizes) and sorted(
        player for table in seating for player in table
    ) == sorted(field.players)
