from scorekeeper.clubs.models.clubs import NAME_LENGTH, Club, HouseRules, default_place_points
from scorekeeper.clubs.models.events import Deletable, Event, NotDeleted, new_stamp
from scorekeeper.clubs.models.members import ApiToken, Member, Role
from scorekeeper.clubs.models.players import Player

__all__ = [
    "NAME_LENGTH",
    "ApiToken",
    "Club",
    "Deletable",
    "Event",
    "HouseRules",
    "Member",
    "NotDeleted",
    "Player",
    "Role",
    "default_place_points",
    "new_stamp",
]
