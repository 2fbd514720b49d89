"""Several connections to one far side, since a small file takes round trips rather than bandwidth."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, suppress
from functools import partial

from tournaments.publishing.services.kinds.base import SendingFault
from tournaments.publishing.services.kinds.storage import Storage

# Web hosts commonly allow five connections or more, and the club may be using one.
MOST_LANES = 4


class Lanes(ExitStack):
    """Further connections are opened when they are first of use. A server may refuse them."""

    def __init__(self, connect: Callable[[], AbstractContextManager[Storage]], most: int) -> None:
        super().__init__()
        self._connect, self._to_open = connect, most - 1
        self.open = [self.enter_context(connect())]

    def widen(self) -> None:
        to_open, self._to_open = self._to_open, 0
        _side_by_side([self._open_one] * to_open)

    def _open_one(self) -> None:
        with suppress(SendingFault):
            self.open.append(self.enter_context(self._connect()))

    def run(self, jobs: Sequence[Callable[[int, Storage], None]]) -> None:
        """At most one job for each open lane. It gets the lane's number and connection."""
        _side_by_side([partial(job, lane, self.open[lane]) for lane, job in enumerate(jobs)])


def _side_by_side(jobs: Sequence[Callable[[], None]]) -> None:
    """The first runs in this thread. All have ended when one's error is raised."""
    with ThreadPoolExecutor(MOST_LANES) as threads:
        others = [threads.submit(job) for job in jobs[1:]]
        for job in jobs[:1]:
            job()
    for other in others:
        other.result()
