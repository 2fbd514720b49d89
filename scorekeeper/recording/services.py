"""What can be done to the recording of a sheet.

Each step names the `version` that it was made on. Sent again, it does nothing; made on a stale version,
it is refused.
"""

import secrets
from collections.abc import Callable, Collection
from typing import Any

from django.db import transaction

from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Member
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import read_cards, read_number
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.play import Move
from scorekeeper.recording.models import Recording, Way
from scorekeeper.recording.queries.choices import Ways
from scorekeeper.recording.queries.progress import Progress, position_of
from scorekeeper.sheets.models import Sheet, new_key
from scorekeeper.sheets.services.ledger import sheet_locked
from scorekeeper.sheets.services.lists import DealTaken, deal_correct, deal_enter

# The largest whole number that every JSON reader keeps exactly.
_SEED_BITS = 53


def ways_to_record(sheet: Sheet, number: int) -> list[Way]:
    """The most likely first."""
    possible = {
        Way.REOPENED: any(deal.get("moves") for deal in sheet.deals[number - 1 : number]),
        Way.AS_THEY_FALL: sheet.engine.records_as_cards_fall,
    }
    return [way for way in Way if possible.get(way, True)]


def check_recordable(sheet: Sheet, number: int) -> None:
    if sheet.from_paper:
        raise Conflict("from-paper", _("This list has totals from paper. Take those back to enter deals."))
    if not 1 <= number <= sheet.deals_played + 1:
        raise Conflict("no-such-deal", _("The list has no deal %(number)s.", number=number), deal=number)
    if number > sheet.deals_played and sheet.finished:
        raise Conflict("list-over", _("The list ended with deal %(last)s.", last=number - 1), deal=number)


def recording_begin(
    *,
    sheet: Sheet,
    actor: Member | None,
    way: str,
    number: int | None = None,
    dealer: int | None = None,
    start: object = None,
) -> Recording:
    """Of the next deal, or of deal `number` to replace it. A typed deal may bring its whole `start`."""
    with sheet_locked(sheet, actor):
        if Recording.objects.filter(sheet=sheet).exists():
            raise Conflict("being-recorded", _("A deal of this list is being recorded already."))
        number = sheet.deals_played + 1 if number is None else number
        check_recordable(sheet, number)
        if way not in ways_to_record(sheet, number) or (start is not None and way != Way.TYPED):
            raise RuleError("bad-way", _("This deal cannot be recorded in that way."), "way")
        if dealer is not None:
            read_number(dealer, 1, len(sheet.names), _("Dealer"), "dealer")
        standing = sheet.deals[number - 1] if number <= sheet.deals_played else None
        if standing and (way == Way.REOPENED or dealer is None):
            dealer = standing.get("dealer")
        recording = Recording(sheet=sheet, number=number, replaces=standing)
        recording.dealer = position_of(sheet, number, dealer).dealer
        if way == Way.REOPENED:
            _reopen(sheet, recording)
        elif way == Way.SHUFFLED:
            recording.given = {"start": {"seed": secrets.randbits(_SEED_BITS)}}
        elif start is not None:
            recording.given = {"start": start}
        else:
            recording.typed = way == Way.TYPED
        # Refuses a start that cannot be.
        Progress(sheet, recording)
        recording.save()
        return recording


def _reopen(sheet: Sheet, recording: Recording) -> None:
    """What the record added to the cards, such as a bock, stays. Typed hands can be undone like any move."""
    deal: dict[str, Any] = sheet.deals[recording.number - 1]
    recording.given, recording.moves = deal, deal["moves"]
    progress = Progress(sheet, recording)
    typing = progress.dealing.moves_for(deal.get("start") or {})
    remade = {"moves", "dealer", *progress.play.outcome(), *(["start"] if typing else [])}
    recording.given = {name: value for name, value in deal.items() if name not in remade}
    recording.typed, recording.moves = bool(typing), [*typing, *deal["moves"]]


def recording_of(sheet: Sheet, *, lock: bool = False) -> Recording:
    recordings = Recording.objects.select_for_update() if lock else Recording.objects
    recording = recordings.filter(sheet=sheet).first()
    if recording is None:
        raise Conflict("no-recording", _("No deal of this list is being recorded."))
    return recording


