"""Another Scorekeeper, which gets each public event, season and league as a read-only copy."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from uuid import UUID

from django.db.models import Q
from django.utils import formats, timezone

from scorekeeper.engines.phrases import Text, joined
from scorekeeper.engines.phrases import gettext as _
from tournaments.copies.models import Copied
from tournaments.copies.queries import digest, uuid_of
from tournaments.copies.services.lineage import has_had, revision_note
from tournaments.copies.services.writing import parcel_of, stamp_of
from tournaments.events.models import Tournament
from tournaments.leagues.models import League
from tournaments.publishing.models import Destination
from tournaments.publishing.services.kinds.base import Round, SendingFault
from tournaments.publishing.services.kinds.far_server import FarCopy, FarServer, check_address
from tournaments.publishing.services.kinds.storage import Refused
from tournaments.seasons.models import Season

_MOST_NAMED = 5


class Scorekeeper:
    def check_url(self, url: str) -> None:
        check_address(url)

    def test(self, round_: Round) -> None:
        with FarServer(round_.destination.url, round_.secret, round_.alive) as server:
            server.copies()

    def send(self, round_: Round) -> None:
        with FarServer(round_.destination.url, round_.secret, round_.alive) as server:
            _Sending(round_, server).run()


def _wanted(destination: Destination) -> list[Copied]:
    """The latest event first. A season brings its evenings, and a league its matches.

    A ranking list stays at home: it rests on other clubs' pass numbers, which no copy has.
    """
    leagues = League.objects.filter(club=destination.club, public=True).order_by("pk")
    seasons = Season.objects.filter(club=destination.club, public=True).order_by("pk")
    events = Tournament.objects.filter(club=destination.club, public=True).defer("plan")
    if (slugs := destination.slugs) is not None:
        seasons = seasons.filter(slug__in=slugs)
        leagues = leagues.filter(slug__in=slugs)
        events = events.filter(
            Q(slug__in=slugs) | Q(evening__season__in=seasons) | Q(match__day__league__in=leagues)
        )
    return [*events.order_by("-date", "-pk"), *seasons.filter(hand_ins=None), *leagues]


class _Sending:
    """What one copy is refused for does not hold up the others."""

    def __init__(self, round_: Round, server: FarServer) -> None:
        self.round, self.server = round_, server
        self.destination, self.club = round_.destination, round_.destination.club
        self.there = server.copies()
        # By uuid: the stamp of what was last sent, and its revision.
        self.sent: dict[str, list[str]] = round_.memory.setdefault("sent", {})
        self.newer: list[tuple[str, datetime]] = []
        self.refusals: list[SendingFault] = []

    def run(self) -> None:
        wanted = {uuid_of(each): each for each in _wanted(self.destination)}
        for copy in self._unwanted(wanted):
            with self._noting_refusal(copy.name):
                self._withdraw(copy)
        for uuid, original in wanted.items():
            self.round.alive()
            with self._noting_refusal(original.name):
                self._bring_up_to_date(uuid, original)
        self._note_addresses(wanted)
        self._note_ranking_lists()
        self._note_private_matches(wanted)
        if self.newer:
            raise _newer_copies(self.newer)
        if self.refusals:
            raise self.refusals[0]

    def _unwanted(self, wanted: dict[UUID, Copied]) -> list[FarCopy]:
        """Of this club's own. What another laptop has sent is left alone."""
        others = [each for each in self.there.values() if each.path and each.uuid not in wanted]
        if not others:
            return []
        own: list[Copied] = [
            *Tournament.with_deleted.filter(club=self.club).only("uuid", "public", "deleted"),
            *Season.with_deleted.filter(club=self.club),
            *League.with_deleted.filter(club=self.club),
        ]
        known = {*map(uuid_of, own), *self.club.lineages.values_list("uuid", flat=True)}
        public = {uuid_of(each) for each in own if each.public and not each.deleted}
        return [
            each
            for each in others
            if each.uuid in known - public
            or (self.destination.is_leaving and has_had(self.club, each.uuid, each.revision))
            or (each.uuid in known and str(each.uuid) in self.sent)
        ]

    def _withdraw(self, copy: FarCopy) -> None:
        if self._may_replace(copy, copy.name):
            revision = digest(["withdrawn", copy.revision])
            revision_note(self.club, copy.uuid, revision, over=copy.revision)
            self.server.put(copy.uuid, {"revision": revision, "replaces": copy.revision, "export": None})
            self.sent.pop(str(copy.uuid), None)

    def _bring_up_to_date(self, uuid: UUID, original: Copied) -> None:
        copy, stamp = self.there.get(uuid), stamp_of(original)
        if copy and self.sent.get(str(uuid)) == [stamp, copy.revision] and self._is_own(copy):
            return
        # If it has just stopped being public, the next round withdraws it.
        if (parcel := parcel_of(original)) is None:
            return
        revision, replaces = parcel.revision, copy.revision if copy else None
        if copy and replaces != revision and not self._may_replace(copy, original.name):
            return
        revision_note(self.club, uuid, revision, over=replaces)
        if replaces != revision:
            if copy and parcel.lists and not self.destination.overrules:
                parcel = parcel.without(self.server.lists_of(uuid))
            self.there[uuid] = self.server.put(
                uuid, {"revision": revision, "replaces": replaces, **parcel.json}
            )
        self.sent[str(uuid)] = [stamp, revision]

    def _is_own(self, copy: FarCopy) -> bool:
        return has_had(self.club, copy.uuid, copy.revision)

    def _may_replace(self, copy: FarCopy, name: str) -> bool:
        if self.destination.overrules or self._is_own(copy):
            return True
        self.newer.append((name, copy.received))
        return False

    @contextmanager
    def _noting_refusal(self, name: str) -> Iterator[None]:
        try:
            yield
        except Refused as refusal:
            text = _("“%(name)s” is refused there: %(why)s", name=name, why=refusal.text)
            self.refusals.append(SendingFault(refusal.code, text))

    def _note_ranking_lists(self) -> None:
        lists, slugs = self.club.seasons.filter(public=True).exclude(hand_ins=None), self.destination.slugs
        if names := [each.name for each in lists if slugs is None or each.slug in slugs]:
            text = _(
                "A ranking list goes only as static pages, so it is not sent: %(names)s", names=joined(names)
            )
            self._remark(text)

    def _note_private_matches(self, wanted: dict[UUID, Copied]) -> None:
        leagues = [each for each in wanted.values() if isinstance(each, League)]
        private = Tournament.objects.filter(match__day__league__in=leagues, public=False)
        if names := list(private.values_list("name", flat=True)[:_MOST_NAMED]):
            text = _(
                "The copy of a league lacks these private matches, so its table differs: %(names)s",
                names=joined(names),
            )
            self._remark(text)

    def _remark(self, text: Text) -> None:
        self.round.remark = joined(filter(None, [self.round.remark, text]), " ")

    def _note_addresses(self, wanted: dict[UUID, Copied]) -> None:
        paths = {
            original.get_absolute_url(): copy.path
            for uuid, original in wanted.items()
            if (copy := self.there.get(uuid)) and copy.path
        }
        moved = {own: far for own, far in paths.items() if own != far}
        destination = self.destination
        address = destination.online_address or f"{destination.url}/"
        if (address, moved) != (destination.online_address, destination.moved_paths):
            row = Destination.objects.filter(uuid=destination.uuid, url=destination.url)
            row.update(online_address=address, moved_paths=moved)
        if moved:
            others = joined(destination.url + far for far in list(moved.values())[:_MOST_NAMED])
            self.round.remark = _(
                "An address was taken there, so the copy has another: %(others)s", others=others
            )


def _newer_copies(newer: list[tuple[str, datetime]]) -> SendingFault:
    named = [
        joined([name, f"({formats.date_format(timezone.localtime(when), 'SHORT_DATETIME_FORMAT')})"], " ")
        for name, when in newer[:_MOST_NAMED]
    ]
    text = _(
        "The server has a revision that this computer has never had, as after a restore or from a second"
        " laptop. It may be newer, so it stays: %(names)s.",
        names=joined([*named, *["…"] * (len(newer) > _MOST_NAMED)]),
    )
    return SendingFault("newer-copy", text)
