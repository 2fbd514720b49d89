"""Who has which paper list open. It lives in the cache, since it is worth nothing a moment later."""

import time
from typing import NamedTuple

from django.core.cache import cache

from tournaments.events.models import Tournament

# A page says every few seconds that it is still open.
SILENCE_SECONDS = 15


class _Typist(NamedTuple):
    place: tuple[int, int]
    name: str
    heard: float


def typist_note(tournament: Tournament, device: str, name: str, place: tuple[int, int] | None) -> list[str]:
    """`place` is the series and table that this device has open. Gives the names of the others there.

    Two that write at once can lose one note, which the next one mends.
    """
    key, now = f"typists-{tournament.uuid}", time.time()
    noted: dict[str, _Typist] = cache.get(key, {})
    typists = {
        other: each for other, each in noted.items() if other != device and now - each.heard < SILENCE_SECONDS
    }
    others = sorted({each.name for each in typists.values() if each.place == place})
    cache.set(key, typists | ({device: _Typist(place, name, now)} if place else {}), SILENCE_SECONDS)
    return others
