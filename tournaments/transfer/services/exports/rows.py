"""From a file's JSON to rows, for a tournament's export and a club's file alike."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from django.db import connection, models, transaction

from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import HouseRules
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import Fields, read_choice
from scorekeeper.engines.games import GAMES
from scorekeeper.engines.phrases import Text, joined
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.records import score_record
from scorekeeper.engines.rotation import MAX_DEALS
from scorekeeper.recording.models import Recording
from scorekeeper.sheets.models import Entry, Sheet
from scorekeeper.sheets.queries.changes import Change
from tournaments.events.models import Entrant, Series, Tournament
from tournaments.leagues.models import League
from tournaments.seasons.models import MAX_TABLES, Season, SeasonTable
from tournaments.transfer.services.exports import parts
from tournaments.transfer.services.exports.checks import at, fault, read_value, wrong
from tournaments.transfer.services.exports.parts import Part

SHEET_KEYS = ["record", "closes_after", "entries", "recording", *parts.SHEET.fields]
SEASON_KEYS = [*parts.SEASON.fields, "tables"]


@contextmanager
def naming_the_place() -> Iterator[None]:
    """Says in a refusal's text where the file is damaged. A conflict is no damage."""
    try:
        yield
    except Conflict:
        raise
    except RuleError as error:
        raise RuleError(error.code, _placed(error), error.field, error.deal) from None


def _placed(error: RuleError) -> Text:
    if error.deal:
        return _(
            "The file is damaged at %(place)s, deal %(deal)s: %(fault)s",
            place=error.field,
            deal=error.deal,
            fault=error.text,
        )
    return _("The file is damaged at %(place)s: %(fault)s", place=error.field, fault=error.text)


def fields_of(raw: object, names: Iterable[str]) -> Fields:
    return Fields(raw, {name: joined([name]) for name in names})


def items_of(
    fields: Fields, key: str, names: Sequence[str], most: int | None = None
) -> Iterator[tuple[tuple[str, int], Fields]]:
    if most is not None and len(fields.items(key)) > most:
        raise RuleError("too-many", _("There can be %(limit)s of these.", limit=most), key)
    for number, raw in enumerate(fields.items(key), 1):
        with at(key, number):
            item = fields_of(raw, names)
        yield (key, number), item


def check_game(row: Tournament | Series | HouseRules | League) -> None:
    GAMES[read_choice(row.game, GAMES, _("Game"), "game")].read_rules(row.rules)


@contextmanager
def keeping_times(rows: Sequence[Any]) -> Iterator[None]:
    """Django gives each new row the present time. These get their own back."""
    times = [connection.ops.adapt_datetimefield_value(row.created) for row in rows]
    yield
    if rows:
        update = f"UPDATE {connection.ops.quote_name(rows[0]._meta.db_table)} SET created = %s WHERE id = %s"
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.executemany(update, [(time, row.pk) for time, row in zip(times, rows, strict=True)])


