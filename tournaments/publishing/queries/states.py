"""What the desk says of a destination. It rests on the stamps, so it holds even if nothing is sending."""

import base64
import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal
from urllib.parse import unquote, urlsplit

from django.conf import settings
from django.utils import formats, timezone
from django.utils.translation import gettext as _

from scorekeeper.audit.stored_text import load_text
from scorekeeper.web.wording import say
from tournaments.publishing.models import Destination
from tournaments.publishing.queries.places import folder_of
from tournaments.publishing.queries.stamps import is_behind

# A change may take so long to get online before the desk warns of it.
USUAL_DELAY = timedelta(seconds=60)
# A round that is under way gives a sign of life well within this.
SIGN_OF_LIFE = timedelta(seconds=20)


@dataclass(frozen=True)
class State:
    destination: Destination
    key: Literal["online", "sending", "waiting", "sent-once"]
    headline: str
    why: str = ""

    @property
    def name(self) -> str:
        return name_of(self.destination)

    @property
    def remark(self) -> str:
        return say(load_text(self.destination.remark)) if self.destination.remark else ""

    @property
    def host_key(self) -> str:
        return fingerprint(self.destination.host_key)

    @property
    def test(self) -> str:
        if self.destination.test_asked:
            return _("Testing…")
        if self.destination.tested and not self.destination.problem:
            return _("The test at %(time)s found nothing wrong.") % {"time": _time(self.destination.tested)}
        return ""


def name_of(destination: Destination) -> str:
    if destination.scheme == "file":
        return str(folder_of(destination.url))
    url = urlsplit(destination.url)
    return f"{url.hostname}{unquote(url.path).removeprefix('/~').rstrip('/')}"


def fingerprint(host_key: str) -> str:
    """As OpenSSH and web hosts print it."""
    if not host_key:
        return ""
    kind, key = host_key.split()
    digest = base64.b64encode(hashlib.sha256(base64.b64decode(key)).digest()).decode().rstrip("=")
    return f"SHA256:{digest} ({kind})"


def state_of(destination: Destination) -> State:
    now = timezone.now()
    problem = say(load_text(destination.problem)) if destination.problem else ""
    as_of = destination.online_as_of
    online = _("Online as of %(time)s.") % {"time": _time(as_of)} if as_of else _("Not online yet.")
    if not destination.kept_current:
        return State(destination, "sent-once", online, problem or _("It is not kept current."))
    if not problem and not is_behind(destination):
        return State(destination, "online", online)
    since = destination.waiting_since or now
    waiting = _("Waiting since %(time)s.") % {"time": _time(since)}
    if problem:
        return State(destination, "waiting", waiting, f"{problem} {_next_try(destination, now)}")
    if now - since < USUAL_DELAY:
        return State(destination, "sending", online, _("Changes are being sent."))
    if not _is_working(destination, now):
        return State(destination, "waiting", waiting, _nothing_sends())
    if as_of and now - as_of < USUAL_DELAY:
        return State(destination, "sending", online, _("The standings are there. Other pages follow."))
    return State(destination, "waiting", waiting, _("It is being sent, but the line is slow."))


def _is_working(destination: Destination, now: datetime) -> bool:
    """Or in the short pause between two rounds."""
    signs = (destination.working_at, destination.next_try)
    return any(sign and abs(now - sign) < SIGN_OF_LIFE for sign in signs)


def _next_try(destination: Destination, now: datetime) -> str:
    if destination.next_try and destination.next_try > now:
        return _("The next try is at %(time)s.") % {"time": _time(destination.next_try)}
    overdue = now - (destination.next_try or now) > USUAL_DELAY and not _is_working(destination, now)
    return _nothing_sends() if overdue else _("Trying again…")


def _nothing_sends() -> str:
    if settings.REDIS_URL:
        return _("No worker has taken it up. Tell the operator.")
    return _("Nothing is sending. Stop Scorekeeper and start it again.")


def _time(moment: datetime) -> str:
    local = timezone.localtime(moment)
    time = f"{local:%H:%M}"
    return time if local.date() == timezone.localdate() else f"{formats.date_format(local)}, {time}"


def states_stamp(states: Iterable[State]) -> str:
    shown = [(each.name, each.headline, each.why, each.test, each.remark, each.host_key) for each in states]
    return hashlib.sha256(ascii(shown).encode()).hexdigest()[:24]
