from django.db import models
from django.utils.translation import gettext_lazy

from scorekeeper.sheets.models import Sheet, new_key


class Way(models.TextChoices):
    REOPENED = "reopened", gettext_lazy("Go on from the saved recording")
    AS_THEY_FALL = "as-they-fall", gettext_lazy("Record the cards as they fall")
    TYPED = "typed", gettext_lazy("Type in the cards that were dealt")
    SHUFFLED = "shuffled", gettext_lazy("Let the app shuffle")


class Recording(models.Model):
    """A deal that is being recorded. It becomes part of its sheet only when it is saved."""

    sheet = models.OneToOneField(Sheet, models.CASCADE, related_name="recording")
    number = models.PositiveIntegerField()
    dealer = models.PositiveSmallIntegerField()
    # The deal's fields other than its moves, such as its `start`.
    given = models.JSONField(default=dict)
    # If set, the first moves type the `start` in.
    typed = models.BooleanField(default=False)
    moves = models.JSONField(default=list)
    # Taken back, but kept so that they can be entered again after a correction.
    undone = models.JSONField(default=list)
    # The deal that stood under this number when the recording began.
    replaces = models.JSONField(null=True)
    # Never repeats, not even in a later recording, so a request from a stale page is always noticed.
    version = models.CharField(max_length=16, default=new_key)
    # What led to this version, so that the same request is known if it comes again.
    last_request = models.TextField(blank=True)
