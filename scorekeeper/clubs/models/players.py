from uuid import uuid4

from django.db import models

from scorekeeper.clubs.models.clubs import NAME_LENGTH, Club


class Player(models.Model):
    """One organisation's record of a person. They need no account, and two may share a name.

    `people/queries/details.py` says of each field who may read it, and what erasing and merging do to it.
    """

    club = models.ForeignKey(Club, models.CASCADE, related_name="players")
    # Travels in files, so the records that two organisations made from one file share it.
    uuid = models.UUIDField(default=uuid4)
    # Of the records that were merged into this one, or found to be the same person.
    other_uuids = models.JSONField(default=list)
    name = models.CharField(max_length=NAME_LENGTH)
    # Text, since it can have letters and leading zeros.
    pass_number = models.CharField(max_length=NAME_LENGTH, blank=True)
    home_club = models.CharField(max_length=NAME_LENGTH, blank=True)
    # How the name is read (ふりがな), since kanji cannot be sorted without it.
    reading = models.CharField(max_length=NAME_LENGTH, blank=True)
    born = models.DateField(null=True, blank=True)
    # A hidden player's results are public, but not who they are.
    hidden = models.BooleanField(default=False)
    # The name is then a stand-in, and no file fills the record again.
    erased = models.BooleanField(default=False)
    guest = models.BooleanField(default=False)
    categories = models.JSONField(default=list)
    # Nicknames and other spellings, as the organiser lists them. Never public.
    other_names = models.JSONField(default=list)
    # Typed texts that look as if they named this player, and that the organiser lets the public read.
    approved_texts = models.JSONField(default=list)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["club", "uuid"], name="player_known_once"),
            models.UniqueConstraint(
                fields=["club", "pass_number"],
                condition=~models.Q(pass_number=""),
                name="pass_number_held_once",
            ),
        ]

    @property
    def all_names(self) -> list[str]:
        return [name for name in (self.name, self.reading, *self.other_names) if name]
