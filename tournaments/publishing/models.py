from urllib.parse import urlsplit
from uuid import uuid4

from django.conf import settings
from django.db import models

from scorekeeper.clubs.models import Club

URL_LENGTH = 500


class Destination(models.Model):
    """A place that holds a copy of a club's public view.

    Its password and the list of what it got lie in the data folder, since the database goes into backups.
    """

    club = models.ForeignKey(Club, models.CASCADE, related_name="destinations")
    uuid = models.UUIDField(default=uuid4, unique=True)
    # `file:`, `sftp:`, `ftps:`, or another Scorekeeper's address. Never with a password.
    url = models.CharField(max_length=URL_LENGTH)
    # Where visitors find the copy, ending in a slash.
    online_address = models.CharField(max_length=URL_LENGTH, blank=True)
    # Where another Scorekeeper has given a copy another path than its own, since that was taken there.
    moved_paths = models.JSONField(default=dict)
    language = models.CharField(max_length=10, default=settings.LANGUAGE_CODE)
    # The events, seasons and leagues that the `publish` command has named. None is all that is public.
    slugs = models.JSONField(null=True, blank=True)
    kept_current = models.BooleanField(default=True)
    # The key that an SFTP server showed first, as in `known_hosts`; and another one that it has shown since.
    host_key = models.TextField(blank=True)
    offered_host_key = models.TextField(blank=True)
    # For one round: the organiser has said that everything is sent again, even over a newer copy.
    overrules = models.BooleanField(default=False)

    # The stamp of the public view that the destination got whole, and when that view was read.
    sent_stamp = models.CharField(max_length=64, blank=True)
    online_as_of = models.DateTimeField(null=True, blank=True)
    # When the oldest change that it lacks was noticed.
    waiting_since = models.DateTimeField(null=True, blank=True)
    # The last sign of life of the round that is under way.
    working_at = models.DateTimeField(null=True, blank=True)
    # The organiser waits for the result of a test.
    test_asked = models.BooleanField(default=False)
    tested = models.DateTimeField(null=True, blank=True)
    # Why the last round or test failed, as a code and a stored phrase.
    problem_code = models.CharField(max_length=40, blank=True)
    problem = models.JSONField(null=True, blank=True)
    # A stored phrase about something that did not stop the round.
    remark = models.JSONField(null=True, blank=True)
    failures = models.PositiveIntegerField(default=0)
    next_try = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["club", "url"], name="destination_named_once")]

    @property
    def scheme(self) -> str:
        return urlsplit(self.url).scheme

    @property
    def is_scorekeeper(self) -> bool:
        """Otherwise it gets static pages."""
        return self.scheme in ("http", "https")

    @property
    def is_leaving(self) -> bool:
        """It is removed as soon as all that it got has been taken down."""
        return bool(self.slugs == [])
