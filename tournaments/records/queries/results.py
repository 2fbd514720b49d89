"""What a player's record needs of one event, from its standings and its seats. No deal is scored again.

The tuples are stored as JSON arrays, so a change to them needs a migration that empties `Finish`.
"""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import islice
from typing import Any, NamedTuple

from django.db.models import Count

from scorekeeper.engines.paper import SIZES_AS_WRITTEN
from scorekeeper.engines.rotation import Rotation
from scorekeeper.sheets.models import Seat, Sheet
from tournaments.events.models import Tournament
from tournaments.events.queries.standings import Standings


class PlayedList(NamedTuple):
    """A finished list. `table` has the id and the points of each player at it.

    `rounds` are those that the player sat through, as a fraction in writing. It and `planned_rounds` are
    None for a list played to a target. `contracts` are as a `Seat` has them.
    """

    game: str
    points: int
    won: int
    lost: int
    contracts: dict[str, list[int]]
    table: list[tuple[int, int]]
    rounds: str | None
    planned_rounds: int | None


class Placing(NamedTuple):
    """How one player did in an event that ranked `field` players."""

    start_number: int
    place: int
    field: int
    final: bool
    points: int
    lists: list[PlayedList]

    @classmethod
    def from_json(cls, stored: list[Any]) -> "Placing":
        start_number, place, field, final, points, lists = stored
        return cls(start_number, place, field, final, points, list(map(PlayedList._make, lists)))


def placings_in(tournament: Tournament) -> dict[int, Placing]:
    """By player, as the public standings have it. Those with no result yet are left out."""
    standings = Standings(tournament)
    ranked = [line for line in standings.players.lines if line.rank]
    tables: dict[int, list[tuple[int, int]]] = defaultdict(list)
    placings = {}
    rounds, contracts, final = _rounds_sat(standings), _contracts(standings), standings.is_final
    for line in ranked:
        assert line.entrant
        assert line.rank
        lists = []
        for series, cell in zip(standings.series, line.cells, strict=True):
            if not (cell and cell.sheet and cell.has_results) or cell.open:
                continue
            seat, score = (cell.sheet, cell.seat), cell.as_played
            if (sat := rounds.get(seat)) == 0:
                continue
            tables[cell.sheet].append((line.entrant.player_id, score.points))
            played = PlayedList(
                game=series.game,
                points=score.points,
                won=score.won,
                lost=score.lost,
                contracts=contracts.get(seat, {}),
                table=tables[cell.sheet],
                rounds=str(sat) if sat else None,
                planned_rounds=series.rules_in_force.rounds if sat else None,
            )
            lists.append(played)
        if line.has_results:
            placing = Placing(
                line.entrant.start_number, line.rank, len(ranked), final, line.score.points, lists
            )
            placings[line.entrant.player_id] = placing
    return placings


def _contracts(standings: Standings) -> dict[tuple[int, int | None], dict[str, list[int]]]:
    """By sheet and seat."""
    seats = Seat.objects.filter(sitting__in=standings.series).values_list("sheet", "number", "contracts")
    return {(sheet, seat): contracts for sheet, seat, contracts in seats}


def _rounds_sat(standings: Standings) -> dict[tuple[int, int | None], Fraction]:
    """By sheet and seat. Not in deals: 36 at a table of three are as much play as 48 at a table of four."""
    of_set_length = [series for series in standings.series if series.rules_in_force.target is None]
    sheets = (
        Sheet.objects.filter(table__series__in=of_set_length, finished=True)
        .values_list(
            "pk", "from_paper", "deals_played", "length", "contents__closes_after", "contents__changes"
        )
        .annotate(Count("seats"))
    )
    rounds: dict[tuple[int, int | None], Fraction] = {}
    for sheet, from_paper, played, length, closes_after, changes, seats in sheets:
        deals = min(filter(None, [length, closes_after]), default=0) if from_paper else played
        if not deals:
            continue
        if changes:
            rotation = Rotation.read(changes, seats, SIZES_AS_WRITTEN)
            companies = Counter(company.present for company in islice(rotation.companies(), deals))
        else:
            companies = Counter({tuple(range(1, seats + 1)): deals})
        for seat in range(1, seats + 1):
            shares = (
                Fraction(count, len(present)) for present, count in companies.items() if seat in present
            )
            rounds[sheet, seat] = sum(shares, Fraction())
    return rounds
