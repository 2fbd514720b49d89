import datetime
from functools import cached_property
from typing import Any

from django.db import models
from django.urls import reverse

from scorekeeper.clubs.models import NAME_LENGTH, Club, Deletable, Player
from tournaments.events.models import Entrant, Tournament
from tournaments.standings.season_rules import Rule

MAX_EVENINGS = 400
MAX_TABLES = 12


class Season(Deletable):
    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons")
    name = models.CharField(max_length=NAME_LENGTH)
    slug = models.SlugField(max_length=60, unique=True)
    public = models.BooleanField(default=True)

    def get_absolute_url(self) -> str:
        return reverse("season", args=[self.slug])

    @property
    def desk_url(self) -> str:
        return reverse("season-desk", args=[self.slug])

    @property
    def tournaments(self) -> models.QuerySet[Tournament]:
        """In the order of play."""
        return Tournament.objects.filter(evening__season=self).order_by("date", "evening__place", "pk")


class Evening(models.Model):
    """A tournament's place in a season."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="evenings")
    tournament = models.OneToOneField(Tournament, models.CASCADE, related_name="evening")
    # Orders a copy's evenings of one day, whose ids tell only in which order they arrived.
    place = models.PositiveSmallIntegerField(default=0)


class Status(models.Model):
    """Whether an entrant was a guest, kept for a season that is over. Without it, their record tells."""

    entrant = models.OneToOneField(Entrant, models.CASCADE, related_name="status")
    guest = models.BooleanField()


class OtherDaysList(models.Model):
    """One player's line of a list that was played on another day, in place of series `number`."""

    FIGURES = ("points", "won", "lost", "won_list")

    number = models.PositiveSmallIntegerField()
    points = models.IntegerField()
    won = models.PositiveSmallIntegerField(null=True, blank=True)
    lost = models.PositiveSmallIntegerField(null=True, blank=True)
    # In a game that ends at a target.
    won_list = models.BooleanField(default=False)

    class Meta:
        abstract = True

    @property
    def figures(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.FIGURES}


class StandIn(OtherDaysList):
    """It counts in the season. The evening's own ranking and prizes were settled on the night."""

    entrant = models.ForeignKey(Entrant, models.CASCADE, related_name="stand_ins")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["entrant", "number"], name="series_stood_in_for_once")]

    @property
    def ranked_in(self) -> int:
        """For the journal, which stamps that event."""
        return self.entrant.ranked_in

    @property
    def player(self) -> Player:
        return self.entrant.player

    @property
    def date(self) -> datetime.date:
        return self.entrant.tournament.date


class ListAhead(OtherDaysList):
    """It waits for the season's evening of that `date`, and then becomes a `StandIn`."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="lists_ahead")
    player = models.ForeignKey(Player, models.CASCADE, related_name="lists_ahead")
    date = models.DateField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["season", "player", "date", "number"], name="played_ahead_once")
        ]


class SeasonTable(models.Model):
    """One way to rank a season. `options` are the fields of its `Rule`."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="tables")
    name = models.CharField(max_length=NAME_LENGTH)
    options = models.JSONField(default=dict)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["season", "name"], name="season_table_named_once")]

    @cached_property
    def rule(self) -> Rule:
        return Rule(**self.options)


class HandIn(models.Model):
    """A club's event that it lets count in a season of its association. That can have it `left_out`."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="hand_ins")
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="hand_ins")
    left_out = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["season", "tournament"], name="handed_in_once")]
