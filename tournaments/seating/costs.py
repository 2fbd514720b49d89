"""The priorities, as a price for each thing that can be wrong with a seating."""

from array import array
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import combinations

from tournaments.seating.field import Field, Seating, Tables
from tournaments.seating.ties import Ties

# Each outweighs any number of those below it.
TIE = 1 << 120
TEAM = 1 << 100
REPEAT = 1 << 80
CLUB = 1 << 60
OUT_OF_ORDER = 1 << 40  # a tie takes an odd table out of its place at the end
ODD_TABLE = 1 << 28  # for each earlier turn that the player has had at one
FURTHER_REPEAT = 1  # of two repeats, a third meeting is worse than a second


class Costs:
    """What it would cost to seat players together, given the series that have been added so far.

    Players are counted from 0 here, in the order of `field.players`.
    """

    def __init__(self, field: Field, *, repeats_matter: bool = True) -> None:
        self.field = field
        self.positions = {player: position for position, player in enumerate(field.players)}
        self.count = len(field.players)
        self.ties = Ties(field)
        self.teams = self.present(field.teams)
        self.clubs = self.present(field.clubs)
        self.odd_size = field.sizes[-1] if field.sizes[-1] != field.sizes[0] else None
        self.odd_turns = [0] * self.count
        self.pairs = [[0] * self.count for _player in field.players]
        self._meetings = [array("H", [0]) * self.count for _player in field.players]
        self._keep_apart(self.clubs, CLUB)
        self._keep_apart(self.teams, TEAM)
        for (one, wanted), (other, other_wanted) in combinations(self.ties.table_of.items(), 2):
            self.pairs[one][other] = self.pairs[other][one] = 0 if wanted == other_wanted else TIE
        for seating in field.past:
            for table, stayed in zip(seating, self.tables_of(seating), strict=True):
                if repeats_matter:
                    self._meet(stayed)
                for player in stayed:
                    self.odd_turns[player] += len(table) == self.odd_size
        self.total = 0
        """The cost of the series added."""

    def present(self, groups: Iterable[Collection[int]]) -> Tables:
        return [sorted(set(group)) for group in self.tables_of(groups)]

    def tables_of(self, seating: Iterable[Collection[int]]) -> Tables:
        """Ids become positions, and those who have left are dropped."""
        return [[self.positions[player] for player in table if player in self.positions] for table in seating]

    def seating_of(self, tables: Tables) -> Seating:
        return tuple(tuple(self.field.players[player] for player in table) for table in tables)

    def at_table(self, player: int, table: int) -> int:
        """What a player costs at this table, whoever else sits there."""
        sizes = self.field.sizes
        if self.odd_size is None:
            return 0
        cost = self.odd_turns[player] * ODD_TABLE if sizes[table] == self.odd_size else 0
        wanted = self.ties.table_of.get(player, table)
        return cost + OUT_OF_ORDER if 1 < sizes[table] != sizes[wanted] else cost

    def add(self, tables: Tables) -> None:
        self.total += self._price(tables)
        for table in tables:
            self._meet(table)
        self._count_odd_turns(tables, 1)

    def remove(self, tables: Tables) -> None:
        for table in tables:
            self._part(table)
        self._count_odd_turns(tables, -1)
        self.total -= self._price(tables)

    @contextmanager
    def holding(self, series: Sequence[Tables]) -> Iterator[None]:
        """Add these for a while. Whatever the sequence holds at the end is removed."""
        for tables in series:
            self.add(tables)
        yield
        for tables in series:
            self.remove(tables)

    def price_of(self, series: Sequence[Tables]) -> int:
        with self.holding(series):
            return self.total

    def _price(self, tables: Tables) -> int:
        pairs = self.pairs
        price = sum(pairs[one][other] for table in tables for one, other in combinations(table, 2))
        if self.odd_size:
            price += sum(self.at_table(player, at) for at, table in enumerate(tables) for player in table)
        return price

    def _keep_apart(self, groups: Tables, price: int) -> None:
        for group in groups:
            for one, other in combinations(group, 2):
                self.pairs[one][other] = self.pairs[other][one] = price

    def _meet(self, table: Sequence[int]) -> None:
        pairs, meetings = self.pairs, self._meetings
        for one, other in combinations(table, 2):
            before = meetings[one][other]
            meetings[one][other] = meetings[other][one] = before + 1
            pairs[one][other] = pairs[other][one] = pairs[one][other] + (FURTHER_REPEAT if before else REPEAT)

    def _part(self, table: Sequence[int]) -> None:
        pairs, meetings = self.pairs, self._meetings
        for one, other in combinations(table, 2):
            meetings[one][other] = meetings[other][one] = left = meetings[one][other] - 1
            pairs[one][other] = pairs[other][one] = pairs[one][other] - (FURTHER_REPEAT if left else REPEAT)

    def _count_odd_turns(self, tables: Tables, step: int) -> None:
        for table in tables:
            if len(table) == self.odd_size:
                for player in table:
                    self.odd_turns[player] += step
