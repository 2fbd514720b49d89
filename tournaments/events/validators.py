"""For settings that come from a file rather than through a form."""

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from tournaments.standings.metrics import TIE_BREAKS


def validate_tie_breaks(keys: object) -> None:
    if not isinstance(keys, list) or not all(isinstance(key, str) and key in TIE_BREAKS for key in keys):
        raise ValidationError(_("The tie-breaks are: %(keys)s.") % {"keys": ", ".join(TIE_BREAKS)})
    if len(set(keys)) < len(keys):
        raise ValidationError(_("A tie-break is chosen twice."))
