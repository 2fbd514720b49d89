"""Rules that hold however a tournament, season or league is saved: by a form, an import or an undo."""

import secrets
from collections.abc import Collection

from django.db.models.signals import pre_save
from django.dispatch import receiver
from django.utils import timezone

from tournaments.deleted.queries import Kept
from tournaments.events.models import Tournament
from tournaments.leagues.models import League
from tournaments.seasons.models import Season


@receiver(pre_save, sender=Tournament)
@receiver(pre_save, sender=Season)
@receiver(pre_save, sender=League)
def give_up_address(*, sender: type[Kept], instance: Kept, **_signal: object) -> None:
    """What is deleted keeps its address only until something new wants it."""
    if instance._state.adding:
        holder = sender.with_deleted.filter(slug=instance.slug, deleted__isnull=False)
        holder.update(slug=f"{instance.slug[:50]}-{secrets.token_hex(3)}")


@receiver(pre_save, sender=Tournament)
@receiver(pre_save, sender=Season)
@receiver(pre_save, sender=League)
def count_days_afresh(*, instance: Kept, update_fields: Collection[str] | None, **_signal: object) -> None:
    """A deletion that is done again from the log would bring its first date, and be overdue at once."""
    if instance.deleted and "deleted" in (update_fields or ()):
        instance.deleted = timezone.now()
