"""A laptop that falls asleep takes the projector and every table's phone with it."""

import time
from collections.abc import Callable

from django.db import Error, connection

from tournaments.hall.queries.laptop import a_series_is_running

_WATCH_SECONDS = 20


def stay_awake_for_series(pause: Callable[[float], None] = time.sleep) -> None:
    while True:
        pause(_WATCH_SECONDS)
        if _is_needed():
            from wakepy import keep

            # The screen too: with it, a laptop with modern standby goes to sleep.
            with keep.presenting(on_fail="pass"):
                while _is_needed():
                    pause(_WATCH_SECONDS)


def _is_needed() -> bool:
    try:
        return a_series_is_running()
    except Error:
        # As during a restore. Staying awake for nothing does less harm.
        connection.close()
        return True
