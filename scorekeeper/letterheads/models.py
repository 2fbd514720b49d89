import hashlib
from base64 import b64encode
from typing import Any

from django.db import models

from scorekeeper.clubs.models import NAME_LENGTH, Club
from scorekeeper.letterheads.validators import format_of, small_picture

WORDING_LENGTH = 200


class Letterhead(models.Model):
    """A club's logo and its own wording. They are in the database, so that a backup carries them."""

    club = models.OneToOneField(Club, models.CASCADE, related_name="letterhead")
    wording = models.CharField(max_length=WORDING_LENGTH, blank=True)
    certificate_wording = models.CharField(max_length=WORDING_LENGTH, blank=True)
    signature = models.CharField(max_length=NAME_LENGTH, blank=True)
    logo = models.BinaryField(default=b"", validators=[small_picture])
    # A file name that changes with the picture, so that browsers can keep it.
    logo_name = models.CharField(max_length=40, blank=True, db_index=True)

    def save(self, **options: Any) -> None:
        logo = bytes(self.logo)
        self.logo_name = f"logo-{hashlib.sha256(logo).hexdigest()[:16]}.{format_of(logo)}" if logo else ""
        super().save(**options)

    @property
    def logo_type(self) -> str:
        return f"image/{self.logo_name.rpartition('.')[2]}"

    @property
    def logo_data_url(self) -> str:
        """For a page that must need no other file."""
        return self.logo_name and f"data:{self.logo_type};base64,{b64encode(self.logo).decode()}"
