"""The kinds of destination, by the scheme of their address."""

from django.utils.module_loading import import_string

from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from tournaments.publishing.services.kinds.base import Kind

# By name, so that a protocol's library is loaded only where it is used.
_KINDS = {
    "file": "folder.Folder",
    "sftp": "sftp.Sftp",
    "ftps": "ftps.Ftps",
}


def kind_of(url: str) -> Kind:
    if name := _KINDS.get(url.partition(":")[0]):
        kind: Kind = import_string(f"{__package__}.{name}")()
        return kind
    text = _("The address must begin with sftp:, ftps:, file: or https:. Plain FTP would show the password.")
    raise RuleError("bad-address", text, "address")
