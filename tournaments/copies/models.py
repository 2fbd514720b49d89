from django.db import models

from scorekeeper.clubs.models import Club
from tournaments.events.models import Tournament
from tournaments.leagues.models import League
from tournaments.seasons.models import Season

REVISION_LENGTH = 24

Copied = Tournament | Season | League


class Copy(models.Model):
    """What a club was last sent under one uuid. The rows themselves belong to the club's `copy_holder`.

    One that was withdrawn shows nothing. It stays, or an old laptop would bring it back.
    """

    club = models.ForeignKey(Club, models.CASCADE, related_name="copies")
    uuid = models.UUIDField(db_index=True)
    revision = models.CharField(max_length=REVISION_LENGTH)
    received = models.DateTimeField()
    tournament = models.OneToOneField(Tournament, models.SET_NULL, null=True, related_name="+")
    season = models.OneToOneField(Season, models.SET_NULL, null=True, related_name="+")
    league = models.OneToOneField(League, models.SET_NULL, null=True, related_name="+")
    # The sender's digest of each list, by "series/table". A list that is here need not be sent again.
    # For a season: the place of each evening, by its uuid. For a league: each match, likewise.
    lists = models.JSONField(default=dict)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "uuid"], name="copy_held_once")]

    @property
    def shown(self) -> Copied | None:
        return self.tournament or self.season or self.league


class Lineage(models.Model):
    """The revisions that an event or a season has had at its home, oldest first. It replaces only these.

    This lies in the database so that a restore takes it back, together with the results.
    """

    club = models.ForeignKey(Club, models.CASCADE, related_name="lineages")
    uuid = models.UUIDField()
    revisions = models.JSONField(default=list)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "uuid"], name="lineage_kept_once")]
