"""Finding the series played at the start of a design, so that the day can go on as it began."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from tournaments.seating.costs import Costs
from tournaments.seating.designs import Design

GUESSES = 1_500


def places_so_far(design: Design, costs: Costs) -> dict[int, int]:
    """The place of each player who has played every series; nothing if the past followed no such design."""
    past = [costs.tables_of(seating) for seating in costs.field.past]
    if not 1 < len(past) < len(design):
        return {}
    places = sum(map(len, design[0]))
    played = _meetings(past, costs.count)
    partners: list[dict[int, int]] = [{} for _place in range(places)]
    for place, row in enumerate(_meetings(design[: len(past)], places)):
        for other, when in enumerate(row):
            partners[place][when] = partners[place].get(when, 0) | (other != place) << other

    def placed(choices: dict[int, int], guesses: Iterator[int]) -> dict[int, int] | None:
        """`choices` has a bit for each place that a player can still have. Who has fewest goes first."""
        if not choices:
            return {}
        player = min(choices, key=lambda player: choices[player].bit_count())
        for place in range(places):
            if choices[player] >> place & 1 and next(guesses, None) is not None:
                rest = {
                    other: bits & partners[place].get(played[player][other], 0)
                    for other, bits in choices.items()
                    if other != player
                }
                if (found := placed(rest, guesses)) is not None:
                    return found | {player: place}
        return None

    seated = [{player for table in tables for player in table} for tables in past]
    regulars = sorted(set.intersection(*seated))
    return placed(dict.fromkeys(regulars, (1 << places) - 1), iter(range(GUESSES))) or {}


def _meetings(series: Sequence[Sequence[Sequence[int]]], players: int) -> list[list[int]]:
    """For each pair, a bit for each series in which they met."""
    meetings = [[0] * players for _player in range(players)]
    for number, tables in enumerate(series):
        for table in tables:
            for one, other in permutations(table, 2):
                meetings[one][other] |= 1 << number
    return meetings
