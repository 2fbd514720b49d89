from django.db import models
from django.utils.translation import gettext

from scorekeeper.audit.stored_text import load_text
from scorekeeper.clubs.models import Club, Event
from scorekeeper.engines.phrases import Text


class Step(models.Model):
    """One thing that somebody did. `changes` holds the rows before and after, which is what undo needs."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="steps")
    event = models.ForeignKey(Event, models.CASCADE, null=True, related_name="steps")
    author = models.CharField(max_length=150, blank=True)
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

    @property
    def author_name(self) -> str:
        return self.author or gettext("the table")
