"""A kept-alive HTTP connection that costs little, so that the figures are the server's."""

import json
import socket
import statistics
import time
from collections.abc import Callable, Mapping

# The server closes a connection after 30 s of silence. A browser then opens another.
_IDLE_SECONDS = 25


class Connection:
    def __init__(self, port: int, token: str = "") -> None:
        self.port = port
        self._open()
        self.always = {"Host": "127.0.0.1", "Accept-Encoding": "gzip"}
        if token:
            self.always |= {"Authorization": f"Token {token}", "Content-Type": "application/json"}

    def _open(self) -> None:
        self.socket = socket.create_connection(("127.0.0.1", self.port), timeout=60)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.answers = self.socket.makefile("rb")
        self.used = time.monotonic()

    def ask(
        self, path: str, headers: Mapping[str, str] | None = None, body: object = None
    ) -> tuple[int, dict[str, str], bytes]:
        """A GET, or with a body a POST. Gives the status, the headers in lower case, and the content."""
        if time.monotonic() - self.used > _IDLE_SECONDS:
            self.close()
            self._open()
        self.used = time.monotonic()
        content = b"" if body is None else body if isinstance(body, bytes) else json.dumps(body).encode()
        fields = {**self.always, **(headers or {}), "Content-Length": len(content)}
        head = "".join(f"{name}: {value}\r\n" for name, value in fields.items())
        self.socket.sendall(
            f"{'POST' if content else 'GET'} {path} HTTP/1.1\r\n{head}\r\n".encode() + content
        )
        status, answered = int(self.answers.readline().split()[1]), {}
        while line := self.answers.readline().decode().strip():
            name, _colon, value = line.partition(":")
            answered[name.lower()] = value.strip()
        return (
            status,
            answered,
            self.answers.read(0 if status in (204, 304) else int(answered["content-length"])),
        )

    def expect(
        self, status: int, path: str, headers: Mapping[str, str] | None = None, body: object = None
    ) -> dict[str, str]:
        got, answered, content = self.ask(path, headers, body)
        if got != status:
            raise RuntimeError(f"{path} answered {got}, not {status}: {content[:200]!r}")
        return answered

    def close(self) -> None:
        self.answers.close()
        self.socket.close()


def median_seconds(
    calls: Mapping[str, Callable[[], object]], turns: int, before: Callable[[], object] = lambda: None
) -> dict[str, float]:
    """The calls take turns, so that a busy moment weighs on all of them alike."""
    seconds: dict[str, list[float]] = {name: [] for name in calls}
    for _turn in range(turns):
        for name, call in calls.items():
            before()
            started = time.perf_counter()
            call()
            seconds[name].append(time.perf_counter() - started)
    return {name: statistics.median(each) for name, each in seconds.items()}
