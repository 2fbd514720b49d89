from django.db.models.signals import post_save
from django.dispatch import receiver

from scorekeeper.clubs.models import Club


@receiver(post_save, sender=Club)
def rename_copy_holder(*, instance: Club, created: bool, **_signal: object) -> None:
    """Pages and papers of a copy name the club that holds it."""
    if not created:
        Club.with_in_transit.filter(holds_copies_of=instance).update(name=instance.name)
