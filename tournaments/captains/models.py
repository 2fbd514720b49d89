from uuid import uuid4

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import translation
from django.utils.translation import gettext, gettext_lazy

from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Member, Role
from scorekeeper.engines.phrases import gettext as _
from tournaments.leagues.models import Match, Side
from tournaments.publishing.models import Destination

DIGEST_LENGTH = 32
MAX_PHOTOS = 40
PHOTO_SIDE = 2000
_HOST = gettext_lazy("the host's captain")


class Captain(Member):
    """Whoever holds a match's link, for one request. It is never stored, and has no account.

    It has any role, since `views/door.py` admits it only to the pages that it lists.
    """

    is_captain = True

    class Meta:
        proxy = True

    @classmethod
    def of(cls, match: Match) -> "Captain":
        return cls(club_id=match.tournament.club_id, role=Role.DESK)

    @staticmethod
    def names() -> list[str]:
        """As the log may have it, in each language."""
        names = []
        for code, _language in settings.LANGUAGES:
            with translation.override(code):
                names.append(str(_HOST))
        return names

    @property
    def name(self) -> str:
        return str(_HOST)

    @property
    def operates(self) -> bool:
        return False

    def has_role(self, role: Role) -> bool:
        return True


class LinkSalt(models.Model):
    """A link is a signature, and needs no row until it is replaced. Without a `side` it is the host's."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="link_salts")
    side = models.ForeignKey(Side, models.CASCADE, null=True, related_name="+")
    salt = models.UUIDField(default=uuid4)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["side"], name="side_salted_once"),
            models.UniqueConstraint(fields=["match"], condition=models.Q(side=None), name="host_salted_once"),
        ]


class Assent(models.Model):
    """The result that a side's captain had before them when they agreed."""

    side = models.OneToOneField(Side, models.CASCADE, related_name="assent")
    result = models.CharField(max_length=DIGEST_LENGTH)


def validate_jpeg_or_png(content: bytes) -> None:
    if not bytes(content).startswith((b"\xff\xd8\xff", b"\x89PNG")):
        raise ValidationError(gettext("This is no picture."))


class Photo(models.Model):
    """Of a paper list. It names its table by numbers, and so outlasts a version from a laptop."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="photos")
    series = models.PositiveSmallIntegerField()
    table = models.PositiveSmallIntegerField()
    # Of the file as it came, so that one sent twice is kept once.
    origin = models.CharField(max_length=DIGEST_LENGTH)
    content = models.BinaryField(validators=[validate_jpeg_or_png])

    class Meta:
        ordering = ["series", "table", "pk"]

    def refuse_deletion(self) -> None:
        """For the journal, which keeps no pictures."""
        raise Conflict("has-photos", _("The match has photos of its lists. Remove those first."))


class Loan(models.Model):
    """On a laptop: this match is at home on another Scorekeeper, as the event `home`."""

    match = models.OneToOneField(Match, models.CASCADE, related_name="loan")
    # Tells this laptop's versions from another's.
    uuid = models.UUIDField(default=uuid4)
    home = models.UUIDField()
    # The digest of the play at home, when the file was made.
    base = models.CharField(max_length=DIGEST_LENGTH)
    destination = models.OneToOneField(Destination, models.SET_NULL, null=True, related_name="loan")


class Version(models.Model):
    """At home: what one laptop has sent. Without a `laptop`, it is what stood here before the manager chose.

    It has a `play` only while that is not the one that counts.
    """

    match = models.ForeignKey(Match, models.CASCADE, related_name="versions")
    laptop = models.UUIDField(null=True)
    revision = models.PositiveIntegerField(default=0)
    # The digests of all that the laptop has sent, the latest last.
    seen = models.JSONField(default=list)
    # The digest of the play here, when this laptop's was last taken.
    taken_as = models.CharField(max_length=DIGEST_LENGTH, blank=True)
    play = models.JSONField(null=True)
    # By the lot of each team: match points for and against, and game points.
    totals = models.JSONField(default=dict)
    undecided = models.BooleanField(default=False)
    received = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["match", "laptop"], name="laptop_known_once")]
