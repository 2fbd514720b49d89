"""Keeping destinations current. What is to be sent is a difference of stamps: no queue can be lost."""

import logging
import threading
import time
from collections.abc import Iterable

from django.db import Error, close_old_connections, connection
from django.db.models import Q
from django.utils import timezone
from filelock import Timeout

from scorekeeper.web.storage import storage_fault
from tournaments.publishing import tasks
from tournaments.publishing.models import Destination
from tournaments.publishing.queries.stamps import destinations, is_behind
from tournaments.publishing.queries.states import State, state_of
from tournaments.publishing.services.private_files import orphans_delete, secret_of
from tournaments.publishing.services.rounds import LONGEST_SIGN_IN_PAUSE, as_it_was
from tournaments.publishing.services.watchdog import round_lock, round_watch
from tournaments.reports.services.sending import task_send

logger = logging.getLogger(__name__)

_LOOK_SECONDS = 2
# With many destinations the watch looks less often, and never takes more than this share of the time.
_BUSY_SHARE = 0.05
_LONGEST_REST_SECONDS = 20
_ROUNDS_AT_A_TIME = 4
_free_places = threading.BoundedSemaphore(_ROUNDS_AT_A_TIME)


def change_notice(destination: Destination) -> None:
    """Starts the clock that the desk shows."""
    if destination.kept_current and destination.waiting_since is None and is_behind(destination):
        destination.waiting_since = timezone.now()
        unchanged = as_it_was(destination).filter(waiting_since=None, sent_stamp=destination.sent_stamp)
        unchanged.update(waiting_since=destination.waiting_since)


def states_now(shown: Iterable[Destination]) -> list[State]:
    """The desk starts the clock itself, so that it can warn of a watch that does not run."""
    for destination in (shown := list(shown)):
        change_notice(destination)
    return [state_of(destination) for destination in shown]


def is_due(destination: Destination) -> bool:
    if destination.test_asked:
        return True
    now = timezone.now()
    # A pause that is longer than any comes from a clock that was put back.
    is_pausing = destination.next_try and now < destination.next_try <= now + LONGEST_SIGN_IN_PAUSE
    return destination.kept_current and destination.waiting_since is not None and not is_pausing


def round_start(destination_id: int) -> None:
    """Returns at once, so that the worker is free for reports. Does nothing if no round is due."""
    if _free_places.acquire(blocking=False):
        threading.Thread(target=_run_round, args=[destination_id], name="publishing", daemon=True).start()


def _run_round(destination_id: int) -> None:
    row = destinations().filter(pk=destination_id)
    try:
        if destination := row.first():
            with round_lock(destination).acquire(blocking=False):
                # Read again, as another round may just have ended.
                if (destination := row.first()) and is_due(destination):
                    round_watch(destination, secret_of(destination))
    except Timeout:
        pass
    except (Error, OSError) as error:
        logger.warning("Destination %s is waiting: %s", destination_id, storage_fault(error) or error)
    finally:
        _free_places.release()
        connection.close()


def due_rounds_send(sent_before: set[int]) -> set[int]:
    """Gives the ids that are due, to be passed in the next time."""
    due = set()
    wanted = destinations().filter(Q(kept_current=True) | Q(test_asked=True))
    # Whoever has waited longest for a try comes first.
    for destination in sorted(wanted, key=lambda each: each.next_try.timestamp() if each.next_try else 0):
        change_notice(destination)
        if is_due(destination) and not _is_under_way(destination):
            due.add(destination.pk)
            # The standings wait neither for a long report ahead of their task, nor for a broker that is down.
            if destination.pk in sent_before or not task_send(tasks.send_round, destination.pk):
                round_start(destination.pk)
    return due


def _is_under_way(destination: Destination) -> bool:
    try:
        with round_lock(destination).acquire(blocking=False):
            return False
    except Timeout:
        return True


def destinations_watch() -> None:
    """For a thread of each worker. It never ends."""
    due: set[int] = set()
    has_started = False
    while True:
        began = time.thread_time()
        try:
            close_old_connections()
            if not has_started:
                # A start often means another place, and so a line.
                for destination in destinations().filter(failures__gt=0):
                    as_it_was(destination).update(next_try=timezone.now())
                has_started = True
            due = due_rounds_send(due)
            orphans_delete()
        except (Error, OSError) as error:
            logger.warning("Publishing is waiting: %s", storage_fault(error) or error)
        except Exception:
            logger.exception("The destinations cannot be looked at")
        rest = (time.thread_time() - began) / _BUSY_SHARE
        time.sleep(min(max(_LOOK_SECONDS, rest), _LONGEST_REST_SECONDS))
