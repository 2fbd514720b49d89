"""What a player's record needs of one event and of one sheet.

A record spans years, so both are remembered by the event's stamp, which changes with every write.
"""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import islice

from django.db.models import Count

from scorekeeper.engines.paper import SIZES_AS_WRITTEN
from scorekeeper.engines.records import score_record
from scorekeeper.engines.rotation import Rotation
from scorekeeper.sheets.models import Sheet
from tournaments.events.models import Tournament
from tournaments.events.queries.standings import Standings
from tournaments.standings.ranking import Score


@dataclass(frozen=True, slots=True)
class PlayedList:
    """A finished list. `table` has the score of each player at it, by id.

    `rounds` are those that the player sat through. Both figures are None for a list played to a target.
    """

    game: str
    sheet: int
    score: Score
    table: dict[int, Score]
    rounds: Fraction | None
    planned_rounds: int | None


@dataclass(frozen=True, slots=True)
class Finish:
    """How one player did in an event that ranked `field` players."""

    start_number: int
    place: int
    field: int
    final: bool
    score: Score
    lists: list[PlayedList]


@lru_cache(maxsize=1024)
def finishes_in(tournament: Tournament, stamp: str) -> dict[int, Finish]:
    """By player, as the public standings have it. Those with no result yet are left out."""
    standings = Standings(tournament)
    ranked = [line for line in standings.players.lines if line.rank]
    tables: dict[int, dict[int, Score]] = {}
    finishes = {}
    rounds, final = _rounds_sat(standings), standings.is_final
    for line in ranked:
        assert line.entrant
        assert line.rank
        lists = []
        for series, cell in zip(standings.series, line.cells, strict=True):
            if cell and cell.sheet and cell.has_results and not cell.open:
                sat = rounds.get((cell.sheet, cell.seat))
                if sat == 0:
                    continue
                planned = series.rules_in_force.rounds if sat else None
                table = tables.setdefault(cell.sheet, {})
                table[line.entrant.player_id] = cell.as_played
                lists.append(PlayedList(series.game, cell.sheet, cell.as_played, table, sat, planned))
        if line.has_results:
            finish = Finish(line.entrant.start_number, line.rank, len(ranked), final, line.score, lists)
            finishes[line.entrant.player_id] = finish
    return finishes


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


@lru_cache(maxsize=4096)
def games_on(sheet_id: int, stamp: str) -> Counter[tuple[int | None, str, bool]]:
    """The declared games, counted by player, contract, and whether they were won."""
    sheet = Sheet.objects.get(pk=sheet_id)
    if sheet.from_paper:
        return Counter()
    return Counter(
        (sheet.seat_list[seat - 1].player_id, str(row.outcome["contract"]), seat in row.scored.won)
        for row in score_record(sheet.record).rows
        for seat in (*row.scored.won, *row.scored.lost)
    )
