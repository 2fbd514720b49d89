"""Web space by FTP with explicit TLS."""

import ftplib
import socket
import ssl
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from io import BytesIO
from pathlib import PurePosixPath

from scorekeeper.engines.phrases import gettext as _
from tournaments.publishing.queries.places import WebSpace
from tournaments.publishing.services.kinds import storage
from tournaments.publishing.services.kinds.base import TIMEOUT_SECONDS, Round, SendingFault
from tournaments.publishing.services.kinds.static import StaticPages

# With more in the system's buffer, a slow line would look silent while it takes the end of a file.
_BYTES_AHEAD = 64 * 1024
_ANSWERS = (ftplib.error_perm, ftplib.error_temp)
_NO_ROOM = ("451", "452", "552")
_SIGNS_OF_NO_ROOM = ("space", "quota", "too large", "full")


class _Client(ftplib.FTP_TLS):
    def ntransfercmd(self, cmd: str, rest: int | str | None = None) -> tuple[socket.socket, int | None]:
        """Many servers take a data connection only if it resumes the TLS session of the commands."""
        line, size = ftplib.FTP.ntransfercmd(self, cmd, rest)
        line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        line.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _BYTES_AHEAD)
        assert isinstance(self.sock, ssl.SSLSocket)
        return self.context.wrap_socket(line, server_hostname=self.host, session=self.sock.session), size


class Ftps(StaticPages):
    def check_url(self, url: str) -> None:
        WebSpace.at(url)

    @contextmanager
    def connect(self, round_: Round) -> Iterator["FtpsStorage"]:
        space = WebSpace.at(round_.destination.url)
        if not round_.secret:
            raise storage.no_password()
        # Without a context of its own, ftplib verifies no certificate.
        with closing(_Client(context=ssl.create_default_context(), timeout=TIMEOUT_SECONDS)) as client:
            _open_with_tls(client, space)
            _sign_in(client, space, round_.secret)
            far = FtpsStorage(client, space, round_.alive)
            far.enter_own_folder()
            yield far


def _open_with_tls(client: _Client, space: WebSpace) -> None:
    host, port = space.server
    try:
        client.connect(host, port)
        client.auth()
    except ssl.SSLCertVerificationError as error:
        text = _(
            "The certificate of %(host)s cannot be trusted (%(reason)s), so the password was not sent."
            " Ask your web host for the server name that its certificate is made out to.",
            host=host,
            reason=error.verify_message.rstrip("."),
        )
        raise SendingFault("certificate", text) from error
    except (ftplib.Error, UnicodeError) as error:
        if isinstance(error, ftplib.error_temp):
            raise storage.line_lost(host, error) from error
        text = _("%(host)s offers no FTP with TLS on port %(port)s. Try SFTP.", host=host, port=port)
        raise SendingFault("no-tls", text) from error
    except (OSError, EOFError) as error:
        if isinstance(error, OSError) and client.sock is None:
            raise storage.unreachable(host, port, error) from error
        raise storage.not_greeted("FTPS", host, port) from error


def _sign_in(client: _Client, space: WebSpace, password: str) -> None:
    try:
        client.login(space.user, password)
        client.prot_p()
        client.voidcmd("TYPE I")
    except ftplib.error_perm:
        # The answer could repeat the password.
        raise storage.wrong_password(space.host) from None
    except ftplib.all_errors as error:
        raise storage.line_lost(space.host, error) from None


class FtpsStorage:
    def __init__(self, client: _Client, space: WebSpace, alive: Callable[[], None]) -> None:
        self.client, self.space, self.alive = client, space, alive

    def enter_own_folder(self) -> None:
        folder = PurePosixPath(self.space.folder)
        with self._naming_faults(str(folder)):
            try:
                self.client.cwd(str(folder))
            except ftplib.error_perm:
                for each in reversed(folder.parents):
                    with suppress(ftplib.error_perm):
                        self.client.mkd(str(each))
                self.client.mkd(str(folder))
                self.client.cwd(str(folder))

    def exists(self, path: str) -> bool:
        with self._naming_faults(path):
            try:
                self.client.size(path)
            except ftplib.error_perm as error:
                if str(error).startswith("550"):
                    return False
                raise
        return True

    def read(self, path: str) -> bytes:
        content = bytearray()

        def take(piece: bytes) -> None:
            content.extend(piece[: storage.MOST_READ_BYTES - len(content)])
            self.alive()

        with self._naming_faults(path):
            self.client.retrbinary(f"RETR {path}", take)
        return bytes(content)

    def write(self, path: str, content: bytes) -> None:
        with self._naming_faults(self.space.folder or path):
            try:
                self.client.storbinary(f"STOR {path}", BytesIO(content), callback=lambda _sent: self.alive())
            except (ssl.SSLError, ConnectionError):
                # A server that cannot store more drops the data connection, and then says why.
                self.client.voidresp()
                if self.client.size(path) != len(content):
                    raise

    def rename(self, path: str, new_path: str) -> None:
        with self._naming_faults(new_path):
            try:
                self.client.rename(path, new_path)
            except ftplib.error_perm as error:
                if "exist" not in str(error):
                    raise
                # A server on Windows replaces no file.
                self.client.size(path)
                self.client.delete(new_path)
                self.client.rename(path, new_path)

    def remove(self, path: str) -> None:
        with self._naming_faults(path):
            self.client.delete(path)

    def make_folder(self, path: str) -> None:
        with self._naming_faults(path):
            self.client.mkd(path)

    def remove_folder(self, path: str) -> None:
        with self._naming_faults(path):
            self.client.rmd(path)

    @contextmanager
    def _naming_faults(self, path: str) -> Iterator[None]:
        try:
            yield
        except _ANSWERS as error:
            answer = str(error)
            if answer.startswith(_NO_ROOM) or any(sign in answer.lower() for sign in _SIGNS_OF_NO_ROOM):
                raise storage.no_room() from error
            if answer.startswith("42"):
                raise storage.line_lost(self.space.host, error) from error
            raise storage.refused(path, answer) from error
        except (ftplib.Error, OSError, EOFError, UnicodeError) as error:
            raise storage.line_lost(self.space.host, error) from error
        self.alive()
