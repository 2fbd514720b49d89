from django.dispatch import receiver

from scorekeeper.audit.journal import Journal
from scorekeeper.clubs.models import Player
from tournaments.events.signals import guest_changing
from tournaments.seasons.services.guests import spare_seasons_that_are_over


@receiver(guest_changing)
def keep_past_guests(*, log: Journal, player: Player, **_signal: object) -> None:
    spare_seasons_that_are_over(log=log, player=player)
