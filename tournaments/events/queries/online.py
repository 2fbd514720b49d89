"""Where players follow a tournament by their own mobile data."""

from typing import Protocol

from django.conf import settings
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _


class Published(Protocol):
    """A tournament or a season."""

    public: bool


def online_address(shown: Published) -> str:
    """Of its standings at a destination, ending in a slash. Empty if it has none."""
    address: str = import_string(settings.ONLINE_ADDRESS_OF_EVENT)(shown) if shown.public else ""
    return address


def online_line(address: str) -> str:
    """For paper."""
    return _("Online: %(address)s") % {"address": address}
