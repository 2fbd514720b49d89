from django.dispatch import receiver

from scorekeeper.audit.journal import history_changed
from tournaments.records.services import finishes_store


@receiver(history_changed)
def _store_finishes(club_id: int, **signal: object) -> None:
    finishes_store(club_id)
