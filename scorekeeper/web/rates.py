"""How often one address may do something. A whole hall may stand behind one address."""

import hashlib
from dataclasses import dataclass
from ipaddress import IPv6Address, ip_address, ip_network
from time import time

from django.conf import settings
from django.core.cache import caches
from django.http import HttpRequest


@dataclass(frozen=True)
class Rate:
    name: str
    times: int
    seconds: int

    def count(self, *who: object) -> int:
        """Count one more. Gives the seconds to wait, which are 0 within the rate."""
        cache, key = caches["rates"], self._key(who)
        try:
            so_far = 1 if cache.add(key, 1, 2 * self.seconds) else cache.incr(key)
        except ValueError:
            # The cache has lost the count between the two calls.
            return 0
        return self.seconds - int(time()) % self.seconds if so_far > self.times else 0

    def forget(self, *who: object) -> None:
        caches["rates"].delete(self._key(who))

    def _key(self, who: tuple[object, ...]) -> str:
        digest = hashlib.sha256(repr(who).encode()).hexdigest()[:32]
        return f"{self.name}:{int(time()) // self.seconds}:{digest}"


SIGN_INS = Rate("sign-ins", 100, 300)
SIGN_INS_AS_ONE_NAME = Rate("name", 10, 300)
# 250 tables that each play a card or preview a value twice a second.
TABLE_WRITES = Rate("tables", 30_000, 60)
WRITES_AT_ONE_TABLE = Rate("table", 600, 60)
# Making a casual table, uploading a record, setting the club up.
OTHER_WRITES = Rate("other", 600, 600)
SIGN_UPS = Rate("sign-ups", 5, 3600)
ALL_SIGN_UPS = Rate("all-sign-ups", 100, 86_400)
# Whoever signs up can invite, and anybody can ask for a password: neither must flood a mailbox.
INVITATION_MAILS = Rate("invitation-mails", 50, 86_400)
PASSWORD_MAILS = Rate("password-mails", 20, 3600)
PASSWORD_MAILS_TO_ONE = Rate("password-mails-to", 3, 3600)


def client_address(request: HttpRequest) -> str:
    address: str = request.META.get("REMOTE_ADDR", "")
    if settings.BEHIND_PROXY:
        # The proxy appends the address that it saw. What comes before is the client's own claim.
        address = request.headers.get("X-Forwarded-For", address).rpartition(",")[2].strip()
    try:
        parsed = ip_address(address)
    except ValueError:
        return address
    if isinstance(parsed, IPv6Address):
        # One household has a whole /64.
        return str(parsed.ipv4_mapped or ip_network((int(parsed), 64), strict=False))
    return address
