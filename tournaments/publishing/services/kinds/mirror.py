"""Making a folder equal the static site: what is urgent first, and only what differs."""

import time
from functools import partial
from itertools import islice

from django.utils import timezone

from scorekeeper.engines.phrases import Text
from scorekeeper.engines.phrases import gettext as _
from tournaments.publishing.queries.site.parts import File, Part, Urgency
from tournaments.publishing.queries.stamps import site_of
from tournaments.publishing.services.kinds.base import Round, SendingFault
from tournaments.publishing.services.kinds.holdings import Holdings, digest_of
from tournaments.publishing.services.kinds.lanes import Lanes
from tournaments.publishing.services.kinds.storage import Refused

FRONT_PAGE = "index.html"
# So long may other pages go on before the standings get their turn again.
_TURN_SECONDS = 10
_URGENT_TURN_SECONDS = 20
_LIST_SECONDS = 60
# Noted together, since each note is a write to this computer's disk.
_FILES_AT_A_TIME = 20


class Mirror:
    def __init__(self, round_: Round, lanes: Lanes) -> None:
        self.lanes = lanes
        self.round = round_
        self.site = site_of(round_.destination)
        self.held = Holdings(round_, lanes.open[0])
        self.parts: dict[str, Part] = {}
        self.in_the_way: list[str] = []
        self.planned_at = timezone.now()
        self.turn_began = self.list_written = time.monotonic()

    def run(self, *, check_each_file: bool) -> None:
        self.held.compare_with_far_side(self.site.undated, each_file=check_each_file)
        try:
            self._send_all()
        except Refused:
            # A full disk must not keep online what has become private, and removing it makes room.
            self._remove_old_files()
            raise
        self._remove_old_files()
        self.held.write_list()
        if self.round.destination.is_leaving:
            self.held.remove_list()
        self.held.forget_drafts()
        if others := [path for path in self.in_the_way if path != FRONT_PAGE]:
            text = _(
                "“%(path)s” is in the way. Scorekeeper did not write it, and leaves it alone."
                " Move it, or choose an empty folder.",
                path=others[0],
            )
            raise SendingFault("in-the-way", text)
        if self.in_the_way:
            self.round.remark = front_page_remark()

    def _send_all(self) -> None:
        # Pages link only to what is there. So after a pass that has added or taken files, some are stale.
        while True:
            before = set(self.held.there)
            self._one_pass()
            for path in before - self._wanted():
                self.held.release(path)
            if before == set(self.held.there):
                break

    def _one_pass(self) -> None:
        self.in_the_way.clear()
        self._send_urgent_parts()
        done = {key for key, part in self.parts.items() if part.urgency == Urgency.NOW}
        while part := next((each for key, each in self.parts.items() if key not in done), None):
            done.add(part.key)
            self._send(part)

    def _plan(self) -> None:
        self.planned_at, self.turn_began = timezone.now(), time.monotonic()
        is_leaving = self.round.destination.is_leaving
        self.parts = {
            part.key: part for part in ([] if is_leaving else self.site.parts(self.held.there.keys()))
        }
        for key in self.held.parts.keys() - self.parts.keys():
            for path in self.held.parts.pop(key)["paths"]:
                self.held.release(path)

    def _urgent(self) -> list[Part]:
        return [part for part in self.parts.values() if part.urgency == Urgency.NOW]

    def _send_urgent_parts(self) -> None:
        self._plan()
        done = set[str]()
        while part := next((each for each in self._urgent() if each.key not in done), None):
            if time.monotonic() - self.turn_began > _URGENT_TURN_SECONDS:
                # The standings of past years can take long too, and today's come first.
                self._plan()
                for earlier in self._urgent():
                    if earlier.key in done:
                        self._send(earlier)
                self.turn_began = time.monotonic()
            done.add(part.key)
            if part.key in self.parts:
                self._send(self.parts[part.key])
        self.round.standings_arrived(self.planned_at)
        self.turn_began = time.monotonic()

    def _send(self, part: Part) -> None:
        sent = self.held.parts.setdefault(part.key, {"stamp": None, "paths": []})
        if sent["stamp"] == part.stamp:
            return
        sent["stamp"] = None
        files, paths, blocked = part.files(), set[str](), False
        while batch := list(islice(files, _FILES_AT_A_TIME)):
            self.round.alive()
            paths.update(file.path for file in batch)
            sent["paths"] = sorted({*sent["paths"], *paths})
            changed = [file for file in batch if self.held.there.get(file.path) != digest_of(file.content)]
            foreign = [file.path for file in changed if self.held.is_foreign(file.path)]
            self.in_the_way += foreign
            blocked |= bool(foreign)
            if not self._send_files(part, [file for file in changed if file.path not in foreign]):
                return
        for path in set(sent["paths"]) - paths:
            self.held.release(path)
        sent.update(stamp=None if blocked else part.stamp, paths=sorted(paths))

    def _send_files(self, part: Part, files: list[File]) -> bool:
        """False if the part has stopped being public meanwhile."""
        if files:
            self.held.announce([file.path for file in files])
        if len(files) > 1:
            self.lanes.widen()
        waiting = iter(files)
        while some := list(islice(waiting, len(self.lanes.open))):
            now = timezone.now()
            self.lanes.run(
                [
                    partial(self.held.send, path, self.site.dated(content, now), digest_of(content))
                    for path, content in some
                ]
            )
            if not self._goes_on(part):
                return False
        return self._goes_on(part)

    def _goes_on(self, part: Part) -> bool:
        if part.urgency != Urgency.NOW and time.monotonic() - self.turn_began > _TURN_SECONDS:
            self._interrupt()
        return part.key in self.parts

    def _interrupt(self) -> None:
        """What must leave the web does not wait for the end of a long round, either."""
        self._send_urgent_parts()
        self._remove_old_files()
        if time.monotonic() - self.list_written > _LIST_SECONDS:
            self.held.write_list()
            self.list_written = time.monotonic()

    def _remove_old_files(self) -> None:
        unwanted = self.held.loose.keys() - self._wanted()
        # A part that was never rendered may yet want a file that an earlier computer has left.
        if not self.parts.keys() <= self.held.parts.keys():
            unwanted &= self.held.released
        self.held.remove(sorted(unwanted))

    def _wanted(self) -> set[str]:
        return {path for sent in self.held.parts.values() for path in sent["paths"]}


def front_page_remark() -> Text:
    return _(
        "The folder has an index.html of its own, which is left alone. So the club’s front page is missing."
        " Choose an empty folder to get it."
    )
