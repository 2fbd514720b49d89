"""Making many tables with their lists at once: scored in memory, then stored in a few queries."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from scorekeeper.clubs.models import Player
from scorekeeper.recording.models import Recording
from scorekeeper.sheets.models import Entry, Seat, Sheet
from tournaments.events.models import Series, Table
from tournaments.events.services.tables import sheet_for


@dataclass
class BuiltSheet:
    sheet: Sheet
    entries: list[Entry] = field(default_factory=list)
    recording: Recording | None = None


@dataclass(kw_only=True)
class BuiltTable(BuiltSheet):
    table: Table


def table_build(
    series: Series, number: int, players: Sequence[Player], contents: dict[str, Any]
) -> BuiltTable:
    sheet = sheet_for(series, players, contents)
    return BuiltTable(sheet, table=Table(series=series, number=number, sheet=sheet))


def tables_store(built: Sequence[BuiltTable]) -> None:
    sheets_store(built)
    Table.objects.bulk_create(each.table for each in built)


def sheets_store(built: Sequence[BuiltSheet]) -> None:
    for each in built:
        each.sheet.version = len(each.entries)
        for sequence, entry in enumerate(each.entries, 1):
            entry.sheet, entry.sequence = each.sheet, sequence
    Sheet.objects.bulk_create(each.sheet for each in built)
    Seat.objects.bulk_create(seat for each in built for seat in each.sheet.seat_list)
    Entry.objects.bulk_create((entry for each in built for entry in each.entries), batch_size=2000)
    Recording.objects.bulk_create(each.recording for each in built if each.recording)
