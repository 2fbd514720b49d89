"""What a player's record needs of one event and of one sheet.

A record spans years, so both are remembered by the event's stamp, which changes with every write.
"""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from scorekeeper.engines.records import score_record
from scorekeeper.sheets.models import Sheet
from tournaments.models import Tournament
from tournaments.queries.standings import Standings
from tournaments.standings.ranking import Score


@dataclass(frozen=True, slots=True)
class PlayedList:
    """A finished list. `table` has the score of each player at it, by id."""

    game: str
    sheet: int
    score: Score
    table: dict[int, Score]


@dataclass(frozen=True, slots=True)
class Finish:
    """How one player did in an event that ranked `field` players."""

    start_number: int
    place: int
    field: int
    score: Score
    lists: list[PlayedList]


@lru_cache(maxsize=1024)
def finishes_in(tournament: Tournament, stamp: str) -> dict[int, Finish]:
    """By player, as the public standings have it. Those with no result yet are left out."""
    standings = Standings(tournament)
    ranked = [line for line in standings.players.lines if line.rank]
    tables: dict[int, dict[int, Score]] = {}
    finishes = {}
    for line in ranked:
        assert line.entrant
        assert line.rank
        lists = []
        for series, cell in zip(standings.series, line.cells, strict=True):
            if cell and cell.sheet and cell.has_results and not cell.open:
                table = tables.setdefault(cell.sheet, {})
                table[line.entrant.player_id] = cell.score
                lists.append(PlayedList(series.game, cell.sheet, cell.score, table))
        if line.has_results:
            finish = Finish(line.entrant.start_number, line.rank, len(ranked), line.score, lists)
            finishes[line.entrant.player_id] = finish
    return finishes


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
