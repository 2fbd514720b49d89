from scorekeeper.clubs.models.clubs import (
    NAME_LENGTH,
    SLUG_LENGTH,
    Club,
    HouseRules,
    Kind,
    default_place_points,
)
from scorekeeper.clubs.models.events import Deletable, Event, NotDeleted, new_stamp
from scorekeeper.clubs.models.members import ApiToken, Member, Operator, Role
from scorekeeper.clubs.models.players import Player

__all__ = [
    "NAME_LENGTH",
    "SLUG_LENGTH",
    "ApiToken",
    "Club",
    "Deletable",
    "Event",
    "HouseRules",
    "Kind",
    "Member",
    "NotDeleted",
    "Operator",
    "Player",
    "Role",
    "default_place_points",
    "new_stamp",
]
