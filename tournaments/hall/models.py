from datetime import datetime

from django.db import models

from tournaments.events.models import Series, Tournament

USUAL_MINUTES = 120


class PhoneSettings(models.Model):
    """A tournament has no row until its organiser changes something."""

    tournament = models.OneToOneField(Tournament, models.CASCADE, related_name="phone_settings")
    phone_entry = models.BooleanField(default=True)
    desk_accepts = models.BooleanField(default=False)

    @classmethod
    def of(cls, tournament: Tournament) -> "PhoneSettings":
        return getattr(tournament, "phone_settings", None) or cls()


class Clock(models.Model):
    """A series' time. `seconds_run` had passed before `running_since`, which is None while it stands."""

    series = models.OneToOneField(Series, models.CASCADE, related_name="clock")
    minutes = models.PositiveSmallIntegerField(default=USUAL_MINUTES)
    seconds_run = models.PositiveIntegerField(default=0)
    running_since = models.DateTimeField(null=True)

    @property
    def running(self) -> bool:
        return self.running_since is not None

    @property
    def begun(self) -> bool:
        return self.running or self.seconds_run > 0

    def elapsed(self, now: datetime) -> int:
        since_start = (now - self.running_since).total_seconds() if self.running_since else 0
        return self.seconds_run + max(int(since_start), 0)

    def seconds_left(self, now: datetime) -> int:
        return max(self.minutes * 60 - self.elapsed(now), 0)
