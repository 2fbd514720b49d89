import secrets
from typing import Any, ClassVar, Self

from django.db import models
from django.utils.translation import gettext_lazy as _

NAME_LENGTH = 100
SLUG_LENGTH = 60


def default_place_points() -> list[int]:
    return [40, 35, 31, 28, *range(26, 0, -1)]


def random_slug() -> str:
    return f"club-{secrets.token_hex(4)}"


class Kind(models.TextChoices):
    CLUB = "club", _("Club")
    ASSOCIATION = "association", _("Association")


class Organisations(models.Manager[Any]):
    def get_queryset(self) -> models.QuerySet[Any]:
        return super().get_queryset().filter(in_transit=None, holds_copies_of=None)


class Club(models.Model):
    """An organisation: a club, or an association of clubs. All private data belongs to exactly one."""

    name = models.CharField(max_length=NAME_LENGTH)
    slug = models.SlugField(max_length=SLUG_LENGTH, unique=True, default=random_slug)
    kind = models.CharField(max_length=20, choices=Kind, default=Kind.CLUB)
    # Belonging gives the association no access.
    association = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="clubs")
    # Names of the club's own categories, beside women, juniors and seniors.
    categories = models.JSONField(default=list)
    place_points = models.JSONField(default=default_place_points)
    # In public, "Käthe Öztürk" reads "Käthe Ö.".
    short_names = models.BooleanField(default=False)
    # While it holds the rows of a file that is being read, or is being deleted: when it was last worked on.
    in_transit = models.DateTimeField(null=True, blank=True)
    # Set on a row that is no organisation, but holds the copies which other Scorekeepers have sent to one.
    # Nobody has a role in it, so nobody can change them, and their players stay out of the register.
    holds_copies_of = models.OneToOneField(
        "self", models.CASCADE, null=True, blank=True, related_name="copy_holder"
    )

    objects: ClassVar[models.Manager[Self]] = Organisations()
    with_in_transit: ClassVar[models.Manager[Self]] = models.Manager()

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(kind="club") | models.Q(association=None), name="only_clubs_belong"
            )
        ]

    @property
    def is_association(self) -> bool:
        return self.kind == Kind.ASSOCIATION

    @property
    def in_public(self) -> "Club":
        """The organisation under whose name its events stand."""
        return self.holds_copies_of or self

    @property
    def with_copy_holder(self) -> models.QuerySet["Club"]:
        return Club.with_in_transit.filter(models.Q(pk=self.pk) | models.Q(holds_copies_of=self.pk))


class HouseRules(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="house_rules")
    name = models.CharField(max_length=NAME_LENGTH)
    game = models.CharField(max_length=30)
    rules = models.JSONField(default=dict)

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["club", "name"], name="house_rules_named_once")]
