"""A place for static files, and the words for what goes wrong with one."""

import errno
import socket
from typing import Protocol

from scorekeeper.engines.phrases import gettext as _
from tournaments.publishing.services.kinds.base import TIMEOUT_SECONDS, SendingFault

# Larger than any list of files, and a limit to what a far side can make this computer hold.
MOST_READ_BYTES = 20_000_000


class Refused(SendingFault):
    """The far side has answered, with a no. So the connection can still be used."""


class Storage(Protocol):
    """Paths start at the destination's folder. Each method raises `SendingFault`."""

    def exists(self, path: str) -> bool: ...

    def read(self, path: str) -> bytes: ...

    def write(self, path: str, content: bytes) -> None:
        """Returns only when the far side has confirmed all of it."""

    def rename(self, path: str, new_path: str) -> None:
        """In place of any file that is there."""

    def remove(self, path: str) -> None: ...

    def make_folder(self, path: str) -> None: ...

    def remove_folder(self, path: str) -> None:
        """Only an empty one."""


def unreachable(host: str, port: int, error: OSError) -> SendingFault:
    if isinstance(error, socket.gaierror):
        text = _("%(host)s is not found. Either there is no internet, or the name is misspelt.", host=host)
    elif error.errno == errno.ECONNREFUSED:
        text = _("%(host)s takes no connection on port %(port)s.", host=host, port=port)
    else:
        text = _("%(host)s cannot be reached. Is this computer on the internet?", host=host)
    return SendingFault("unreachable", text)


def not_greeted(protocol: str, host: str, port: int) -> SendingFault:
    text = _(
        "%(host)s does not answer by %(protocol)s on port %(port)s, or the line is too weak.",
        host=host,
        protocol=protocol,
        port=port,
    )
    return SendingFault("line-lost", text)


def line_lost(host: str, error: BaseException) -> SendingFault:
    if isinstance(error, TimeoutError):
        text = _("%(host)s has not answered for %(seconds)s seconds.", host=host, seconds=TIMEOUT_SECONDS)
    else:
        text = _("The connection to %(host)s broke off.", host=host)
    return SendingFault("line-lost", text)


def wrong_password(host: str) -> SendingFault:
    return SendingFault("sign-in", _("%(host)s does not accept the user name or the password.", host=host))


def no_password() -> SendingFault:
    return SendingFault("sign-in", _("This computer does not have the password. Enter it again."))


def no_room() -> Refused:
    return Refused("far-disk-full", _("A file could not be stored there. The disk is probably full."))


def refused(path: str, answer: object) -> Refused:
    text = _(
        "“%(path)s” cannot be written there (%(answer)s). Check the folder and its permissions.",
        path=path,
        answer=str(answer)[:200],
    )
    return Refused("refused", text)
