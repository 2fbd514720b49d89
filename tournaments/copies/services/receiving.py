"""What receiving does. Whether the sender may send for the club is the caller's question."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, count
from typing import Any
from uuid import UUID

import orjson
from django.db import IntegrityError, transaction
from django.utils import timezone

from scorekeeper.audit.journal import Journal, history_changed, journal, stamp_all_events
from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import SLUG_LENGTH, Club, Member
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from tournaments.copies.models import Copied, Copy
from tournaments.copies.services import replacing
from tournaments.copies.services.leagues import LeagueCopy
from tournaments.copies.services.reading import SeasonCopy, TournamentCopy
from tournaments.copies.services.writing import Parcel
from tournaments.events.models import Tournament
from tournaments.leagues.models import League
from tournaments.transfer.services.exports.checks import at, wrong
from tournaments.transfer.services.exports.rows import naming_the_place

# Unpacked. 1,000 players who enter every deal of 8 series come to about 10 MB.
MAX_BYTES = 40_000_000
MAX_COPIES = 5000


class TooLarge(Exception):
    pass


@dataclass(frozen=True)
class Delivery:
    """`replaces` is the revision that the sender has found here. Without a `parcel` it withdraws the copy."""

    uuid: UUID
    revision: str
    replaces: str | None
    parcel: Parcel | None


def _cut_off() -> RuleError:
    return RuleError("damaged", _("What was sent is cut off or damaged. Nothing is changed."))


def unpacked(body: bytes, *, gzipped: bool) -> bytes:
    unpacker = zlib.decompressobj(wbits=zlib.MAX_WBITS | 16)
    if gzipped and len(body) <= MAX_BYTES:
        try:
            body = unpacker.decompress(body, MAX_BYTES + 1)
        except zlib.error:
            raise _cut_off() from None
    if len(body) > MAX_BYTES:
        raise TooLarge
    if gzipped and not unpacker.eof:
        raise _cut_off()
    return body


def parsed(body: bytes) -> Any:
    try:
        return orjson.loads(body)
    except orjson.JSONDecodeError:
        raise _cut_off() from None


def copy_receive(*, club: Club, delivery: Delivery) -> Copy:
    """Whole, or not at all. It is checked and scored first, so that no other writer waits for that."""
    parcel = delivery.parcel
    _copy_to_replace(club, delivery)
    holder, _made = Club.with_in_transit.get_or_create(holds_copies_of=club, defaults={"name": club.name})
    read = _read(holder, delivery.uuid, parcel) if parcel else None
    with _locked(club):
        copy = _copy_to_replace(club, delivery)
        if isinstance(read, TournamentCopy):
            assert parcel
            _place(copy, read.tournament)
            _categories_take(holder, read.categories)
            replacing.tournament_replace(copy, read, parcel.lists)
            if read.tournament.finished:
                transaction.on_commit(lambda: history_changed.send(Club, club_id=holder.pk), robust=True)
        elif isinstance(read, LeagueCopy):
            _place(copy, read.league)
            replacing.league_replace(copy, read)
            stamp_all_events(holder.pk)
        elif read:
            _place(copy, read.season)
            replacing.season_replace(copy, read)
        else:
            replacing.rows_delete(copy)
        copy.revision, copy.received = delivery.revision, timezone.now()
        copy.save()
        return copy


def copy_remove(*, actor: Member, copy: Copy) -> Step | None:
    """By the club that holds it. Nothing is remembered, so any laptop may send it anew."""
    with journal(actor.club, actor, register_only=True) as log:
        current = actor.club.copies.filter(pk=copy.pk).first()
        if not (current and (shown := current.shown)):
            return None
        replacing.rows_delete(current)
        current.delete()
        return log.step(_("The copy of “%(name)s” is removed.", name=shown.name))


@contextmanager
def _locked(club: Club) -> Iterator[Journal]:
    try:
        with journal(club, None, register_only=True) as log:
            yield log
    except IntegrityError as error:
        text = _("Somebody has just taken this address. Nothing is changed. Try again.")
        raise Conflict("overtaken", text) from error


def _read(holder: Club, uuid: UUID, parcel: Parcel) -> TournamentCopy | SeasonCopy | LeagueCopy:
    with naming_the_place(), at("export"):
        if parcel.kind == "season":
            return SeasonCopy(holder, parcel.export)
        if parcel.kind == "league":
            league = LeagueCopy(holder, parcel.export)
            if league.league.uuid != uuid:
                with at("league", "uuid"):
                    raise wrong(str(league.league.uuid))
            return league
        read = TournamentCopy(holder, parcel.export, parcel.club)
        if read.tournament.uuid != uuid:
            with at("tournament", "uuid"):
                raise wrong(str(read.tournament.uuid))
        return read


def _copy_to_replace(club: Club, delivery: Delivery) -> Copy:
    """Unsaved, if it is the first."""
    copy = club.copies.filter(uuid=delivery.uuid).first()
    if (copy and copy.revision) != delivery.replaces:
        text = _("Another revision is here than the one that this replaces. Nothing is changed.")
        raise Conflict("other-revision", text, "replaces")
    if copy is None and club.copies.count() >= MAX_COPIES:
        raise Conflict("too-many", _("A club can hold %(limit)s copies.", limit=MAX_COPIES))
    if delivery.parcel and not (copy and copy.shown):
        _refuse_if_here_already(club, delivery.uuid)
    return copy or Copy(club=club, uuid=delivery.uuid)


def _refuse_if_here_already(club: Club, uuid: UUID) -> None:
    if Tournament.objects.filter(club=club, uuid=uuid).exists():
        text = _("This tournament has its home on the server, and a copy never replaces the original.")
        raise Conflict("at-home", text)
    if League.objects.filter(club=club, uuid=uuid).exists():
        text = _("This league has its home on the server, and a copy never replaces the original.")
        raise Conflict("at-home", text)
    if Copy.objects.filter(uuid=uuid).exclude(club=club).exclude(tournament=None).exists():
        text = _("This tournament is on the server under another club. Use that club's token.")
        raise Conflict("another-club", text)


def _place(copy: Copy, new: Copied) -> None:
    """It keeps the address that it first got: its own, or if that was taken one with the club's before it."""
    if shown := copy.shown:
        if type(shown) is not type(new):
            with at("kind"):
                raise wrong(new._meta.model_name)
        new.slug = shown.slug
        return
    stem = f"{copy.club.slug[:20]}-{new.slug}"[: SLUG_LENGTH - 5]
    wishes = chain([new.slug, stem], (f"{stem}-{number}" for number in count(2)))
    new.slug = next(slug for slug in wishes if not type(new).objects.filter(slug=slug).exists())


def _categories_take(holder: Club, categories: list[str]) -> None:
    """They give the order of the rankings, in all its copies."""
    if holder.categories != categories:
        Club.with_in_transit.filter(pk=holder.pk).update(categories=categories)
        stamp_all_events(holder.pk)
