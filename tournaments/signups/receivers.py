"""A sign-up follows the entrant that it has become."""

from django.dispatch import receiver

from scorekeeper.audit.journal import Journal
from tournaments.events.models import Entrant
from tournaments.events.signals import entrant_removing, entrants_merging


@receiver(entrant_removing)
def cancel_sign_ups(*, log: Journal, entrant: Entrant, **_signal: object) -> None:
    for sign_up in entrant.sign_ups.all():
        log.update(sign_up, entrant_id=None, cancelled=True)


@receiver(entrants_merging)
def move_sign_ups(*, log: Journal, keep: Entrant, double: Entrant, **_signal: object) -> None:
    for sign_up in double.sign_ups.all():
        log.update(sign_up, entrant_id=keep.pk)
