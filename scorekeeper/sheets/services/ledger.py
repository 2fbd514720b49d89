"""The one way in which a sheet is written: an entry and the new totals, in one transaction."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from operator import attrgetter

from django.db import transaction

from scorekeeper.audit.journal import Journal, journal, stamp_if_open_as_read
from scorekeeper.audit.models import written_by
from scorekeeper.clubs.lookups import row_by
from scorekeeper.clubs.models import Member
from scorekeeper.engines.results import Result
from scorekeeper.sheets.models import Acceptance, Entry, EntryKind, Seat, Sheet
from scorekeeper.sheets.queries.changes import Change
from scorekeeper.sheets.queries.event_tables import event_table_of
from scorekeeper.sheets.signals import sheet_finished

SEAT_TOTALS = ["total", "won", "lost", "won_sheet", "contracts"]
SHEET_RESULT = ["deals_played", "length", "finished", "from_paper", "checking"]
_WRITTEN = ["contents", "version", "confirmed", "acceptance", *SHEET_RESULT]


@contextmanager
def sheet_locked(sheet: Sheet, actor: Member | None) -> Iterator[Journal | None]:
    """Holds the sheet, freshly read, against other writers. Only a sheet of an event has a journal."""
    if sheet.event:
        with journal(sheet.event, actor, results_only=True) as log:
            reload(sheet)
            yield log
    else:
        with transaction.atomic():
            reload(sheet)
            yield None


@contextmanager
def locked_as_just_read(sheet: Sheet, actor: Member | None) -> Iterator[None]:
    """For a sheet that this request has read, outside any step. It is read again only if it has changed.

    All tables of an event wait for this one lock. A seat changes by an entry, which counts up the version,
    or by a step, which gives the event's stamp a new head.
    """
    event = sheet.event if sheet.event_id and sheet.seat_list else None
    with transaction.atomic():
        is_current = event and stamp_if_open_as_read(event) and _is_as_stored(sheet)
        with nullcontext() if is_current else sheet_locked(sheet, actor):
            yield


def _is_as_stored(sheet: Sheet) -> bool:
    stored = row_by(Sheet, id=sheet.pk)
    columns = attrgetter(*(field.attname for field in Sheet._meta.concrete_fields))
    return stored is not None and columns(stored) == columns(sheet)


def reload(sheet: Sheet) -> None:
    # The journal has just read the event.
    event = sheet.event
    sheet.refresh_from_db(from_queryset=Sheet.objects.select_for_update())
    sheet.event = event
    vars(sheet).pop("seat_list", None)


def append(
    sheet: Sheet,
    kind: EntryKind,
    change: Change,
    *,
    actor: Member | None,
    log: Journal | None = None,
    deal_number: int | None = None,
    request_key: str = "",
    device: str = "",
) -> Entry:
    """Store a change if the list still scores with it. The caller holds the lock."""
    contents = change.applied_to(sheet.contents)
    result = sheet.result_with(contents)
    sheet.contents = contents
    sheet.version += 1
    sheet.confirmed = False
    sheet.acceptance = Acceptance.AWAITED if _needs_accepting(sheet, result) else Acceptance.NOT_ASKED
    store_result(sheet, result)
    entry = Entry.objects.create(
        sheet=sheet,
        sequence=sheet.version,
        kind=kind,
        deal_number=deal_number,
        change=change.as_json(),
        request_key=request_key,
        device=device,
        **written_by(actor),
    )
    if log:
        log.changes.append({"sheet": sheet.pk, "change": entry.change, "deal": deal_number})
    return entry


def _needs_accepting(sheet: Sheet, result: Result) -> bool:
    """Totals from paper have been through the desk's hands already."""
    event_table = event_table_of(sheet) if result.finished and result.rows else None
    return bool(event_table and event_table.desk_accepts)


def rescore(sheet: Sheet) -> None:
    """After its seats or rules have changed."""
    reload(sheet)
    store_result(sheet, sheet.result)


def take_result(sheet: Sheet, seats: list[Seat], result: Result) -> None:
    """Copy a result into the rows, without saving them."""
    sheet.deals_played = len(result.rows)
    sheet.length = result.length
    sheet.finished = result.finished
    sheet.from_paper = result.from_paper
    sheet.checking = result.check
    # A list that was closed before its first deal has no winner.
    winners = result.winners if sheet.has_results else []
    for seat, tally in zip(seats, result.tallies, strict=True):
        seat.total, seat.won, seat.lost = tally.total, tally.won, tally.lost
        seat.won_sheet = seat.number in winners
        seat.contracts = result.contracts_of(seat.number)


def store_result(sheet: Sheet, result: Result) -> None:
    if result.finished and not sheet.finished:
        transaction.on_commit(lambda: sheet_finished.send(Sheet, sheet=sheet), robust=True)
    before = [_totals(seat) for seat in sheet.seat_list]
    take_result(sheet, sheet.seat_list, result)
    sheet.save(update_fields=_WRITTEN)
    for seat, old in zip(sheet.seat_list, before, strict=True):
        if (new := _totals(seat)) != old:
            Seat.objects.filter(pk=seat.pk).update(**new)


def _totals(seat: Seat) -> dict[str, object]:
    return {name: getattr(seat, name) for name in SEAT_TOTALS}
