from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from scorekeeper.clubs.models.clubs import Club


class Role(models.TextChoices):
    ORGANISER = "organiser", _("Organiser")
    DESK = "desk", _("Desk helper")


class Member(models.Model):
    """An account's role in one organisation. A desk helper can only enter results."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="roles")
    club = models.ForeignKey(Club, models.CASCADE, related_name="members")
    role = models.CharField(max_length=20, choices=Role)
    # An organiser here, who is no operator, has chosen the account's password and may still get in.
    password_given = models.BooleanField(default=False)

    # What the request came with, if it was a token. That reaches no other role of the account.
    token: "ApiToken | None" = None

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "club"], name="one_role_in_an_organisation")]

    @property
    def name(self) -> str:
        return self.user.get_username()

    @property
    def is_organiser(self) -> bool:
        return self.role == Role.ORGANISER

    @property
    def operates(self) -> bool:
        return hasattr(self.user, "operator") and (self.token is None or self.token.operates)

    def has_role(self, role: Role) -> bool:
        return self.is_organiser or role == Role.DESK


class Operator(models.Model):
    """An account that runs the installation. That gives it no role in any organisation."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="operator")


class ApiToken(models.Model):
    """Acts for one organisation. Only the token's SHA-256 is kept, so a stolen database signs nobody in."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    # Whether it reaches the whole installation too. It never gains that later: it may have been passed on.
    operates = models.BooleanField(default=False)
    created = models.DateTimeField(auto_now_add=True)
