"""Web space by SFTP."""

import logging
import socket
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import PurePosixPath

import paramiko

from scorekeeper.engines.phrases import gettext as _
from tournaments.publishing.models import Destination
from tournaments.publishing.queries.places import WebSpace
from tournaments.publishing.queries.states import fingerprint
from tournaments.publishing.services.kinds import storage
from tournaments.publishing.services.kinds.base import TIMEOUT_SECONDS, Round, SendingFault
from tournaments.publishing.services.kinds.static import StaticPages

# It would log a traceback for each line that breaks.
logging.getLogger("paramiko").setLevel(logging.CRITICAL)

# So much is sent before the server's answers are awaited.
_BYTES_AHEAD = 128 * 1024
_BROKEN = (OSError, EOFError, paramiko.SSHException, paramiko.SFTPError)


class Sftp(StaticPages):
    def check_url(self, url: str) -> None:
        WebSpace.at(url)

    @contextmanager
    def connect(self, round_: Round) -> Iterator["SftpStorage"]:
        space = WebSpace.at(round_.destination.url)
        if not round_.secret:
            raise storage.no_password()
        try:
            line = socket.create_connection(space.server, TIMEOUT_SECONDS)
        except OSError as error:
            raise storage.unreachable(*space.server, error) from error
        line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with line, closing(paramiko.SSHClient()) as client:
            far = SftpStorage(_sign_in(client, line, space, round_), space, round_.alive)
            far.make_own_folder()
            yield far


class _KeepFirstKey(paramiko.MissingHostKeyPolicy):
    def __init__(self, destination: Destination) -> None:
        self.destination = destination

    def missing_host_key(self, client: paramiko.SSHClient, hostname: str, key: paramiko.PKey) -> None:
        # The round's further connections are checked against it already.
        self.destination.host_key = _as_text(key)
        Destination.objects.filter(pk=self.destination.pk).update(host_key=self.destination.host_key)


def _as_text(key: paramiko.PKey) -> str:
    return f"{key.get_name()} {key.get_base64()}"


def _sign_in(
    client: paramiko.SSHClient, line: socket.socket, space: WebSpace, round_: Round
) -> paramiko.SFTPClient:
    destination = round_.destination
    if not destination.host_key:
        client.set_missing_host_key_policy(_KeepFirstKey(destination))
    elif known := paramiko.hostkeys.HostKeyEntry.from_line(f"{space.host} {destination.host_key}"):
        client.get_host_keys().add(space.host, known.key.get_name(), known.key)
    try:
        # The key is checked before the password is sent. No key or agent of this computer's user is tried.
        client.connect(
            space.host,
            sock=line,
            username=space.user,
            password=round_.secret,
            allow_agent=False,
            look_for_keys=False,
            compress=True,
            timeout=TIMEOUT_SECONDS,
            banner_timeout=TIMEOUT_SECONDS,
            auth_timeout=TIMEOUT_SECONDS,
            channel_timeout=TIMEOUT_SECONDS,
        )
        return client.open_sftp()
    except paramiko.BadHostKeyException as error:
        Destination.objects.filter(pk=destination.pk).update(offered_host_key=_as_text(error.key))
        text = _(
            "%(host)s shows another host key than before: %(key)s. Nothing was sent."
            " Ask your web host whether that is right.",
            host=space.host,
            key=fingerprint(_as_text(error.key)),
        )
        raise SendingFault("host-key", text) from error
    except _BROKEN as error:
        transport = client.get_transport()
        is_up = transport is not None and transport.is_active()
        # Paramiko reports a line that breaks or stalls at this point as a failed sign-in, too.
        if isinstance(error, paramiko.AuthenticationException) and is_up and "timeout" not in str(error):
            raise storage.wrong_password(space.host) from error
        raise storage.not_greeted("SFTP", *space.server) from error


class SftpStorage:
    def __init__(self, client: paramiko.SFTPClient, space: WebSpace, alive: Callable[[], None]) -> None:
        self.client, self.space, self.alive = client, space, alive
        channel = client.get_channel()
        assert channel
        self.channel = channel
        channel.settimeout(TIMEOUT_SECONDS)

    def make_own_folder(self) -> None:
        if not self.exists(""):
            for folder in reversed(PurePosixPath(self.space.folder).parents):
                with suppress(storage.Refused), self._naming_faults(str(folder)):
                    self.client.mkdir(str(folder))
            self.make_folder("")

    def exists(self, path: str) -> bool:
        with self._naming_faults(path) as whole_path:
            try:
                self.client.lstat(whole_path)
            except FileNotFoundError:
                return False
        return True

    def read(self, path: str) -> bytes:
        content = b""
        with self._naming_faults(path) as whole_path, self.client.open(whole_path, "rb") as file:
            while len(content) < storage.MOST_READ_BYTES and (piece := file.read(_BYTES_AHEAD)):
                content += piece
                self.alive()
        return content

    def write(self, path: str, content: bytes) -> None:
        with self._naming_faults(path, writing=True) as whole_path:
            file = self.client.open(whole_path, "wb", bufsize=0)
            for start in range(0, len(content), _BYTES_AHEAD):
                piece = content[start : start + _BYTES_AHEAD]
                file.set_pipelined(True)
                file.write(piece[:-1])
                # Only a write that is not pipelined reads the answers to those before. Closing drops them.
                file.set_pipelined(False)
                file.write(piece[-1:])
                self.alive()
            file.close()

    def rename(self, path: str, new_path: str) -> None:
        with self._naming_faults(new_path) as whole_path:
            try:
                self.client.posix_rename(self._whole(path), whole_path)
            except OSError as error:
                if "unsupported" not in str(error).lower():
                    raise
                # The protocol's own renaming replaces no file.
                with suppress(FileNotFoundError):
                    self.client.remove(whole_path)
                self.client.rename(self._whole(path), whole_path)

    def remove(self, path: str) -> None:
        with self._naming_faults(path) as whole_path:
            self.client.remove(whole_path)

    def make_folder(self, path: str) -> None:
        with self._naming_faults(path, writing=True) as whole_path:
            self.client.mkdir(whole_path)

    def remove_folder(self, path: str) -> None:
        with self._naming_faults(path) as whole_path:
            self.client.rmdir(whole_path)

    def _whole(self, path: str) -> str:
        return str(PurePosixPath(self.space.folder, path))

    @contextmanager
    def _naming_faults(self, path: str, *, writing: bool = False) -> Iterator[str]:
        try:
            yield self._whole(path)
        except _BROKEN as error:
            is_broken = isinstance(error, TimeoutError | ConnectionError) or self.channel.closed
            if is_broken or not isinstance(error, OSError):
                raise storage.line_lost(self.space.host, error) from error
            # The protocol has no word for a full disk: OpenSSH only says "Failure".
            if writing and error.errno is None:
                raise storage.no_room() from error
            shown = self.space.folder if writing else self._whole(path)
            raise storage.refused(shown, error.strerror or error) from error
        self.alive()
