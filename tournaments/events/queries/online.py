"""Where players follow a tournament by their own mobile data."""

from django.conf import settings
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _

from tournaments.events.models import Tournament


def online_address(tournament: Tournament) -> str:
    """Of its standings at a destination, ending in a slash. Empty if it has none."""
    address: str = import_string(settings.ONLINE_ADDRESS_OF_EVENT)(tournament) if tournament.public else ""
    return address


def online_line(address: str) -> str:
    """For paper."""
    return _("Online: %(address)s") % {"address": address}
