"""The kind of destination that takes one match back."""

import gzip
import json
from urllib.parse import urlsplit

from scorekeeper.engines.phrases import gettext as _
from tournaments.captains.models import Loan
from tournaments.captains.services.lending import file_for_home, photo_json
from tournaments.captains.services.returning import Outcome
from tournaments.publishing.services.kinds.base import Round, SendingFault
from tournaments.publishing.services.kinds.far_server import FarServer, check_address
from tournaments.transfer.services.exports.writing import Json


def _front_page(url: str) -> str:
    address = urlsplit(url.removeprefix("match+"))
    return f"{address.scheme}://{address.netloc}"


class _Server(FarServer):
    def __init__(self, round_: Round) -> None:
        super().__init__(_front_page(round_.destination.url), round_.secret, round_.alive)
        self.client.base_url = self.url.join("/api/v1/")

    def home_of_the_link(self) -> str:
        answer = self._call("GET", "linked-match/")
        with self._reading():
            return str(answer["uuid"])

    def give(self, whole: Json) -> Outcome:
        answer = self._call("PUT", "linked-match/", gzip.compress(json.dumps(whole).encode()))
        with self._reading():
            return Outcome(answer["outcome"])

    def _wrong_token(self) -> SendingFault:
        text = _(
            "The match's link has ended: the match is confirmed, or the manager has replaced the link."
            " Paste the new one under “Send it back”, or remove this destination."
        )
        return SendingFault("link-ended", text)


def _loan(round_: Round) -> Loan | None:
    return Loan.objects.filter(destination=round_.destination, match__tournament__deleted=None).first()


class HomeOfAMatch:
    def check_url(self, url: str) -> None:
        check_address(_front_page(url))

    def test(self, round_: Round) -> None:
        with _Server(round_) as server:
            if (loan := _loan(round_)) and server.home_of_the_link() != str(loan.home):
                raise SendingFault("other-match", _("That is the link of another match."))

    def send(self, round_: Round) -> None:
        """The results first, then each photo once. What has arrived is never taken down."""
        loan = _loan(round_)
        if loan is None or round_.destination.is_leaving:
            return
        if round_.destination.overrules:
            round_.memory.clear()
        sent = round_.memory.setdefault("photos", [])
        whole = file_for_home(loan, with_photos=False)
        with _Server(round_) as server:
            if server.give(whole) == Outcome.UNDECIDED:
                round_.remark = Outcome.UNDECIDED.text
            for photo in loan.match.photos.defer("content"):
                if (name := f"{photo.series}/{photo.table}/{photo.origin}") not in sent:
                    server.give(whole | {"photos": [photo_json(photo)]})
                    sent.append(name)
