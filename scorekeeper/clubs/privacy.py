"""Players as the public may see them."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from scorekeeper.clubs.models import Club, Player


def shortened(name: str) -> str:
    first, *rest = name.split()
    return f"{first} {rest[-1][0]}." if rest else name


def mask(players: Iterable[Player], club: Club) -> None:
    """Change these objects, which must not be saved afterwards, to what the public may read."""
    for player in players:
        if player.hidden:
            player.name, player.home_club, player.reading = _("Anonymous"), "", ""
        elif club.short_names:
            player.name, player.reading = shortened(player.name), ""
