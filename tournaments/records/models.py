from django.db import models

from scorekeeper.clubs.models import Player
from tournaments.events.models import Tournament


class Finish(models.Model):
    """How one player did in one event, as its public standings have it. It can always be worked out again.

    Its relations are hidden, so that the journal neither notes it nor puts it back.
    """

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="+", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    # It holds while the event's stamp ends in this.
    stamp_tail = models.CharField(max_length=24)
    # A `results.Placing`, or null for someone with no result.
    placing = models.JSONField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tournament", "player"], name="finish_stored_once")]
