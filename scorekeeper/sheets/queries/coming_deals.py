"""The deals to come, worked out beforehand for a phone that may lose its connection."""

from itertools import islice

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


def positions_ahead(sheet: Sheet, result: Result) -> list[dict[int, Position]]:
    """For deal 1, 2, 3 and so on: where it stands, by who dealt the one before."""
    if not takes_deals(sheet):
        return []
    seats = len(sheet.seat_list)
    rotation = Rotation.read(
        sheet.contents.get("changes", []), seats, result.game.player_counts(result.rules)
    )
    return [
        {
            last_dealer: Position(
                number=number,
                round=company.round,
                seats=seats,
                present=company.present,
                dealer=(dealer := company.next_dealer(last_dealer)),
                playing=result.game.playing(company.present_after(dealer)),
            )
            for last_dealer in range(1, seats + 1)
        }
        for number, company in enumerate(islice(rotation.companies(), horizon(sheet)), 1)
    ]
