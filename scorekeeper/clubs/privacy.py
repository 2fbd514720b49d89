"""Players as the public may see them."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property

from django.utils.translation import gettext as _

from scorekeeper.clubs.facts import PlayerFacts
from scorekeeper.clubs.models import NAME_LENGTH, Club, Player
from scorekeeper.clubs.names import surname_first

# Japanese has no spaces between words, so only other letters join a name to its neighbours.
_JAPANESE = "\u2e80-\u9fff\uf900-\ufaff\uff66-\uff9f"
_JOINING = rf"[^\W{_JAPANESE}]"
_TELLING_WORD = re.compile(rf"[{_JAPANESE}]{{2,}}|[^\W\d_]{{3,}}")
_PARTICLES = {"von", "vom", "van", "der", "den", "dem", "zum", "zur", "und", "jun", "sen", "del", "the"}


def shortened(name: str) -> str:
    """
    >>> [shortened(name) for name in ("Käthe Öztürk", "Müller, Anna", "Jan von Ott jun.", "Kalle")]
    ['Käthe Ö.', 'Anna M.', 'Jan O.', 'Kalle']
    >>> shortened("山田 花子"), shortened("山田花子")
    ('山田 花.', '山田…')
    """
    if re.fullmatch(f"[{_JAPANESE}]{{3,}}", name):
        return f"{name[:2]}…"
    parts = [part for part in surname_first(name) if part]
    if len(parts) < 2:
        return name
    surname, rest = parts
    given = next((word for word in rest.split() if not word.endswith(".")), rest)
    return f"{given} {surname[0]}."


def public_name(player: Player | PlayerFacts, club: Club) -> str:
    if player.hidden:
        return _("Anonymous")
    return shortened(player.name) if club.short_names else player.name


class Veil:
    """Replaces names in what people have typed, such as a team's name or the reason for a penalty.

    `shown` maps each name to what stands for it; a name that maps to itself is left whole.

    >>> veil = Veil({"Anna Öztürk": "Anonymous", "Anna Berg": "Anna Berg"})
    >>> veil("Anna Berg / Anna Öztürk"), veil("Saw ÖZTÜRK's cards"), veil("Annabel")
    ('Anna Berg / Anonymous', "Saw Anonymous's cards", 'Annabel')
    """

    def __init__(self, shown: Mapping[str, str]) -> None:
        self.shown = shown

    @cached_property
    def _replacements(self) -> dict[str, str]:
        words = {
            # One word may be several people's, so it gives nobody's shortened name.
            word.lower(): f"{word[0]}." if stand_in == shortened(name) else stand_in
            for name, stand_in in self.shown.items()
            for word in _TELLING_WORD.findall(name)
            if word not in stand_in and word.lower() not in _PARTICLES
        }
        return words | {name.lower(): stand_in for name, stand_in in self.shown.items()}

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        names = "|".join(map(re.escape, sorted(self._replacements, key=len, reverse=True)))
        return re.compile(rf"(?<!{_JOINING})(?:{names})(?=s?(?!{_JOINING}))", re.IGNORECASE)

    def __call__(self, text: str) -> str:
        if all(name == stand_in for name, stand_in in self.shown.items()):
            return text
        members, slash, last = text.rpartition(" / ")
        if slash and len(text) == NAME_LENGTH:
            # A team that is called after its members has its last name cut off.
            text = members + slash + next((name for name in self.shown if name.startswith(last)), last)
        return self._pattern.sub(lambda found: self._replacements.get(found[0].lower(), "…"), text)


def mask(players: Iterable[Player | PlayerFacts], club: Club) -> Veil:
    """Change these objects, which must not be saved afterwards, to what the public may read.

    The veil does the same to their names in any text.
    """
    shown: dict[str, str] = {}
    for player in players:
        name, player.name = player.name, public_name(player, club)
        if player.hidden:
            shown[name] = player.name
            player.home_club, player.reading = "", ""
        else:
            shown.setdefault(name, player.name)
            if club.short_names:
                # The first word is still shown, and Japanese lists are sorted by its reading.
                player.reading = player.reading.partition(" ")[0] if " " in player.reading else ""
    return Veil(shown)
