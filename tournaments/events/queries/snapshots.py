"""The public view of a tournament at one moment, worked out once for the whole hall."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from time import monotonic
from typing import Any, TypeVar

from django.utils.translation import get_language

from scorekeeper.audit.journal import STAMP_HEAD
from tournaments.events.models import Tournament
from tournaments.events.queries.standings import Standings

Made = TypeVar("Made")

# A field this large changes many times a second, and its readers cannot each be given a fresh ranking.
CROWD = 200
CROWD_SECONDS = 1.3
# While the next copy is being made, the last one serves on up to this age. Then its readers wait.
OLDEST_SECONDS = 1.7
# What one process keeps, counted in players: about 8 kB each.
ROOM = 8000
_ROOM_OF_AN_EMPTY_FIELD = 20


class Snapshot:
    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self.stamp = tournament.stamp
        self.field = tournament.entrants.count()
        self.taken = monotonic()
        # The copy before this one, until this one has made something.
        self.stand_in: Snapshot | None = None
        self._made: dict[Hashable, Any] = {}
        self._making = threading.RLock()
        self._depth = 0

    def once(self, key: Hashable, make: Callable[[], Made]) -> Made:
        """Whoever asks while it is being made waits for it. Nobody may change what they get."""
        if key not in self._made:
            with self._making:
                if key not in self._made:
                    self._make(key, make)
        made: Made = self._made[key]
        return made

    def _make(self, key: Hashable, make: Callable[[], object]) -> None:
        self._depth += 1
        try:
            self._made[key] = make()
        finally:
            self._depth -= 1
        if not self._depth:
            self.stand_in = None

    @property
    def standings(self) -> Standings:
        return self.once(Standings, lambda: Standings(self.tournament))

    def serves_a_crowd(self, seconds: float) -> bool:
        return self.field > CROWD and monotonic() - self.taken < seconds


_snapshots: OrderedDict[Hashable, Snapshot] = OrderedDict()
_choosing = threading.Lock()


def kept_snapshot(tournament_id: int, stamp: str) -> Snapshot | None:
    """What `snapshot_of` would give a stranger, unless it would have to make a new one."""
    with _choosing:
        return _serving((tournament_id, get_language()), stamp, current=False)


def snapshot_of(tournament: Tournament, *, current: bool = False) -> Snapshot:
    """Kept in this process. In a large field it may be a moment old, unless it must be `current`.

    Only results can be missing from an old one. Any other step, such as hiding a name, ends it at once.
    """
    key = tournament.pk, get_language()
    with _choosing:
        if serving := _serving(key, tournament.stamp, current=current):
            return serving
        kept, fresh = _with_the_same_head(key, tournament.stamp), Snapshot(tournament)
        if kept and kept.serves_a_crowd(OLDEST_SECONDS):
            fresh.stand_in = kept.stand_in or kept
        _keep(key, fresh)
        return fresh


def _with_the_same_head(key: Hashable, stamp: str) -> Snapshot | None:
    kept = _snapshots.get(key)
    return kept if kept and kept.stamp[:STAMP_HEAD] == stamp[:STAMP_HEAD] else None


def _serving(key: Hashable, stamp: str, *, current: bool) -> Snapshot | None:
    kept = _with_the_same_head(key, stamp)
    if not (kept and (kept.stamp == stamp or (not current and kept.serves_a_crowd(CROWD_SECONDS)))):
        return None
    _snapshots.move_to_end(key)
    # Readers who waited for the next copy would take up the threads that entries need.
    stand_in = None if current else kept.stand_in
    return stand_in if stand_in and stand_in.serves_a_crowd(OLDEST_SECONDS) else kept


def _keep(key: Hashable, snapshot: Snapshot) -> None:
    _snapshots[key] = snapshot
    _snapshots.move_to_end(key)
    taken = sum(each.field + _ROOM_OF_AN_EMPTY_FIELD for each in _snapshots.values())
    while taken > ROOM:
        taken -= _snapshots.popitem(last=False)[1].field + _ROOM_OF_AN_EMPTY_FIELD
