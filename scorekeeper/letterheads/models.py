from base64 import b64decode

from django.db import models

from scorekeeper.clubs.models import NAME_LENGTH, Club

WORDING_LENGTH = 200
# Enough for 4 cm on a certificate at 300 dots an inch.
LOGO_SIDE = 480


class Letterhead(models.Model):
    """A club's logo and its own wording. They are in the database, so that a backup carries them."""

    club = models.OneToOneField(Club, models.CASCADE, related_name="letterhead")
    wording = models.CharField(max_length=WORDING_LENGTH, blank=True)
    certificate_wording = models.CharField(max_length=WORDING_LENGTH, blank=True)
    signature = models.CharField(max_length=NAME_LENGTH, blank=True)
    # As text, since a club's file, a web page and the typesetter all take it in that form.
    logo_base64 = models.TextField(blank=True, default="")
    # A file name that changes with the picture, so that browsers can keep it.
    logo_name = models.CharField(max_length=40, blank=True, db_index=True)

    @property
    def logo(self) -> bytes:
        return b64decode(self.logo_base64)

    @property
    def logo_type(self) -> str:
        return f"image/{self.logo_name.rpartition('.')[2]}"

    @property
    def logo_data_url(self) -> str:
        """For a page that must need no other file."""
        return self.logo_name and f"data:{self.logo_type};base64,{self.logo_base64}"
