"""The deals to come, worked out beforehand for a phone that may lose its connection."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from scorekeeper.engines.deals import Position
from scorekeeper.engines.results import Result
from scorekeeper.engines.rotation import MAX_DEALS, Rotation
from scorekeeper.sheets.models import Sheet

# A list with no fixed end is looked ahead in steps, so that a phone seldom has to ask again.
_STEP = 50


def takes_deals(sheet: Sheet) -> bool:
    """A list that was imported as written may have seats at which the game cannot be played."""
    return not sheet.contents.get("as_written")


def horizon(sheet: Sheet) -> int:
    """The last deal that is worked out."""
    if not takes_deals(sheet):
        return 0
    ends = (sheet.length, sheet.contents.get("closes_after"), (sheet.deals_played // _STEP + 2) * _STEP)
    return min(MAX_DEALS, *(end for end in ends if end is not None))


class ComingDeal(NamedTuple):
    """Where it stands by who deals it, and who that is by who dealt before. Before the first, 0 has."""

    positions: dict[int, Position]
    dealers: dict[int, int]


def deals_ahead(sheet: Sheet, result: Result) -> Iterator[ComingDeal]:
    """Deal 1, 2, 3 and so on."""
    if not takes_deals(sheet):
        return
    seats = len(sheet.seat_list)
    rotation = Rotation.read(
        sheet.contents.get("changes", []), seats, result.game.player_counts(result.rules)
    )
    for number, company in enumerate(islice(rotation.companies(), horizon(sheet)), 1):
        positions = {
            dealer: Position(
                number=number,
                round=company.round,
                seats=seats,
                present=company.present,
                dealer=dealer,
                playing=result.game.playing(company.present_after(dealer)),
            )
            for dealer in company.present
        }
        yield ComingDeal(positions, {last: company.next_dealer(last or None) for last in range(seats + 1)})
