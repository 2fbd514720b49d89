"""Players who are tied to a table.

A search only has to keep those of one table together and those of different tables apart. Numbering
the tables does the rest.
"""

from collections.abc import Sequence

from tournaments.seating.field import Field, Tables


class Ties:
    def __init__(self, field: Field) -> None:
        self.sizes = field.sizes
        self.parties: dict[int, list[int]] = {}
        """Who is tied to each table, counted from 0; but only as many as fit, and only if it exists."""
        for player, player_id in enumerate(field.players):
            table = field.tied.get(player_id, 0) - 1
            if 0 <= table < len(self.sizes) and self.sizes[table] > 1:
                party = self.parties.setdefault(table, [])
                if len(party) < self.sizes[table]:
                    party.append(player)
        self.table_of = {player: table for table, party in self.parties.items() for player in party}
        self.anchored = {player for party in self.parties.values() if len(party) > 1 for player in party}
        """Those who share a tie. Once gathered, they are not moved."""

    def gather(self, tables: Tables) -> None:
        """Bring each party of several players to one table, of the size that their table has."""
        taken: list[list[int]] = []
        for wanted, party in self.parties.items():
            if len(party) == 1:
                continue
            free = [table for table in tables if len(table) == self.sizes[wanted] and table not in taken]
            target = max(free, key=lambda table: sum(player in party for player in table))
            taken.append(target)
            for player in party:
                if player not in target:
                    source = next(table for table in tables if player in table)
                    seat = max(seat for seat, other in enumerate(target) if other not in party)
                    source[source.index(player)], target[seat] = target[seat], player

    def numbered(self, tables: Sequence[list[int]]) -> Tables:
        """Each party's table changes places with the one that has their number. A bye stays last."""
        order = list(tables)
        for wanted, party in self.parties.items():
            found = next(number for number, table in enumerate(order) if party[0] in table)
            if len(order[found]) > 1:
                order[found], order[wanted] = order[wanted], order[found]
        return order
