"""The two ways in which a table of the crowd enters its deals."""

import gzip
import json
from urllib.parse import urlencode, urlsplit

from benchmarks.connection import Connection
from tests.support.server import Server

# Each deal is a won grand with 1, which adds this to the declarer's total.
WORTH = 98
_GRAND = {"contract": "grand", "matadors": 1}
_STAMPS = ("stamp", "comingStamp", "toolsStamp", "glance")


class Program:
    """Through the API, with the club's token."""

    name = "the API"

    def __init__(self, server: Server, sheet: str, link: str) -> None:
        self.sheet = sheet
        self.connection = Connection(server.port, server.token)

    def enter(self, number: int) -> None:
        body = {"number": number, "deal": _GRAND | {"declarer": number % 4 + 1, "won": True}}
        route = f"/api/v1/sheets/{self.sheet}/deals/"
        self.connection.expect(201, route, {"Idempotency-Key": str(number)}, body)


class Phone:
    """As the list's page does it, after the table's code was scanned. The answer has the list."""

    name = "phones"

    def __init__(self, server: Server, sheet: str, link: str) -> None:
        self.page = f"/sheets/{sheet}/"
        self.connection = Connection(server.port)
        self._keep_cookie(302, urlsplit(link).path)
        self.token = self._keep_cookie(200, self.page + "state/")
        self.stamps: dict[str, str] = {}
        self.polls_put_off = 0
        self.poll()
        self.connection.expect(200, self.page + "coming-deals/")

    def _keep_cookie(self, status: int, path: str) -> str:
        cookie = self.connection.expect(status, path)["set-cookie"].partition(";")[0]
        always = self.connection.always
        always["Cookie"] = "; ".join(filter(None, [always.get("Cookie"), cookie]))
        return cookie.partition("=")[2]

    def enter(self, number: int) -> None:
        taps = _GRAND | {"declarer": number % 4 + 1, "won": "yes", "request_key": number}
        headers = {"Content-Type": "application/x-www-form-urlencoded", "X-CSRFToken": self.token}
        self._ask(f"deals/{number}/send/", headers, urlencode(taps).encode())

    def poll(self) -> None:
        """Every five seconds. Skat is tabled, so a phone asks for no preview."""
        self._ask("state/", {})

    def _ask(self, route: str, headers: dict[str, str], body: bytes | None = None) -> None:
        has = {"X-Has": " ".join(self.stamps.values())}
        status, answered, content = self.connection.ask(self.page + route, headers | has, body)
        if status == 429 and body is None:
            self.polls_put_off += 1
        elif status not in (200, 204):
            raise RuntimeError(f"{route} answered {status}: {content[:200]!r}")
        if "x-glance" in answered:
            self.stamps["glance"] = answered["x-glance"]
        if status == 200:
            answer = json.loads(gzip.decompress(content) if "content-encoding" in answered else content)
            state = answer.get("state", answer)
            self.stamps |= {name: state[name] for name in _STAMPS if name in state}
