import secrets

from django.db import models
from django.urls import reverse
from django.utils import timezone

from scorekeeper.clubs.models import NAME_LENGTH
from scorekeeper.people.queries.matching import Person
from tournaments.events.models import MAX_ENTRANTS, Entrant, Tournament

# Those that wait for the desk or for a place. It bounds what strangers can store.
MAX_OPEN_SIGN_UPS = MAX_ENTRANTS


def new_key() -> str:
    return secrets.token_urlsafe(16)


class SignUpTerms(models.Model):
    """A tournament has no row until its organiser opens it for sign-ups."""

    tournament = models.OneToOneField(Tournament, models.CASCADE, related_name="sign_up_terms")
    open = models.BooleanField(default=False)
    # Of all who play, so also of those whom the desk has entered itself.
    limit = models.PositiveIntegerField(null=True, blank=True)
    # The last day to sign up. Left empty, it is the tournament's.
    closes = models.DateField(null=True, blank=True)

    @classmethod
    def of(cls, tournament: Tournament) -> "SignUpTerms":
        return cls.objects.filter(tournament=tournament).first() or cls()


class SignUp(models.Model):
    """What a stranger has typed. It stays apart from the register, and out of the log."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="sign_ups")
    # The secret of the page on which they see their place, and can cancel.
    key = models.CharField(max_length=30, unique=True, default=new_key)
    name = models.CharField(max_length=NAME_LENGTH)
    home_club = models.CharField(max_length=NAME_LENGTH, blank=True)
    pass_number = models.CharField(max_length=NAME_LENGTH, blank=True)
    created = models.DateTimeField(default=timezone.now)
    # They have been told that they have a place, so they keep it if the field grows or the limit shrinks.
    promised = models.BooleanField(default=False)
    entrant = models.ForeignKey(Entrant, models.SET_NULL, null=True, blank=True, related_name="sign_ups")
    # With an entrant, it asks the desk to remove them.
    cancelled = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]

    def get_absolute_url(self) -> str:
        return reverse("own-sign-up", args=[self.tournament.slug, self.key])

    @property
    def person(self) -> Person:
        return Person(self.name, self.home_club, pass_number=self.pass_number)
