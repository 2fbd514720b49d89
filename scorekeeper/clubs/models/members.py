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

    # Whether the request came with a token, which reaches no other role of the account.
    by_token = False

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
        """Of an operator's tokens, only those for their oldest role reach the whole installation."""
        if not hasattr(self.user, "operator"):
            return False
        return not (self.by_token and self.user.roles.filter(pk__lt=self.pk).exists())

    def has_role(self, role: Role) -> bool:
        return self.is_organiser or role == Role.DESK


class Operator(models.Model):
    """An account that runs the installation. That gives it no role in any organisation."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="operator")


class ApiToken(models.Model):
    """Acts for one organisation. Only the token's SHA-256 is kept, so a stolen database signs nobody in."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    created = models.DateTimeField(auto_now_add=True)
