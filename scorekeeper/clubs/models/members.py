from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from scorekeeper.clubs.models.clubs import Club


class Role(models.TextChoices):
    ORGANISER = "organiser", _("Organiser")
    DESK = "desk", _("Desk helper")


class Member(models.Model):
    """Someone who signs in. A desk helper can only enter results."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="member")
    club = models.ForeignKey(Club, models.CASCADE, related_name="members")
    role = models.CharField(max_length=20, choices=Role)

    @property
    def name(self) -> str:
        return self.user.get_username()

    @property
    def is_organiser(self) -> bool:
        return self.role == Role.ORGANISER

    def has_role(self, role: Role) -> bool:
        return self.is_organiser or role == Role.DESK


class ApiToken(models.Model):
    """Only the token's SHA-256 is kept, so a stolen database signs nobody in."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    created = models.DateTimeField(auto_now_add=True)
