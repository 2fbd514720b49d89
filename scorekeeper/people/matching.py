"""Who is who."""

from scorekeeper.base.names import name_key
from scorekeeper.clubs.models import Player


def name_keys(player: Player) -> set[str]:
    """Of the name, and of the nicknames and spellings that the organiser lists."""
    return {name_key(name) for name in (player.name, *player.other_names)}
