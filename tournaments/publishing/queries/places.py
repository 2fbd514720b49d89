"""A destination's address, in parts and as a whole."""

from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit
from urllib.request import url2pathname

from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _

_USUAL_PORTS = {"sftp": 22, "ftps": 21}


def folder_of(url: str) -> Path:
    """Of a `file:` address."""
    parts = urlsplit(url)
    share = f"//{parts.netloc}" if parts.netloc not in ("", "localhost") else ""
    return Path(url2pathname(share + parts.path))


@dataclass(frozen=True)
class WebSpace:
    """A `folder` with no slash in front starts where the user lands. An address writes that as `/~/`."""

    scheme: str
    host: str
    port: int | None
    user: str
    folder: str

    @classmethod
    def at(cls, url: str) -> "WebSpace":
        try:
            parts = urlsplit(url)
            host, port = parts.hostname or "", parts.port
            host.encode("idna")
        except ValueError:
            host = ""
        if not host or " " in host or not unquote(url).isprintable():
            raise _bad_host()
        if not parts.username:
            text = _("Give the user name. In an address it goes in front: sftp://user@example.org/folder.")
            raise RuleError("no-user", text, "user")
        path = unquote(parts.path)
        folder = path[3:] if f"{path}/".startswith("/~/") else path
        return cls(parts.scheme, host, port, unquote(parts.username), folder.rstrip("/") or folder[:1])

    @classmethod
    def typed(cls, scheme: str, host: str, port: int | None, user: str, folder: str) -> "WebSpace":
        """Web hosts also give the server as `sftp://example.org:2222`."""
        host = host.rpartition("://")[2].rstrip("/")
        if set(host) & set("/@?#"):
            raise _bad_host()
        server = cls.at(f"{scheme}://user@{host}")
        return cls(scheme, server.host, port or server.port, user, folder.replace("\\", "/"))

    @property
    def server(self) -> tuple[str, int]:
        return self.host, self.port or _USUAL_PORTS[self.scheme]

    @property
    def url(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        port = f":{self.port}" if self.port and self.port != _USUAL_PORTS[self.scheme] else ""
        path = self.folder if self.folder.startswith("/") else f"/~/{self.folder}"
        return f"{self.scheme}://{quote(self.user, safe='')}@{host}{port}{quote(path)}"


def _bad_host() -> RuleError:
    return RuleError("bad-host", _("Give the server’s name, such as ftp.example.org."), "host")
