import datetime
import secrets

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac

from scorekeeper.clubs.models import NAME_LENGTH, Kind, Member, Operator, Role

INVITATION_LIFE = datetime.timedelta(days=7)


def new_seed() -> str:
    return secrets.token_hex(6)


def new_expiry() -> datetime.datetime:
    return timezone.now() + INVITATION_LIFE


class Invitation(models.Model):
    """An organiser's, to a `role` in their organisation; or an operator's, to found one of a `kind`.

    It is deleted when it is used, and with its sender: whoever is removed keeps no way back in.
    """

    organiser = models.ForeignKey(Member, models.CASCADE, null=True, related_name="invitations")
    role = models.CharField(max_length=20, choices=Role, default=Role.ORGANISER)
    operator = models.ForeignKey(Operator, models.CASCADE, null=True, related_name="invitations")
    kind = models.CharField(max_length=20, choices=Kind, blank=True)
    # Of the person, or of the organisation to be founded. Whoever accepts can change it.
    name = models.CharField(max_length=NAME_LENGTH)
    email = models.EmailField(blank=True)
    mailed = models.BooleanField(default=False)
    seed = models.CharField(max_length=12, unique=True, default=new_seed)
    expires = models.DateTimeField(default=new_expiry)

    class Meta:
        ordering = ["-pk"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(organiser__isnull=False, operator=None, kind="")
                | models.Q(organiser=None, operator__isnull=False, kind__in=Kind.values),
                name="invitation_has_one_sender",
            )
        ]

    def get_absolute_url(self) -> str:
        return reverse("join", args=[self.key])

    @property
    def key(self) -> str:
        """Signed with the installation's secret key, so a stolen database or backup gives no link."""
        signature = salted_hmac("scorekeeper.invitation", self.seed, algorithm="sha256").hexdigest()
        return f"{self.seed}-{signature[:24]}"

    @property
    def sender(self) -> Member | Operator:
        sender = self.organiser or self.operator
        assert sender
        return sender


class Installation(models.Model):
    """What the operators have decided. It has one row, or none while all is at its default."""

    sign_up_is_open = models.BooleanField(default=False)
