"""Players who wait at a table for its next round."""

from scorekeeper.engines.rotation import Rotation
from scorekeeper.sheets.models import Sheet

# As a table record has them.
Changes = list[dict[str, int]]


def with_newcomers_placed(sheet: Sheet, changes: Changes, played: int) -> Changes:
    """They begin with the first round after `played` deals, which a leaver or a deal taken back can move."""
    leaves = {change["leaves"]: change["deal"] for change in changes if "leaves" in change}
    waiting = {
        change["joins"]
        for change in changes
        if "joins" in change and "for" not in change and change["deal"] > played
    }
    if not waiting:
        return changes

    def starting_at(deal: int) -> Changes:
        """Who leaves again before their first deal never sits down."""
        first = {seat: leaves.get(seat, deal) for seat in waiting}
        return [{**each, "deal": first.get(each.get("joins", 0), each["deal"])} for each in changes]

    if not played:
        return starting_at(1)
    sizes = sheet.engine.player_counts(sheet.engine.read_rules(sheet.rules))
    # A round has no more deals than the list has seats, so this start is out of the way.
    far = played + 2 * len(sheet.seat_list)
    return starting_at(Rotation.read(starting_at(far), len(sheet.seat_list), sizes).next_round_start(played))
