"""Writing a tournament out."""

import datetime
import json
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from django.db import connection, models, transaction

from scorekeeper.sheets.models import Entry, Seat
from tournaments.events.models import Entrant, Series, Table, Tournament
from tournaments.transfer.exports import parts
from tournaments.transfer.exports.parts import Part

Json = dict[str, Any]


def tournament_export(tournament: Tournament) -> bytes:
    """Of one moment, also while results come in. It is ASCII, which no shell or mail program mangles."""
    outermost = not connection.in_atomic_block
    with transaction.atomic():
        if outermost and connection.vendor == "postgresql":
            connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        whole = _whole(Tournament.objects.get(pk=tournament.pk))
    return json.dumps(whole).encode() + b"\n"


def _whole(tournament: Tournament) -> Json:
    entrants = list(tournament.entrants.select_related("player"))
    members = defaultdict(list)
    for membership in _rows(parts.MEMBERSHIP, tournament):
        members[membership.team_id].append(_written(parts.MEMBERSHIP, membership))
    steps = list(_rows(parts.STEP, tournament).defer("changes"))
    step_numbers = {step.pk: number for number, step in enumerate(steps, 1)}
    return {
        "format": parts.FORMAT,
        "tournament": _written(parts.TOURNAMENT, tournament),
        "season": _season(tournament),
        "players": [_written(parts.ENTRANT, each) | _written(parts.PLAYER, each.player) for each in entrants],
        "series": [_written(parts.SERIES, series) for series in tournament.series.all()],
        "sheets": _sheets(tournament, entrants),
        "teams": [
            _written(parts.TEAM, team) | {"members": members[team.pk]}
            for team in _rows(parts.TEAM, tournament)
        ],
        **{
            key: [_written(part, row) for row in _rows(part, tournament)] for key, part in parts.LISTS.items()
        },
        **{
            key: next((_written(part, row) for row in _rows(part, tournament)), None)
            for key, part in parts.SINGLES.items()
        },
        "log": [_written(parts.STEP, step) | {"undoes": step_numbers.get(step.undoes_id)} for step in steps],
    }


def _season(tournament: Tournament) -> Json | None:
    if (season := _rows(parts.SEASON, tournament).first()) is None:
        return None
    tables = [_written(parts.SEASON_TABLE, table) for table in season.tables.all()]
    return _written(parts.SEASON, season) | {"tables": tables}


def _rows(part: Part, tournament: Tournament) -> models.QuerySet[Any]:
    rows = part.model._default_manager.filter(**{part.owner: tournament.pk}).order_by("pk")
    return rows.prefetch_related(
        *(name for name in part.fields if part.model._meta.get_field(name).is_relation)
    )


def _written(part: Part, row: models.Model) -> Json:
    return {name: _value(getattr(row, name)) for name in part.fields}


def _value(value: object) -> object:
    match value:
        case Entrant():
            return value.start_number
        case Series():
            return value.number
        case datetime.datetime():
            return value.astimezone(datetime.UTC).isoformat()
        case datetime.date():
            return value.isoformat()
    return value


def _sheets(tournament: Tournament, entrants: Iterable[Entrant]) -> list[Json]:
    start_numbers: dict[int | None, int] = {entrant.player_id: entrant.start_number for entrant in entrants}
    seats, entries = defaultdict(list), defaultdict(list)
    for seat in Seat.objects.filter(sheet__event=tournament.pk).select_related("player"):
        seats[seat.sheet_id].append(seat)
    for entry in Entry.objects.filter(sheet__event=tournament.pk):
        entries[entry.sheet_id].append(_written(parts.ENTRY, entry))
    recordings = {row.sheet_id: _written(parts.RECORDING, row) for row in _rows(parts.RECORDING, tournament)}
    tables = Table.objects.filter(series__tournament=tournament).select_related("series", "sheet")
    sheets = []
    for table in tables.defer("series__draft").order_by("series__number", "number"):
        sheet = table.sheet
        sheet.seat_list = seats[sheet.pk]
        sheets.append(
            {
                "series": table.series.number,
                "table": table.number,
                "record": sheet.record,
                "start_numbers": [start_numbers[seat.player_id] for seat in sheet.seat_list],
                "closes_after": sheet.contents.get("closes_after"),
                **_written(parts.SHEET, sheet),
                "entries": entries[sheet.pk],
                "recording": recordings.get(sheet.pk),
            }
        )
    return sheets
