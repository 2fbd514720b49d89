from django.db import models
from django.urls import reverse

from scorekeeper.audit.models import Step
from scorekeeper.clubs.models import Club


class UploadState(models.TextChoices):
    PREVIEW = "preview"
    RUNNING = "running"
    DONE = "done"


class Upload(models.Model):
    """A list between its preview and its storing. Its `content` goes when it is stored, or after a day."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="uploads")
    kind = models.CharField(max_length=10)
    content = models.BinaryField()
    # A `lists.importing.Choices`.
    choices = models.JSONField(default=dict)
    state = models.CharField(max_length=10, choices=UploadState, default=UploadState.PREVIEW)
    # What was stored, or why nothing was.
    message = models.TextField(blank=True)
    result_url = models.CharField(max_length=200, blank=True)
    step = models.ForeignKey(Step, models.SET_NULL, null=True, related_name="+")
    created = models.DateTimeField(auto_now_add=True)

    def get_absolute_url(self) -> str:
        return reverse("upload", args=[self.pk])
