import datetime

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from tournaments.events.models import Team, Tournament
from tournaments.leagues.models.leagues import VENUE_LENGTH, League, Squad

BINDING_AFTER = datetime.timedelta(days=14)


class MatchDay(models.Model):
    """`venue` is for its matches that have no host."""

    league = models.ForeignKey(League, models.CASCADE, related_name="days")
    number = models.PositiveSmallIntegerField()
    date = models.DateField()
    venue = models.CharField(max_length=VENUE_LENGTH, blank=True)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["league", "number"], name="match_day_numbered_once")]


class Match(models.Model):
    """A tournament's place in a league. Its date is the tournament's."""

    day = models.ForeignKey(MatchDay, models.CASCADE, related_name="matches")
    number = models.PositiveSmallIntegerField()
    tournament = models.OneToOneField(Tournament, models.CASCADE, related_name="match")
    host = models.ForeignKey(Squad, models.RESTRICT, null=True, related_name="hosted")
    # Only where it is not the host's, or the day's.
    venue = models.CharField(max_length=VENUE_LENGTH, blank=True)
    confirmed = models.BooleanField(default=False)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["day", "number"], name="match_numbered_once")]

    @property
    def desk_url(self) -> str:
        return reverse("league-match", args=[self.day.league.slug, self.day.number, self.number])

    @property
    def place(self) -> str:
        return self.venue or (self.host.venue if self.host else self.day.venue)

    @property
    def binding_from(self) -> datetime.date:
        return self.tournament.date + BINDING_AFTER


class Verdict(models.TextChoices):
    AGREED = "agreed", _("agrees")
    OBJECTED = "objected", _("objects")


class Side(models.Model):
    """A squad in one match, where it is the tournament's `team`."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="sides")
    squad = models.ForeignKey(Squad, models.RESTRICT, related_name="sides")
    team = models.OneToOneField(Team, models.RESTRICT, related_name="side")
    absent = models.BooleanField(default=False)
    # Until a line-up is given or the match is seated, its players follow the squad's first four.
    lined_up = models.BooleanField(default=False)
    # What its captain says to the result.
    verdict = models.CharField(max_length=10, choices=Verdict, blank=True)
    note = models.CharField(max_length=1000, blank=True)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["match", "squad"], name="in_a_match_once")]

    @property
    def ranked_in(self) -> int:
        """For the journal, which stamps that event."""
        return int(self.match.tournament_id)
