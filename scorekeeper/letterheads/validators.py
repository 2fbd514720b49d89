from io import BytesIO

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from scorekeeper.base.pictures import read_picture
from scorekeeper.engines.errors import RuleError

# Enough for 4 cm on a certificate at 300 dots an inch.
LOGO_SIDE = 480
_MOST_BYTES = 2**20
_STARTS = {b"\x89PNG": "png", b"\xff\xd8\xff": "jpeg"}


def format_of(logo: bytes) -> str | None:
    return next((name for start, name in _STARTS.items() if logo.startswith(start)), None)


def small_picture(logo: bytes) -> None:
    """For the logo in a club's file, which anybody may have written."""
    refusal = ValidationError(_("This is not a logo as Scorekeeper stores it."))
    try:
        picture = read_picture(BytesIO(logo), longest_side=LOGO_SIDE + 1)
    except RuleError:
        raise refusal from None
    if not format_of(logo) or len(logo) > _MOST_BYTES or max(picture.width, picture.height) > LOGO_SIDE:
        raise refusal