class RowReader:
    """A file holds no ids. Each row belongs to the `owners`, and can name only rows of the same file."""

    def __init__(self, whole: Fields, **owners: models.Model) -> None:
        self.whole = whole
        self.owners = owners
        self.numbered: dict[object, dict[int, Any]] = {Entrant: {}, Series: {}}
        self.seen: set[object] = set()

    def _row(self, part: Part, item: Fields) -> Any:
        """A field that is left out has its default, so that older exports stay readable."""
        values: dict[str, object] = {}
        for name in part.fields:
            field = part.model._meta.get_field(name)
            assert isinstance(field, models.Field)
            if name in item:
                with at(name):
                    value = item.values[name]
                    values[name] = (
                        self._find(field.related_model, value)
                        if field.is_relation
                        else read_value(field, value)
                    )
            elif not (
                field.null or field.has_default() or (field.blank and isinstance(field, models.CharField))
            ):
                raise item.missing(name)
        if part.unique:
            self._once(part.model, *(item.values[name] for name in part.unique))
        owners = {field.name for field in part.model._meta.concrete_fields} & self.owners.keys()
        return part.model(**values, **{name: self.owners[name] for name in owners})

    def _find(self, model: object, number: object) -> Any:
        if type(number) is not int or number not in self.numbered[model]:
            raise wrong(number)
        return self.numbered[model][number]

    def _once(self, *key: object) -> None:
        if key in self.seen:
            raise fault(_("This is in the file twice."))
        self.seen.add(key)

    def _rows(self, key: str, part: Part, most: int | None = None) -> list[Any]:
        rows = []
        for place, item in items_of(self.whole, key, part.fields, most):
            with at(*place):
                rows.append(self._row(part, item))
        return rows

    def _single(self, key: str, part: Part) -> Any:
        if key not in self.whole:
            return None
        with at(key):
            return self._row(part, fields_of(self.whole.values[key], part.fields))

    def _season(self, item: Fields) -> tuple[Season, list[SeasonTable]]:
        """Unsaved, since the club may have it already."""
        tables: list[SeasonTable] = []
        reader = RowReader(item)
        for place, table in items_of(item, "tables", parts.SEASON_TABLE.fields):
            with at(*place):
                if len(tables) == MAX_TABLES:
                    raise fault(_("A season can have %(limit)s rankings.", limit=MAX_TABLES))
                tables.append(reader._row(parts.SEASON_TABLE, table))
        return self._row(parts.SEASON, item), tables

    def _history(self, item: Fields, sheet: Sheet) -> tuple[list[Entry], Recording | None]:
        """How a list came to its contents, and the deal that is under way."""
        given = self._row(parts.SHEET, item)
        for name in parts.SHEET.fields:
            setattr(sheet, name, getattr(given, name))
        entries = self._entries(item, sheet.contents)
        if "recording" not in item:
            return entries, None
        with at("recording"):
            recorded = fields_of(item.values["recording"], parts.RECORDING.fields)
            recorded.number("number", 1, MAX_DEALS + 1)
            recorded.number("dealer", 1, len(sheet.seat_list))
            recording = self._row(parts.RECORDING, recorded)
        recording.sheet = sheet
        return entries, recording

    def _entries(self, sheet: Fields, contents: Mapping[str, Any]) -> list[Any]:
        """The history must lead to the record."""
        entries = []
        so_far: dict[str, Any] = {}
        for place, item in items_of(sheet, "entries", parts.ENTRY.fields):
            with at(*place):
                entries.append(entry := self._row(parts.ENTRY, item))
                change = Change(**entry.change)
                if entry.deal_number and not (change.added or change.removed):
                    raise wrong(entry.change)
                try:
                    so_far = change.applied_to(so_far)
                except Conflict:
                    raise fault(_("This does not follow from the entries before it.")) from None
        if so_far != contents:
            raise RuleError("damaged", _("The entries do not lead to the record."), "entries")
        return entries

    def _log(self) -> None:
        steps: list[Step] = []
        undoing = []
        for place, item in items_of(self.whole, "log", [*parts.STEP.fields, "undoes"]):
            with at(*place):
                step = self._row(parts.STEP, item)
                if undone := item.optional_number("undoes", 1, len(steps)):
                    self._once("undone", undone)
                    undoing.append((step, steps[undone - 1]))
            steps.append(step)
        with keeping_times(steps):
            Step.objects.bulk_create(steps)
        for step, earlier in undoing:
            Step.objects.filter(pk=step.pk).update(undoes=earlier)


def contents_of(item: Fields) -> dict[str, Any]:
    """What `Sheet.record_with` made this record from."""
    record: Any = item.required("record")
    with at("record"):
        score_record(record)
    closes_after = item.optional_number("closes_after", 0, MAX_DEALS + 1)
    contents = {**record, "deals": record.get("deals") or None, "closes_after": closes_after}
    outside = ("game", "rules", "players", "closed")
    return {name: value for name, value in contents.items() if name not in outside and value is not None}
