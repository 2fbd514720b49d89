import secrets
from typing import Any, ClassVar, Self
from uuid import uuid4

from django.db import models

from scorekeeper.clubs.models.clubs import NAME_LENGTH, Club


def new_stamp() -> str:
    return secrets.token_hex(12)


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
    # Travels in files, so the copies that two organisations made from one file share it.
    uuid = models.UUIDField(default=uuid4)
    name = models.CharField(max_length=NAME_LENGTH)
    date = models.DateField()
    public = models.BooleanField(default=True)
    finished = models.BooleanField(default=False)
    # Typed texts that probably name an erased person, and that the organiser has yet to decide on.
    withheld_texts = models.JSONField(default=list)
    # Changes with every write, for ETags. Random, so that it never repeats, even after a restore.
    stamp = models.CharField(max_length=24, default=new_stamp)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "uuid"], name="event_known_once")]
