"""A league's rows follow what is done to players and tournaments."""

from django.dispatch import receiver

from scorekeeper.audit.journal import Journal
from scorekeeper.clubs.models import Player
from tournaments.events.signals import players_merging


@receiver(players_merging)
def hand_on_squad_places(*, log: Journal, keep: Player, double: Player, **_signal: object) -> None:
    """Nobody is in two squads of one league."""
    for place in double.squad_places.select_related("squad"):
        if keep.squad_places.filter(squad__league=place.squad.league_id).exists():
            log.delete(place)
        else:
            log.update(place, player_id=keep.pk)
