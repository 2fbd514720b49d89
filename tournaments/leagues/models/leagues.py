from uuid import uuid4

from django.db import models
from django.urls import reverse

from scorekeeper.clubs.models import NAME_LENGTH, SLUG_LENGTH, Club, Deletable, Player
from tournaments.models import draw_lot

# How many of a squad play at a time.
TEAM_SIZE = 4
MAX_SQUAD = 30
VENUE_LENGTH = 200


class League(Deletable):
    """One table of teams, for one season. `game`, `rules` and `series` are what its matches get."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="leagues")
    # Travels in a club's file, so that it arrives once.
    uuid = models.UUIDField(default=uuid4)
    name = models.CharField(max_length=NAME_LENGTH)
    slug = models.SlugField(max_length=SLUG_LENGTH, unique=True)
    public = models.BooleanField(default=True)
    game = models.CharField(max_length=30)
    rules = models.JSONField(default=dict)
    series = models.PositiveSmallIntegerField(default=3)
    # Otherwise games won, games lost and the lot part them.
    level_teams_share = models.BooleanField(default=False)
    # Otherwise only between series.
    substitutes_in_mid_list = models.BooleanField(default=True)
    # Of the draw of its fixtures.
    seed = models.BigIntegerField(null=True, blank=True)
    above = models.ForeignKey("self", models.SET_NULL, null=True, related_name="below")
    # How many go up, and down.
    promoted = models.PositiveSmallIntegerField(default=0)
    relegated = models.PositiveSmallIntegerField(default=0)
    last_season = models.ForeignKey("self", models.SET_NULL, null=True, related_name="next_seasons")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "uuid"], name="league_known_once")]

    def get_absolute_url(self) -> str:
        return reverse("league", args=[self.slug])

    @property
    def desk_url(self) -> str:
        return reverse("league-desk", args=[self.slug])


class Squad(models.Model):
    """A team of the league, with all who may play for it. Its `home_club` is a name, and needs no account."""

    league = models.ForeignKey(League, models.CASCADE, related_name="squads")
    name = models.CharField(max_length=NAME_LENGTH)
    home_club = models.CharField(max_length=NAME_LENGTH, blank=True)
    # Where it hosts.
    venue = models.CharField(max_length=VENUE_LENGTH, blank=True)
    # The table's last tie-break, drawn once.
    lot = models.BigIntegerField(default=draw_lot)
    withdrawn = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["league", "name"], name="squad_named_once")]


class SquadMember(models.Model):
    """The first four by `position` play, unless a match has a line-up of its own."""

    squad = models.ForeignKey(Squad, models.CASCADE, related_name="members")
    player = models.ForeignKey(Player, models.RESTRICT, related_name="squad_places")
    position = models.PositiveSmallIntegerField()

    class Meta:
        ordering = ["position", "pk"]
        constraints = [models.UniqueConstraint(fields=["squad", "player"], name="in_a_squad_once")]


class Deduction(models.Model):
    """Points that the manager takes from a team, from the match day with the number `day` on."""

    squad = models.ForeignKey(Squad, models.CASCADE, related_name="deductions")
    day = models.PositiveSmallIntegerField(default=1)
    match_points = models.PositiveSmallIntegerField(default=0)
    points = models.PositiveIntegerField(default=0)
    reason = models.CharField(max_length=200)

    class Meta:
        ordering = ["pk"]
