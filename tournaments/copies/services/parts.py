"""The public share of the export format. What is not named here neither leaves its home nor is taken in."""

from dataclasses import replace

from tournaments.transfer.services.exports import parts
from tournaments.transfer.services.exports.parts import Part


def _only(part: Part, fields: str) -> Part:
    assert set(fields.split()) <= set(part.fields)
    return replace(part, fields=tuple(fields.split()))


TOURNAMENT = _only(
    parts.TOURNAMENT,
    """uuid slug name date finished game rules place_points team_size plain_sums
    tie_breaks share_places struck_series final_carries""",
)
ENTRANT = _only(parts.ENTRANT, "start_number attendance lot ranked_as")
PLAYER = _only(parts.PLAYER, "uuid name home_club reading hidden")
SERIES = _only(parts.SERIES, "number game rules seating seed best sitting_out held_back dropped")
SHEET = _only(parts.SHEET, "confirmed acceptance")
SEASON = _only(parts.SEASON, "slug name")
LEAGUE = _only(
    parts.CLUB_LISTS["leagues"], "uuid slug name game rules series level_teams_share promoted relegated"
)
SQUAD = _only(parts.CLUB_LISTS["squads"], "name home_club venue lot withdrawn")
DEDUCTION = parts.CLUB_LISTS["deductions"]
MATCH_DAY = _only(parts.CLUB_LISTS["match_days"], "number date venue")
MATCH = replace(_only(parts.CLUB_LISTS["matches"], "number venue confirmed"), unique=())
SIDE = _only(parts.CLUB_LISTS["sides"], "absent verdict")
CLUB = _only(parts.CLUB, "categories")
LISTS = {key: parts.LISTS[key] for key in ("byes", "adjustments", "statuses", "stand_ins", "clocks")}
