from django.db import models
from django.utils.translation import gettext_lazy as _

from scorekeeper.clubs.models import Club
from tournaments.events.models import Tournament


class Format(models.TextChoices):
    PDF = "pdf", _("PDF, to print")
    XLSX = "xlsx", _("Excel")
    CSV = "csv", _("CSV")
    HTML = "html", _("Web page")
    JSON = "json", _("JSON")
    TEXT = "txt", _("Text")
    ZIP = "zip", _("ZIP")


# The formats in which any `Document` can be written.
DOCUMENT_FORMATS = ("pdf", "xlsx", "csv", "html", "json")


class State(models.TextChoices):
    QUEUED = "queued", _("waiting")
    RUNNING = "running", _("being made")
    DONE = "done", _("ready")
    FAILED = "failed", _("failed")


class Report(models.Model):
    """The file is kept in the database, so that any process can serve it and a backup has it."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="reports")
    tournament = models.ForeignKey(Tournament, models.CASCADE, null=True, related_name="reports")
    # A key of `kinds.KINDS`, and what its form asked for.
    kind = models.CharField(max_length=30)
    options = models.JSONField(default=dict)
    file_name = models.CharField(max_length=120)
    format = models.CharField(max_length=10, choices=Format)
    # With held-back results and hidden names, so not for the wall.
    internal = models.BooleanField(default=False)
    # What `withdrawing.concealed_now` gave when the file was made.
    concealed = models.JSONField(default=list)
    language = models.CharField(max_length=10)
    state = models.CharField(max_length=10, choices=State, default=State.QUEUED)
    percent = models.PositiveSmallIntegerField(default=0)
    warning = models.TextField(blank=True)
    error = models.TextField(blank=True)
    content = models.BinaryField(default=b"")
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-pk"]

    def show_progress(self, done: int, whole: int) -> None:
        Report.objects.filter(pk=self.pk).update(percent=100 * done // whole)
