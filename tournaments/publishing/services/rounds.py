"""One round or one test, and what its outcome means for the destination's state."""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta

from django.db.models import QuerySet, Value
from django.db.models.functions import Coalesce
from django.utils import timezone, translation

from scorekeeper.audit.stored_text import dump_text
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.web.storage import storage_fault
from tournaments.publishing.models import Destination
from tournaments.publishing.queries.stamps import view_stamp
from tournaments.publishing.services.kinds.base import Round
from tournaments.publishing.services.kinds.schemes import kind_of
from tournaments.publishing.services.private_files import memory_of, private_files_delete

logger = logging.getLogger(__name__)

# From the start of one round to the next, changes gather for at least so long.
BATCH_PAUSE = timedelta(seconds=5)
_FIRST_PAUSE = timedelta(seconds=5)
_LONGEST_PAUSE = timedelta(minutes=1)
# Web hosts lock out whoever keeps trying a wrong password.
LONGEST_SIGN_IN_PAUSE = timedelta(minutes=15)


def as_it_was(destination: Destination) -> QuerySet[Destination]:
    """Its row, unless a restore or an edit has made it another place."""
    return Destination.objects.filter(uuid=destination.uuid, url=destination.url)


def pause_after(failures: int, code: str) -> timedelta:
    longest = LONGEST_SIGN_IN_PAUSE if code == "sign-in" else _LONGEST_PAUSE
    return min(_FIRST_PAUSE * (1 << min(failures - 1, 10)), longest)


def round_run(destination: Destination, secret: str, alive: Callable[[], None] = lambda: None) -> None:
    """A test if one is asked for. It waits for the network, so only a process of its own may call it."""
    row = as_it_was(destination)

    def standings_arrived(read_at: datetime) -> None:
        row.update(online_as_of=read_at, problem=None, problem_code="")

    round_ = Round(destination, secret, memory_of(destination), alive)
    # After a failure the desk goes on saying why, until a whole round has worked or the line is back.
    if destination.problem_code in ("", "unreachable", "line-lost", "sign-in"):
        round_.standings_arrived = standings_arrived
    try:
        with translation.override(destination.language):
            try:
                (_test if destination.test_asked else _send)(round_)
            finally:
                if round_.memory and row.exists():
                    round_.remember()
    except Exception as error:
        failure_note(destination, _in_words(error))


def _test(round_: Round) -> None:
    kind_of(round_.destination.url).test(round_)
    # A test can find that files are missing, so a round follows it.
    _success_note(round_, test_asked=False, tested=timezone.now(), next_try=None, sent_stamp="")


def _send(round_: Round) -> None:
    destination, began = round_.destination, timezone.now()
    stamp = view_stamp(destination)
    # Until the round is over, the far side equals no stamp.
    as_it_was(destination).update(sent_stamp="", waiting_since=Coalesce("waiting_since", Value(began)))
    kind_of(destination.url).send(round_)
    if destination.is_leaving:
        as_it_was(destination).delete()
        private_files_delete(destination)
        return
    now = timezone.now()
    if view_stamp(destination) == stamp:
        state = {"sent_stamp": stamp, "online_as_of": now, "waiting_since": None}
    else:
        as_it_was(destination).exclude(online_as_of__gt=began).update(online_as_of=began)
        state = {"waiting_since": began}
    if destination.overrules:
        as_it_was(destination).update(overrules=False)
    _success_note(round_, next_try=max(now, began + BATCH_PAUSE), **state)


def _success_note(round_: Round, **state: object) -> None:
    remark = round_.remark and dump_text(round_.remark)
    as_it_was(round_.destination).update(
        problem=None, problem_code="", failures=0, offered_host_key="", remark=remark, **state
    )


def failure_note(destination: Destination, fault: RuleError) -> None:
    now, failures = timezone.now(), destination.failures + 1
    if fault.code != destination.problem_code:
        logger.warning("Destination %s is waiting: %s", destination.pk, fault)
    as_it_was(destination).update(
        problem=dump_text(fault.text),
        problem_code=fault.code,
        failures=failures,
        next_try=now + pause_after(failures, fault.code),
        waiting_since=Coalesce("waiting_since", Value(now)),
        tested=None,
        **({"test_asked": False} if destination.test_asked else {}),
    )


def _in_words(error: Exception) -> RuleError:
    if fault := (error if isinstance(error, RuleError) else storage_fault(error)):
        return fault
    logger.error("Publishing failed", exc_info=error)
    text = _(
        "Sending failed in Scorekeeper itself (%(error)s). Its log has more.", error=type(error).__name__
    )
    return RuleError("unexpected", text)