def check_version(recording: Recording, version: str) -> None:
    if version != recording.version:
        text = _("The recording had moved on meanwhile, so that was not counted. See how it stands now.")
        raise Conflict("recording-changed", text, "version")


def _step(sheet: Sheet, version: str, request: str, change: Callable[[Progress], None]) -> bool:
    request = f"{version} {request}"
    with transaction.atomic():
        recording = recording_of(sheet, lock=True)
        if request == recording.last_request:
            return False
        check_version(recording, version)
        progress = Progress(sheet, recording)
        change(progress)
        recording.moves, recording.undone = progress.moves, progress.undone
        recording.version, recording.last_request = new_key(), request
        recording.save()
        return True


def move_add(*, sheet: Sheet, version: str, move: Move) -> bool:
    """False if this very request was stored before."""
    return _step(sheet, version, f"add {move}", lambda progress: _add(progress, move))


def _add(progress: Progress, move: Move) -> None:
    """The move takes the place of the first undone one."""
    progress.add(move)
    # A last move is refused if the deal would not score.
    progress.row()
    del progress.undone[:1]


def card_tap(*, sheet: Sheet, version: str, card: str, using: Collection[str] = ()) -> Ways | None:
    """Make the card's move. If it can be played in several ways, give those instead."""
    recording, request = recording_of(sheet), f"card {card}"
    if recording.last_request == f"{version} {request}":
        return None
    check_version(recording, version)
    progress = Progress(sheet, recording)
    read_cards([card], progress.pack, _("Cards"), "card")
    ways = Ways(progress.play, card, using)
    if (move := ways.only_move) is None:
        return ways
    _step(sheet, version, request, lambda progress: _add(progress, move))
    return None


def moves_undo(*, sheet: Sheet, version: str, keep: int | None = None) -> bool:
    """Take back the last move, or all but the first `keep`."""

    def undo(progress: Progress) -> None:
        kept = len(progress.moves) - 1 if keep is None else keep
        if not 0 <= kept < len(progress.moves):
            raise RuleError("nothing-to-undo", _("There is no such move to take back."), "keep")
        progress.undone[:0] = progress.moves[kept:]
        del progress.moves[kept:]
        for name in progress.game.ending_fields:
            progress.recording.given.pop(name, None)

    return _step(sheet, version, f"undo {keep}", undo)


def moves_redo(*, sheet: Sheet, version: str) -> bool:
    """Enter the undone moves again, as far as they are still allowed."""

    def redo(progress: Progress) -> None:
        if not progress.can_redo:
            raise RuleError("nothing-to-redo", _("There is no undone move that fits here."))
        progress.undone = progress.add_while_allowed(progress.undone)
        progress.row()

    return _step(sheet, version, "redo", redo)


def recording_discard(*, sheet: Sheet, version: str) -> None:
    with transaction.atomic():
        recording = recording_of(sheet, lock=True)
        check_version(recording, version)
        recording.delete()


def recording_save(
    *, sheet: Sheet, actor: Member | None, version: str, sheet_version: int | None = None
) -> Step | None:
    """A deal that someone else has entered meanwhile is replaced only if `sheet_version` is current."""
    request_key = f"recording-{version}"
    with sheet_locked(sheet, actor):
        if version.isalnum() and sheet.entries.filter(request_key=request_key).exists():
            return None
        recording = recording_of(sheet, lock=True)
        check_version(recording, version)
        progress = Progress(sheet, recording)
        number, step = progress.number, None
        if progress.play.turn is not None:
            text = _("The deal is not over. %(prompt)s", prompt=progress.play.prompt())
            raise RuleError("unfinished", text, "moves", number)
        if progress.clashes and sheet_version != sheet.version:
            text = _("Somebody has changed deal %(number)s meanwhile.", number=number)
            raise DealTaken("deal-taken", text, deal=number)
        if number > sheet.deals_played:
            deal_enter(sheet=sheet, actor=actor, number=number, deal=progress.deal(), request_key=request_key)
        else:
            step = deal_correct(sheet=sheet, actor=actor, number=number, deal=progress.deal())
        recording.delete()
        return step
