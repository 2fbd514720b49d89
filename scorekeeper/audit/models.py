from typing import Any

from django.conf import settings
from django.db import models
from django.utils.translation import gettext

from scorekeeper.audit.stored_text import load_text
from scorekeeper.clubs.models import Club, Event, Member
from scorekeeper.engines.phrases import Text


class Authored(models.Model):
    """The author is the `account`. Its name is kept as `author`, which outlasts it and goes into exports."""

    # Unconstrained, since an undo may put a row back after its account is gone. No id is given twice.
    account = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, db_constraint=False, related_name="+"
    )
    author = models.CharField(max_length=150, blank=True)

    class Meta:
        abstract = True

    @property
    def author_name(self) -> str:
        return self.author or gettext("the table")


def written_by(actor: Member | None) -> dict[str, Any]:
    """The fields of an `Authored` row. Without an actor it comes from a table or a command."""
    return {"account_id": actor.user_id, "author": actor.name} if actor else {}


class Step(Authored):
    """One thing that somebody did. `changes` holds the rows before and after, which is what undo needs."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="steps")
    event = models.ForeignKey(Event, models.CASCADE, null=True, related_name="steps")
    created = models.DateTimeField(auto_now_add=True)
    words = models.JSONField()
    changes = models.JSONField(default=list)
    can_undo = models.BooleanField(default=False)
    # A step that may be taken in a finished event may also be undone there.
    even_if_finished = models.BooleanField(default=False)
    undoes = models.OneToOneField("self", models.CASCADE, null=True, related_name="undone_by")

    class Meta:
        ordering = ["-pk"]

    @property
    def text(self) -> Text:
        return load_text(self.words)
