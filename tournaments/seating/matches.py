"""What a match of teams asks beyond a plan: room to keep team-mates apart, and turns at the list."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from itertools import product

from tournaments.seating.field import Field, Seating

# Every choice of keepers is tried. In a larger field the seats stay as they were drawn.
_MOST_PLAYERS = 24


def sizes_for_teams(field: Field, allowed: range) -> Sequence[int]:
    """More and smaller tables, where the usual ones would put team-mates together.

    >>> twelve = Field(players=range(12), sizes=(4, 4, 4), teams=[range(4), range(4, 8), range(8, 12)])
    >>> sizes_for_teams(twelve, range(3, 6))
    (3, 3, 3, 3)
    """
    tables = max((len(set(team) & set(field.players)) for team in field.teams), default=0)
    if tables <= len(field.sizes) or len(field.players) // tables not in allowed:
        return field.sizes
    seats, larger = divmod(len(field.players), tables)
    return (seats + 1,) * larger + (seats,) * (tables - larger)


def with_turns_at_the_list(
    tables: Seating, past: Sequence[Seating], team_of: Mapping[int, Hashable]
) -> Seating:
    """Seat 1 keeps the list: the teams equally often, and within a team the players."""
    kept_before = [table[0] for seating in past for table in seating if len(table) > 1]
    by_players, by_teams = Counter(kept_before), Counter(map(team_of.get, kept_before))

    def unevenness(keepers: Sequence[int]) -> tuple[int, ...]:
        now = Counter(map(team_of.get, keepers))
        return _squares(by_teams + now), _squares(now), sum(by_players[each] for each in keepers)

    if sum(map(len, tables)) > _MOST_PLAYERS:
        return tables
    keepers = min(product(*tables), key=unevenness)
    seats = [table.index(keeper) for table, keeper in zip(tables, keepers, strict=True)]
    return tuple(table[seat:] + table[:seat] for table, seat in zip(tables, seats, strict=True))


def _squares(counts: Counter[Hashable]) -> int:
    return sum(count**2 for count in counts.values())
