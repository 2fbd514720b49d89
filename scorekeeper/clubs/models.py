import secrets
from typing import Any, ClassVar, Self

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

NAME_LENGTH = 100


def default_place_points() -> list[int]:
    return [40, 35, 31, 28, *range(26, 0, -1)]


def new_stamp() -> str:
    return secrets.token_hex(12)


class Club(models.Model):
    name = models.CharField(max_length=NAME_LENGTH)
    # Names of the club's own categories, beside women, juniors and seniors.
    categories = models.JSONField(default=list)
    place_points = models.JSONField(default=default_place_points)
    # In public, "Käthe Öztürk" reads "Käthe Ö.".
    short_names = models.BooleanField(default=False)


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


class Player(models.Model):
    """A person who plays. They need no account, and two may share a name."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="players")
    name = models.CharField(max_length=NAME_LENGTH)
    home_club = models.CharField(max_length=NAME_LENGTH, blank=True)
    # How the name is read (ふりがな), since kanji cannot be sorted without it.
    reading = models.CharField(max_length=NAME_LENGTH, blank=True)
    born = models.DateField(null=True, blank=True)
    # A hidden player's results are public, but not who they are.
    hidden = models.BooleanField(default=False)
    guest = models.BooleanField(default=False)
    categories = models.JSONField(default=list)
    # Nicknames and other spellings, as the organiser lists them. Never public.
    other_names = models.JSONField(default=list)
    # Typed texts that look as if they named this player, and that the organiser lets the public read.
    approved_texts = models.JSONField(default=list)

    @property
    def all_names(self) -> list[str]:
        return [name for name in (self.name, self.reading, *self.other_names) if name]

    @property
    def is_erased(self) -> bool:
        """By the stand-in's number, since its word is in the language of whoever erased them."""
        return self.hidden and self.name.endswith(f" {self.pk}")


class HouseRules(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="house_rules")
    name = models.CharField(max_length=NAME_LENGTH)
    game = models.CharField(max_length=30)
    rules = models.JSONField(default=dict)

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["club", "name"], name="house_rules_named_once")]


class NotDeleted(models.Manager[Any]):
    def get_queryset(self) -> models.QuerySet[Any]:
        return super().get_queryset().filter(deleted=None)


class Deletable(models.Model):
    """Kept for a while after it is deleted. Only `with_deleted` and joins from other rows find it then."""

    deleted = models.DateTimeField(null=True, blank=True)

    objects: ClassVar[models.Manager[Self]] = NotDeleted()
    with_deleted: ClassVar[models.Manager[Self]] = models.Manager()

    class Meta:
        abstract = True


class Event(Deletable):
    """An occasion with sheets and a log, as far as a single table needs to know it. Tournaments extend it."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="events")
    name = models.CharField(max_length=NAME_LENGTH)
    date = models.DateField()
    public = models.BooleanField(default=True)
    finished = models.BooleanField(default=False)
    # Typed texts that probably name an erased person, and that the organiser has yet to decide on.
    withheld_texts = models.JSONField(default=list)
    # Changes with every write, for ETags. Random, so that it never repeats, even after a restore.
    stamp = models.CharField(max_length=24, default=new_stamp)
