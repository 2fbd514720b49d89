"""The kinds of destination, by the scheme of their address."""

from django.utils.module_loading import import_string

from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from tournaments.publishing.services.kinds.base import Kind

# By name, so that a protocol's library is loaded only where it is used.
_KINDS = {
    "file": f"{__package__}.folder.Folder",
    "sftp": f"{__package__}.sftp.Sftp",
    "ftps": f"{__package__}.ftps.Ftps",
    "https": f"{__package__}.scorekeeper.Scorekeeper",
    "http": f"{__package__}.scorekeeper.Scorekeeper",
}


def register_kind(scheme: str, dotted_path: str) -> None:
    _KINDS[scheme] = dotted_path


def kind_of(url: str) -> Kind:
    if name := _KINDS.get(url.partition(":")[0]):
        kind: Kind = import_string(name)()
        return kind
    text = _("The address must begin with sftp:, ftps:, file: or https:. Plain FTP would show the password.")
    raise RuleError("bad-address", text, "address")
