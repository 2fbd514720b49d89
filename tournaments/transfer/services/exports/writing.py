"""Writing a tournament out."""

import datetime
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from django.db import connection, models

from scorekeeper.audit.models import Step
from scorekeeper.recording.models import Recording
from scorekeeper.sheets.models import Entry, Seat, Sheet, Verdict
from tournaments.events.models import Entrant, Series, Table, Tournament
from tournaments.seasons.models import Season
from tournaments.transfer.services.exports import parts
from tournaments.transfer.services.exports.parts import Part

Json = dict[str, Any]


def tournament_export(tournament: Tournament) -> bytes:
    """Of one moment, also while results come in. It is ASCII, which no shell or mail program mangles."""
    with one_moment():
        return as_bytes(tournament_json(Tournament.objects.get(pk=tournament.pk)))


@contextmanager
def one_moment() -> Iterator[None]:
    """For reading only. Nobody waits for it, as they would for `atomic`, which takes SQLite's write lock."""
    if connection.in_atomic_block:
        yield
        return
    begin = "BEGIN DEFERRED" if connection.vendor == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ"
    with connection.cursor() as cursor:
        cursor.execute(begin)
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def as_bytes(whole: Json) -> bytes:
    return json.dumps(whole).encode() + b"\n"


def tournament_json(tournament: Tournament) -> Json:
    entrants = list(tournament.entrants.select_related("player"))
    members = defaultdict(list)
    for membership in _rows(parts.MEMBERSHIP, tournament):
        members[membership.team_id].append(written(parts.MEMBERSHIP, membership))
    return {
        "format": parts.FORMAT,
        "organisation": tournament.club.name,
        "tournament": written(parts.TOURNAMENT, tournament),
        "season": _season(tournament),
        "players": [written(parts.ENTRANT, each) | written(parts.PLAYER, each.player) for each in entrants],
        "series": [written(parts.SERIES, series) for series in tournament.series.all()],
        "sheets": _tables(tournament, entrants),
        "teams": [
            written(parts.TEAM, team) | {"members": members[team.pk]}
            for team in _rows(parts.TEAM, tournament)
        ],
        **{key: [written(part, row) for row in _rows(part, tournament)] for key, part in parts.LISTS.items()},
        **{
            key: next((written(part, row) for row in _rows(part, tournament)), None)
            for key, part in parts.SINGLES.items()
        },
        "log": log_json(_rows(parts.STEP, tournament)),
    }


def log_json(log: models.QuerySet[Step]) -> list[Json]:
    steps = list(log.order_by("pk").defer("changes"))
    numbers: dict[int | None, int] = {step.pk: number for number, step in enumerate(steps, 1)}
    return [written(parts.STEP, step) | {"undoes": numbers.get(step.undoes_id)} for step in steps]


def _season(tournament: Tournament) -> Json | None:
    season = _rows(parts.SEASON, tournament).first()
    return season and season_json(season)


def season_json(season: Season) -> Json:
    tables = [written(parts.SEASON_TABLE, table) for table in season.tables.all()]
    return written(parts.SEASON, season) | {"tables": tables}


def _rows(part: Part, tournament: Tournament) -> models.QuerySet[Any]:
    rows = part.model._default_manager.filter(**{part.owner: tournament.pk}).order_by("pk")
    return rows.prefetch_related(
        *(name for name in part.fields if part.model._meta.get_field(name).is_relation)
    )


def written(part: Part, row: models.Model) -> Json:
    return {name: _value(getattr(row, name)) for name in part.fields}


def _value(value: object) -> object:
    match value:
        case Entrant():
            return value.start_number
        case Series():
            return value.number
        case UUID():
            return str(value)
        case datetime.datetime():
            return value.astimezone(datetime.UTC).isoformat()
        case datetime.date():
            return value.isoformat()
    return value


def _tables(tournament: Tournament, entrants: Iterable[Entrant]) -> list[Json]:
    start_numbers: dict[int | None, int] = {entrant.player_id: entrant.start_number for entrant in entrants}
    sheets = sheets_json(tournament.sheets.all())
    stored = {sheet.pk: sheet for sheet in sheets}
    late_deals = defaultdict(list)
    for deal in _rows(parts.LATE_DEAL, tournament).filter(verdict=Verdict.WAITING):
        late_deals[deal.sheet_key].append(written(parts.LATE_DEAL, deal))
    tables = Table.objects.filter(series__tournament=tournament).order_by("series__number", "number")
    return [
        {
            "series": series,
            "table": number,
            "start_numbers": [start_numbers[seat.player_id] for seat in stored[sheet_id].seat_list],
            **sheets[stored[sheet_id]],
            "late_deals": late_deals[stored[sheet_id].key],
        }
        for series, number, sheet_id in tables.values_list("series__number", "number", "sheet")
    ]


def sheets_json(sheets: models.QuerySet[Sheet]) -> dict[Sheet, Json]:
    seats, entries = defaultdict(list), defaultdict(list)
    for seat in Seat.objects.filter(sheet__in=sheets).select_related("player"):
        seats[seat.sheet_id].append(seat)
    for entry in Entry.objects.filter(sheet__in=sheets):
        entries[entry.sheet_id].append(written(parts.ENTRY, entry))
    recordings = {row.sheet_id: row for row in Recording.objects.filter(sheet__in=sheets)}
    lists = {}
    for sheet in sheets.order_by("pk"):
        sheet.seat_list = seats[sheet.pk]
        lists[sheet] = {
            "record": sheet.record,
            "closes_after": sheet.contents.get("closes_after"),
            **written(parts.SHEET, sheet),
            "entries": entries[sheet.pk],
            "recording": written(parts.RECORDING, recordings[sheet.pk]) if sheet.pk in recordings else None,
        }
    return lists
