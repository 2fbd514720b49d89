"""A plan for several series, in which players meet twice as seldom as can be found."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from scorekeeper.engines.cards import shuffled
from tournaments.seating.casting import cast
from tournaments.seating.costs import CLUB, REPEAT, TEAM, Costs
from tournaments.seating.designs import Design, designs
from tournaments.seating.field import Field, Seating, Tables, cut
from tournaments.seating.recognising import places_so_far
from tournaments.seating.repairs import refitted, repair
from tournaments.seating.search import Search
from tournaments.seating.seats import with_seats_shared
from tournaments.seating.ties import Ties

LARGEST_DESIGN = 400
"""Beyond so many players, swaps alone find room for everyone."""
CASTINGS = 4
CASTING_STEPS = 100_000


def plan(field: Field, series: int, seed: int, kept: Sequence[Seating] = ()) -> tuple[Seating, ...]:
    """The next `series` series.

    `kept` is the unplayed rest of an earlier plan. It stands while it fits the field and the past;
    otherwise it is repaired, or replaced if a new plan has fewer faults.

    >>> from tournaments.seating import review
    >>> field = Field(players=range(1, 17), sizes=(4, 4, 4, 4))
    >>> review(field, plan(field, 5, seed=1)).repeats
    0
    """
    if series < 1:
        return ()
    kept = tuple(kept[:series])
    fits = bool(kept) and all(_fits(field, seating) for seating in kept)
    if fits and len(kept) < series:
        kept += plan(replace(field, past=(*field.past, *kept)), series - len(kept), seed)
    costs, random = Costs(field), Random(seed)
    search = Search(costs, series, random)
    repaired = repair([costs.tables_of(seating) for seating in kept], series, costs, random) if kept else []
    if fits and search.is_faultless(repaired):
        return kept
    found = search.best_from(_starts(costs, series, random, repaired))
    if fits and _stands(repaired, found, search):
        return kept
    seatings = [costs.seating_of(costs.ties.numbered(tables)) for tables in found]
    return with_seats_shared(seatings, field.past, field.sizes[0])


def _fits(field: Field, seating: Seating) -> bool:
    """Whether the right players sit at tables of the right sizes, and the tied ones at theirs."""
    if sorted(player for table in seating for player in table) != sorted(field.players):
        return False
    tied = {field.players[player]: table for player, table in Ties(field).table_of.items()}
    sizes = [len(table) for table in seating]
    if not tied:
        return sizes == list(field.sizes)
    return sorted(sizes) == sorted(field.sizes) and all(
        player in seating[table] or (player,) in seating for player, table in tied.items()
    )


def _stands(old: list[Tables], new: list[Tables], search: Search) -> bool:
    """Players may hold a plan on paper, so it does not give way to one that is only a little luckier.

    It does if one swap would mend a fault, or if the new plan has half the faults of the worst kind.
    """
    before, after = search.costs.price_of(old), search.costs.price_of(new)
    if after // CLUB >= before // CLUB:
        return True
    if after // TEAM < before // TEAM or search.settled(old, CLUB) != old:
        return False
    grain = REPEAT if before >= REPEAT else CLUB
    return 2 * (after // grain) > before // grain


def _starts(costs: Costs, series: int, random: Random, repaired: list[Tables]) -> Iterator[list[Tables]]:
    """Plans to improve on, the preferred first. A design comes before a lot, since it has room to grow."""
    if repaired:
        yield repaired
    sizes = costs.field.sizes
    if costs.count <= sizes[0] * len(sizes) <= LARGEST_DESIGN and (known := designs(sizes[0], len(sizes))):
        long_enough = [design for design in known if len(design) >= series] or known[:1]
        tries = CASTINGS // len(long_enough)
        yield min(
            (found for design in long_enough for found in _castings(design, costs, series, random, tries)),
            key=costs.price_of,
        )
    lots = [cut(shuffled(range(costs.count), random), sizes) for _series in range(series)]
    for tables in lots:
        costs.ties.gather(tables)
    yield lots


def _castings(
    design: Design, costs: Costs, series: int, random: Random, tries: int
) -> Iterator[list[Tables]]:
    """The first goes on from the past, if it can. A design that is too short is cast again for the rest."""
    played = len(costs.field.past)
    known = places_so_far(design, costs)
    for _try in range(tries):
        found: list[Tables] = []
        while (wanted := series - len(found)) > 0:
            part = design[played : played + wanted] if known else design[: played + wanted][-wanted:]
            with costs.holding(found):
                more = cast(part, costs, random, CASTING_STEPS * len(part) // series, known)
                more = refitted(more, costs, random)
            found += more
            known = {}
        yield found
