"""Whether a casual list counts toward a club's season."""

from scorekeeper.clubs.models import Event, Member
from scorekeeper.sheets.models import Sheet


def may_count(member: Member, sheet: Sheet) -> bool:
    """Their own club's list, or nobody's."""
    return sheet.club_id in (None, member.club_id)


def evening_with_copy(sheet: Sheet, club_id: int) -> Event | None:
    return Event.objects.filter(club=club_id, uuid=sheet.counted_in).first() if sheet.counted_in else None
