"""Which wishes gave way in a seating."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import combinations

from tournaments.seating.field import Field, Seating

Meeting = tuple[int, int, int, int]
"""Series (from 1, among those reviewed), table number, and two players in seat order."""


@dataclass(frozen=True, kw_only=True)
class Review:
    repeated_pairs: tuple[Meeting, ...]
    team_mates: tuple[Meeting, ...]
    club_mates: tuple[Meeting, ...]
    untied: tuple[tuple[int, int, int], ...]
    """Series, player, and the table that they should have had. A bye needs no table."""

    @property
    def repeats(self) -> int:
        """Each meeting of a pair after its first."""
        return len(self.repeated_pairs)


def review(field: Field, seatings: Sequence[Seating]) -> Review:
    """
    >>> field = Field(players=[1, 2, 3, 4], sizes=[2, 2], past=[((1, 2), (3, 4))], teams=[{1, 3}])
    >>> found = review(field, [((1, 3), (2, 4)), ((4, 3), (1, 2))])
    >>> found.repeats, found.team_mates
    (2, ((1, 1, 1, 3),))
    """
    tables = [
        (series, number, table)
        for series, seating in enumerate(seatings, 1)
        for number, table in enumerate(seating, 1)
    ]
    meetings = [
        (series, number, one, other)
        for series, number, table in tables
        for one, other in combinations(table, 2)
    ]
    return Review(
        repeated_pairs=_repeated(meetings, field.past),
        team_mates=_among(meetings, field.teams),
        club_mates=_among(meetings, field.clubs),
        untied=tuple(
            (series, player, field.tied[player])
            for series, number, table in tables
            for player in table
            if len(table) > 1 and field.tied.get(player, number) != number
        ),
    )


def _repeated(meetings: Sequence[Meeting], past: Sequence[Seating]) -> tuple[Meeting, ...]:
    met = {pair for seating in past for table in seating for pair in combinations(sorted(table), 2)}
    repeated = []
    for meeting in meetings:
        pair = min(meeting[2:]), max(meeting[2:])
        if pair in met:
            repeated.append(meeting)
        met.add(pair)
    return tuple(repeated)


def _among(meetings: Sequence[Meeting], groups: Sequence[Collection[int]]) -> tuple[Meeting, ...]:
    groups_of = defaultdict(set)
    for number, group in enumerate(groups):
        for player in group:
            groups_of[player].add(number)
    return tuple(meeting for meeting in meetings if groups_of[meeting[2]] & groups_of[meeting[3]])
