"""Calls to another Scorekeeper's routes for copies, and the words for what goes wrong with them."""

import gzip
import ssl
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from ipaddress import ip_address
from time import monotonic
from typing import Any, Self
from urllib.parse import urlsplit
from uuid import UUID

import certifi
import httpx
import orjson
from django.utils import timezone
from django.utils.translation import get_language

from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.phrases import joined
from tournaments.copies.services.receiving import MAX_BYTES
from tournaments.publishing.services.kinds.base import TIMEOUT_SECONDS, SendingFault
from tournaments.publishing.services.kinds.storage import MOST_READ_BYTES, Refused, line_lost, unreachable

# A large body may still be on its way when it is written, and the far side scores it before it answers.
_SLOWEST_BYTES_A_SECOND = 5000
_SECONDS_BETWEEN_SIGNS = 5


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def check_address(url: str) -> None:
    try:
        parts = httpx.URL(url)
        is_whole = parts.host and (urlsplit(url).port or 1) and not (parts.query or parts.fragment)
    except (httpx.InvalidURL, ValueError):
        is_whole = False
    if not is_whole or parts.userinfo or parts.path.strip("/") or set(url) & set(" ?#"):
        text = _("Give the address of its front page, such as https://scores.example.org.")
        raise RuleError("bad-address", text, "address")
    if parts.scheme != "https" and not _is_loopback(parts.host):
        text = _("The address must begin with https:. Over plain http, others could read the token.")
        raise RuleError("not-https", text, "address")


@dataclass(frozen=True)
class FarCopy:
    """`path` is empty if it was withdrawn."""

    uuid: UUID
    revision: str
    received: datetime
    name: str
    path: str

    @classmethod
    def read(cls, answer: Any) -> Self:
        path = str(answer["path"] or "")[:200]
        if path[:1] not in ("", "/"):
            raise ValueError(path)
        received = datetime.fromisoformat(answer["received"]).astimezone(timezone.get_current_timezone())
        return cls(UUID(answer["uuid"]), str(answer["revision"]), received, str(answer["name"])[:100], path)


