"""Players as the public may see them."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple, Protocol

from django.utils.translation import gettext as _

from scorekeeper.base.names import JAPANESE, surname_first
from scorekeeper.clubs.models import Club, Player
from scorekeeper.people.queries.mentions import Mention, mentions


class Named(Protocol):
    """A `Player`, or a plain row with these of its columns."""

    @property
    def pk(self) -> int: ...
    @property
    def name(self) -> str: ...
    @property
    def home_club(self) -> str: ...
    @property
    def reading(self) -> str: ...
    @property
    def hidden(self) -> bool: ...


class ShownPlayer(NamedTuple):
    """All that a page for the public gets of a player. What is not here cannot slip out."""

    pk: int
    name: str
    home_club: str
    reading: str
    hidden: bool


def full_view(player: Named) -> ShownPlayer:
    """For the desk's copy of a public page."""
    return ShownPlayer(player.pk, player.name, player.home_club, player.reading, player.hidden)


def public_view(player: Named, club: Club) -> ShownPlayer:
    name, reading = public_name(player, club), player.reading
    if player.hidden:
        return ShownPlayer(player.pk, name, home_club="", reading="", hidden=True)
    if club.short_names:
        # The first word is still shown, and Japanese lists are sorted by its reading.
        reading = reading.partition(" ")[0] if " " in reading else ""
    return ShownPlayer(player.pk, name, player.home_club, reading, hidden=False)


@lru_cache(maxsize=8192)
def shortened(name: str) -> str:
    """
    >>> [shortened(name) for name in ("Käthe Öztürk", "Müller, Anna", "Jan von Ott jun.", "Kalle")]
    ['Käthe Ö.', 'Anna M.', 'Jan O.', 'Kalle']
    >>> shortened("山田 花子"), shortened("山田花子")
    ('山田 花.', '山田…')
    """
    if re.fullmatch(f"[{JAPANESE}]{{3,}}", name):
        return f"{name[:2]}…"
    parts = [part for part in surname_first(name) if part]
    if len(parts) < 2:
        return name
    surname, rest = parts
    given = next((word for word in rest.split() if not word.endswith(".")), rest)
    return f"{given} {surname[0]}."


def public_name(player: Named, club: Club) -> str:
    if player.hidden:
        return _("Anonymous")
    return shortened(player.name) if club.short_names else player.name


def revealing_mentions(text: str, player: Player, club: Club, present: Mapping[int, str]) -> list[Mention]:
    """What a text tells of a name beyond its public form. `present` has the names in its event, by id."""
    # A namesake's name is theirs alone only where this player is absent.
    others = (name for name in present.values() if name != player.name or player.pk not in present)
    if not player.hidden:
        return mentions(text, [player.name], others=others, shown=shortened(player.name))
    if player.erased:
        # The number would tell which record it was.
        return mentions(text, [player.name], shown=player.name.rpartition(" ")[0])
    return mentions(text, player.all_names, others=others)
