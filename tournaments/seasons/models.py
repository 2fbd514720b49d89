from django.db import models
from django.urls import reverse

from scorekeeper.clubs.models import NAME_LENGTH, Club
from tournaments.models import Tournament


class Season(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons")
    name = models.CharField(max_length=NAME_LENGTH)
    slug = models.SlugField(max_length=60, unique=True)
    public = models.BooleanField(default=True)

    def get_absolute_url(self) -> str:
        return reverse("season", args=[self.slug])


class Evening(models.Model):
    """A tournament's place in a season."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="evenings")
    tournament = models.OneToOneField(Tournament, models.CASCADE, related_name="evening")