class FarServer:
    """Use it in `with`. Each call raises `SendingFault`, or `Refused` if it concerns only that copy."""

    def __init__(self, url: str, token: str, alive: Callable[[], None]) -> None:
        check_address(url)
        self.url, self.alive = httpx.URL(url), alive
        self.host = self.url.host
        token = token.strip()
        if not token:
            raise SendingFault("sign-in", _("This computer does not have the token. Enter it again."))
        if not (token.isascii() and token.isprintable()) or " " in token:
            raise self._wrong_token()
        # The system's authorities, and certifi's for a Python that finds none.
        authorities = ssl.create_default_context()
        authorities.load_verify_locations(certifi.where())
        self.client = httpx.Client(
            base_url=self.url.join("/api/v1/copies/"),
            headers={"Authorization": f"Token {token}", "Accept-Language": get_language()},
            verify=authorities,
            follow_redirects=False,
            # A proxy from the environment would be handed plain http, with the token.
            trust_env=not _is_loopback(self.host),
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self.client.close()

    def copies(self) -> dict[UUID, FarCopy]:
        """What the token's club holds."""
        answer = self._call("GET", "")
        with self._reading():
            return {each.uuid: each for each in map(FarCopy.read, answer["copies"])}

    def lists_of(self, uuid: UUID) -> dict[str, str]:
        answer = self._call("GET", f"{uuid}/")
        with self._reading():
            return dict(answer["lists"])

    def put(self, uuid: UUID, revision: dict[str, Any]) -> FarCopy:
        body = orjson.dumps(revision)
        if len(body) > MAX_BYTES:
            raise Refused("too-large", _("A copy can have %(limit)s MB.", limit=MAX_BYTES // 10**6))
        answer = self._call("PUT", f"{uuid}/", gzip.compress(body, compresslevel=6))
        with self._reading():
            return FarCopy.read(answer)

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (AttributeError, KeyError, OverflowError, TypeError, ValueError):
            raise self._no_scorekeeper() from None

    def _call(self, method: str, path: str, body: bytes = b"") -> Any:
        try:
            response, content = self._waiting_for(lambda: self._exchange(method, path, body))
        except httpx.HTTPError as error:
            raise self._line_fault(error) from None
        if response.status_code != httpx.codes.OK:
            raise self._refusal(response, content, about_one=bool(path))
        with self._reading():
            return orjson.loads(content)

    def _waiting_for(
        self, exchange: Callable[[], tuple[httpx.Response, bytes]]
    ) -> tuple[httpx.Response, bytes]:
        """It has time limits of its own. Meanwhile the round must not be taken for dead."""
        outcome = Future[tuple[httpx.Response, bytes]]()

        def run() -> None:
            try:
                outcome.set_result(exchange())
            except Exception as error:
                outcome.set_exception(error)

        threading.Thread(target=run, daemon=True).start()
        while not wait([outcome], _SECONDS_BETWEEN_SIGNS).done:
            self.alive()
        return outcome.result()

    def _exchange(self, method: str, path: str, body: bytes) -> tuple[httpx.Response, bytes]:
        headers = {"Content-Type": "application/json", "Content-Encoding": "gzip"} if body else {}
        seconds = TIMEOUT_SECONDS + len(body) / _SLOWEST_BYTES_A_SECOND
        timeout = httpx.Timeout(TIMEOUT_SECONDS, read=seconds)
        with self.client.stream(
            method, path, content=body or None, headers=headers, timeout=timeout
        ) as response:
            content, began = bytearray(), monotonic()
            for piece in response.iter_bytes():
                content += piece
                if len(content) > MOST_READ_BYTES:
                    raise self._no_scorekeeper()
                if monotonic() - began > TIMEOUT_SECONDS + len(content) / _SLOWEST_BYTES_A_SECOND:
                    raise httpx.ReadTimeout("The answer trickles.")
            return response, bytes(content)

    def _line_fault(self, error: httpx.HTTPError) -> SendingFault:
        cause: BaseException | None = error
        while cause and not isinstance(cause, OSError):
            cause = cause.__cause__ or cause.__context__
        if isinstance(cause, ssl.SSLCertVerificationError):
            text = _(
                "The certificate of %(host)s is not valid (%(why)s), so the token was not sent.",
                host=self.host,
                why=cause.verify_message,
            )
            return SendingFault("certificate", text)
        if isinstance(error, httpx.ConnectError) and getattr(cause, "reason", "") == "WRONG_VERSION_NUMBER":
            return SendingFault("no-https", _("%(host)s does not speak https on this port.", host=self.host))
        if isinstance(error, httpx.ConnectError | httpx.ConnectTimeout):
            port = self.url.port or (443 if self.url.scheme == "https" else 80)
            return unreachable(self.host, port, cause if isinstance(cause, OSError) else OSError())
        return line_lost(self.host, TimeoutError() if isinstance(error, httpx.TimeoutException) else error)

    def _refusal(self, response: httpx.Response, content: bytes, *, about_one: bool) -> SendingFault:
        status, host = response.status_code, self.host
        try:
            error = orjson.loads(content)["error"]
            code, message = str(error["code"])[:40], joined([str(error["message"])[:300]])
        except (KeyError, TypeError, ValueError):
            code, message = "", joined([status])
        if response.is_redirect:
            text = _(
                "%(host)s points on to %(other)s. The token is not sent there."
                " If that is right, give that address.",
                host=host,
                other=response.headers.get("Location", "").partition("/api/v1/")[0][:200],
            )
            return SendingFault("redirect", text)
        if status == httpx.codes.UNAUTHORIZED and code:
            return self._wrong_token()
        if status == httpx.codes.FORBIDDEN and code:
            return SendingFault("sign-in", _("It needs the token of an organiser at %(host)s.", host=host))
        if code == "disk-full":
            return SendingFault(
                "far-disk-full", _("The disk of %(host)s is full. Tell its operator.", host=host)
            )
        if status == httpx.codes.TOO_MANY_REQUESTS:
            return SendingFault("too-often", _("%(host)s asks for a pause. The rest follows.", host=host))
        if response.is_server_error:
            text = _("%(host)s is out of order (%(answer)s).", host=host, answer=message)
            return SendingFault("far-fault", text)
        if status == httpx.codes.REQUEST_ENTITY_TOO_LARGE:
            return Refused("too-large", _("It is too large for that server (%(answer)s).", answer=message))
        return Refused("refused", message) if about_one and code else self._no_scorekeeper()

    def _wrong_token(self) -> SendingFault:
        text = _(
            "%(host)s does not know the token. It may have been revoked: make a new one there.",
            host=self.host,
        )
        return SendingFault("sign-in", text)

    def _no_scorekeeper(self) -> SendingFault:
        text = _(
            "%(host)s does not answer as a Scorekeeper that takes copies. Check the address.", host=self.host
        )
        return SendingFault("no-scorekeeper", text)
