"""What the kinds that get static pages share."""

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager
from functools import partial

from tournaments.publishing.queries.stamps import site_of
from tournaments.publishing.services.kinds.base import Round
from tournaments.publishing.services.kinds.holdings import Holdings
from tournaments.publishing.services.kinds.lanes import MOST_LANES, Lanes
from tournaments.publishing.services.kinds.mirror import FRONT_PAGE, Mirror, front_page_remark
from tournaments.publishing.services.kinds.storage import Storage


class StaticPages(ABC):
    # With no line in between, it costs next to nothing to look whether each file is still there.
    is_near = False

    @abstractmethod
    def connect(self, round_: Round) -> AbstractContextManager[Storage]:
        """Makes the destination's folder, if that is missing."""

    def test(self, round_: Round) -> None:
        with self.connect(round_) as far:
            held = Holdings(round_, far)
            held.compare_with_far_side(site_of(round_.destination).undated, each_file=self.is_near)
            # A round never sends the list for nothing, but a test has to write something.
            held.write_list(even_if_same=True)
            held.forget_drafts()
            if round_.destination.slugs is None and held.is_foreign(FRONT_PAGE):
                round_.remark = front_page_remark()

    def send(self, round_: Round) -> None:
        with Lanes(partial(self.connect, round_), 1 if self.is_near else MOST_LANES) as lanes:
            Mirror(round_, lanes).run(check_each_file=self.is_near)
