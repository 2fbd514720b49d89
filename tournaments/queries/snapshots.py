"""The public view of a tournament at one moment, worked out once for the whole hall."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from time import monotonic
from typing import Any, TypeVar

from django.utils.translation import get_language

from tournaments.models import Tournament
from tournaments.queries.standings import Standings

Made = TypeVar("Made")

# A field this large changes many times a second, and its readers cannot each be given a fresh ranking.
CROWD = 200
CROWD_SECONDS = 1.4
_KEPT = 8


class Snapshot:
    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self.stamp = tournament.stamp
        self.crowded = tournament.entrants.count() > CROWD
        self.taken = monotonic()
        self._made: dict[Hashable, Any] = {}
        self._making = threading.RLock()

    def once(self, key: Hashable, make: Callable[[], Made]) -> Made:
        """Whoever asks while it is being made waits for it. Nobody may change what they get."""
        if key not in self._made:
            with self._making:
                if key not in self._made:
                    self._made[key] = make()
        made: Made = self._made[key]
        return made

    @property
    def standings(self) -> Standings:
        return self.once(Standings, lambda: Standings(self.tournament))

    @property
    def serves_a_crowd(self) -> bool:
        return self.crowded and monotonic() - self.taken < CROWD_SECONDS


_snapshots: OrderedDict[Hashable, Snapshot] = OrderedDict()
_choosing = threading.Lock()


def snapshot_of(tournament: Tournament, *, current: bool = False) -> Snapshot:
    """Kept in this process. In a large field it may be a moment old, unless it must be `current`."""
    key = tournament.pk, get_language()
    with _choosing:
        kept = _snapshots.get(key)
        if kept is None or (kept.stamp != tournament.stamp and (current or not kept.serves_a_crowd)):
            kept = _snapshots[key] = Snapshot(tournament)
        _snapshots.move_to_end(key)
        if len(_snapshots) > _KEPT:
            _snapshots.popitem(last=False)
        return kept
