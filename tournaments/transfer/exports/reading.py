"""Reading an export in: whole, or not at all."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from django.db import connection, models

from scorekeeper.audit.journal import journal
from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Club, Member, Player
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import Fields, read_choice
from scorekeeper.engines.games import GAMES
from scorekeeper.engines.phrases import Text, joined
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.records import score_record
from scorekeeper.engines.rotation import MAX_DEALS
from scorekeeper.engines.skat.format_1 import with_forfeits_marked
from scorekeeper.sheets.changes import Change
from tournaments.events.models import MAX_SERIES, Entrant, Membership, Series, Team, Tournament
from tournaments.events.services.players import details_filled
from tournaments.seasons.models import MAX_TABLES, Season, SeasonTable
from tournaments.transfer.building import BuiltTable, table_build, tables_store
from tournaments.transfer.exports import parts
from tournaments.transfer.exports.checks import at, check_storable, fault, read_value, wrong
from tournaments.transfer.exports.parsing import parse
from tournaments.transfer.exports.parts import Part
from tournaments.transfer.exports.seasons import season_rejoin
from tournaments.transfer.exports.upgrading import format_1_upgrade
from tournaments.transfer.lists.results import MAX_PAST_ENTRANTS
from tournaments.transfer.matching import match_people
from tournaments.transfer.reading.people import Person
from tournaments.transfer.reading.results import MAX_TABLE

_KEYS = ["format", "tournament", "season", "players", "series", "sheets", "teams", "log"]
_KEYS += [*parts.LISTS, *parts.SINGLES]
_SHEET_KEYS = [
    "series",
    "table",
    "record",
    "start_numbers",
    "closes_after",
    "entries",
    "recording",
    *parts.SHEET.fields,
]


def tournament_import(
    *, club: Club, actor: Member | None, data: bytes, slug: str = ""
) -> tuple[Step, Tournament]:
    """`slug` is another address than the file's."""
    whole = parse(data)
    with journal(club, actor) as log:
        try:
            check_storable(whole)
            if whole["format"] == 1:
                whole = with_forfeits_marked(whole)
            reader = _Reader(club, _fields(whole, _KEYS), slug)
            tournament, season = reader.read(), reader.season()
        except RuleError as error:
            if error.code == "slug-taken":
                raise
            raise RuleError(error.code, _placed(error), error.field, error.deal) from None
        text: Text = _("“%(name)s” is imported.", name=tournament.name)
        if season:
            text = joined([text, season_rejoin(actor, tournament, *season)], " ")
        return log.step(text), tournament


def _placed(error: RuleError) -> Text:
    if error.deal:
        return _(
            "The file is damaged at %(place)s, deal %(deal)s: %(fault)s",
            place=error.field,
            deal=error.deal,
            fault=error.text,
        )
    return _("The file is damaged at %(place)s: %(fault)s", place=error.field, fault=error.text)


def _fields(raw: object, names: Iterable[str]) -> Fields:
    return Fields(raw, {name: joined([name]) for name in names})


def _each(fields: Fields, key: str, names: Sequence[str]) -> Iterator[tuple[tuple[str, int], Fields]]:
    for number, raw in enumerate(fields.items(key), 1):
        with at(key, number):
            item = _fields(raw, names)
        yield (key, number), item


def _check_game(row: Tournament | Series) -> None:
    GAMES[read_choice(row.game, GAMES, _("Game"), "game")].read_rules(row.rules)


@contextmanager
def _keeping_times(rows: Sequence[Any]) -> Iterator[None]:
    """Django gives each new row the present time. These get their own back."""
    times = [connection.ops.adapt_datetimefield_value(row.created) for row in rows]
    yield
    if rows:
        update = f"UPDATE {connection.ops.quote_name(rows[0]._meta.db_table)} SET created = %s WHERE id = %s"
        with connection.cursor() as cursor:
            cursor.executemany(update, [(time, row.pk) for time, row in zip(times, rows, strict=True)])


class _Reader:
    def __init__(self, club: Club, whole: Fields, slug: str) -> None:
        self.club = club
        self.whole = whole
        self.slug = slug
        self.numbered: dict[object, dict[int, Any]] = {Entrant: {}, Series: {}}
        self.names: dict[int, str] = {}
        self.seen: set[object] = set()

    def read(self) -> Tournament:
        self.tournament = self._tournament()
        self._players()
        self._series()
        self._sheets()
        self._teams()
        for key, part in parts.LISTS.items():
            rows = []
            for place, item in _each(self.whole, key, part.fields):
                with at(*place):
                    rows.append(self._row(part, item))
            part.model._default_manager.bulk_create(rows)
        for key, part in parts.SINGLES.items():
            if key in self.whole:
                with at(key):
                    self._row(part, _fields(self.whole.values[key], part.fields)).save()
        self._log()
        if self.whole.values["format"] == 1:
            format_1_upgrade(self.tournament)
        return self.tournament

    def season(self) -> tuple[Season, list[SeasonTable]] | None:
        """Unsaved, since the club may have it already."""
        if "season" not in self.whole:
            return None
        with at("season"):
            item = _fields(self.whole.values["season"], [*parts.SEASON.fields, "tables"])
            tables: list[SeasonTable] = []
            for place, table in _each(item, "tables", parts.SEASON_TABLE.fields):
                with at(*place):
                    if len(tables) == MAX_TABLES:
                        raise fault(_("A season can have %(limit)s rankings.", limit=MAX_TABLES))
                    tables.append(self._row(parts.SEASON_TABLE, table))
            return self._row(parts.SEASON, item), tables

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
        if any(field.name == "tournament" for field in part.model._meta.concrete_fields):
            values["tournament"] = self.tournament
        return part.model(**values)

    def _find(self, model: object, number: object) -> Any:
        if type(number) is not int or number not in self.numbered[model]:
            raise wrong(number)
        return self.numbered[model][number]

    def _once(self, *key: object) -> None:
        if key in self.seen:
            raise fault(_("This is in the file twice."))
        self.seen.add(key)

    def _tournament(self) -> Tournament:
        raw = self.whole.required("tournament")
        with at("tournament"):
            tournament: Tournament = self._row(parts.TOURNAMENT, _fields(raw, parts.TOURNAMENT.fields))
            _check_game(tournament)
        tournament.club, tournament.slug = self.club, self.slug or tournament.slug
        if Tournament.objects.filter(slug=tournament.slug).exists():
            text = _(
                "A tournament has the address “%(slug)s” already. To import a copy, give it another.",
                slug=tournament.slug,
            )
            raise Conflict("slug-taken", text, "slug")
        tournament.save()
        return tournament

    def _players(self) -> None:
        """Whoever is plainly one of the club's players is that player. In doubt they are new."""
        entrants, players = self.numbered[Entrant], {}
        for place, item in _each(self.whole, "players", [*parts.ENTRANT.fields, *parts.PLAYER.fields]):
            with at(*place):
                if len(entrants) == MAX_PAST_ENTRANTS:
                    raise fault(_("A tournament can have %(limit)s players.", limit=MAX_PAST_ENTRANTS))
                entrant = self._row(parts.ENTRANT, item)
                entrants[entrant.start_number] = entrant
                players[entrant.start_number] = self._row(parts.PLAYER, item)
        self.names = {number: player.name for number, player in players.items()}
        people = {number: Person(each.name, each.home_club, each.born) for number, each in players.items()}
        matches = match_people(people, self.club.players.order_by("pk"), {})
        for number, player in players.items():
            player.club = self.club
            known = matches[number].player
            if known and (details := details_filled(known, player)) != details_filled(known, known):
                Player.objects.filter(pk=known.pk).update(**details)
            entrants[number].player = known or player
        Player.objects.bulk_create(each.player for each in entrants.values() if each.player.pk is None)
        Entrant.objects.bulk_create(entrants.values())

    def _series(self) -> None:
        all_series = self.numbered[Series]
        for place, item in _each(self.whole, "series", parts.SERIES.fields):
            with at(*place):
                series = self._row(parts.SERIES, item)
                item.number("number", len(all_series) + 1, min(len(all_series) + 1, MAX_SERIES))
                _check_game(series)
                all_series[series.number] = series
        if not all_series:
            raise self.whole.missing("series")
        Series.objects.bulk_create(all_series.values())

    def _sheets(self) -> None:
        built = []
        for place, item in _each(self.whole, "sheets", _SHEET_KEYS):
            with at(*place):
                built.append(self._table(item))
        entries = [entry for each in built for entry in each.entries]
        with _keeping_times([each.sheet for each in built]), _keeping_times(entries):
            tables_store(built)

    def _table(self, item: Fields) -> BuiltTable:
        with at("series"):
            series = self._find(Series, item.values.get("series"))
            if not series.seating:
                raise wrong(series.number)
        number = item.number("table", 1, MAX_TABLE + MAX_PAST_ENTRANTS)
        self._once("table", series.number, number)
        record: Any = item.required("record")
        with at("record"):
            score_record(record)
        numbers = item.items("start_numbers")
        with at("start_numbers"):
            entrants = [self._find(Entrant, each) for each in numbers]
            for each in numbers:
                self._once("seat", series.number, each)
            if [self.names[each.start_number] for each in entrants] != record["players"]:
                raise fault(_("These are not the players of the record."))
        if record["game"] != series.game or (record.get("rules") or {}) != series.rules:
            raise RuleError("damaged", _("The game or its rules differ from those of the series."), "record")
        contents = _contents(record, item.optional_number("closes_after", 0, MAX_DEALS + 1))
        with at("closes_after"):
            built = table_build(series, number, [each.player for each in entrants], contents)
        given = self._row(parts.SHEET, item)
        for name in parts.SHEET.fields:
            setattr(built.sheet, name, getattr(given, name))
        built.entries = self._entries(item, contents)
        if "recording" in item:
            with at("recording"):
                recording = _fields(item.values["recording"], parts.RECORDING.fields)
                recording.number("number", 1, MAX_DEALS + 1)
                recording.number("dealer", 1, len(entrants))
                built.recording = self._row(parts.RECORDING, recording)
                built.recording.sheet = built.sheet
        return built

    def _entries(self, sheet: Fields, contents: Mapping[str, Any]) -> list[Any]:
        """The history must lead to the record."""
        entries = []
        so_far: dict[str, Any] = {}
        for place, item in _each(sheet, "entries", parts.ENTRY.fields):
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

    def _teams(self) -> None:
        teams, memberships = [], []
        for place, item in _each(self.whole, "teams", [*parts.TEAM.fields, "members"]):
            with at(*place):
                teams.append(team := self._row(parts.TEAM, item))
                for inner, member in _each(item, "members", parts.MEMBERSHIP.fields):
                    with at(*inner):
                        memberships.append(membership := self._row(parts.MEMBERSHIP, member))
                    membership.team = team
        Team.objects.bulk_create(teams)
        Membership.objects.bulk_create(memberships)

    def _log(self) -> None:
        steps: list[Step] = []
        undoing = []
        for place, item in _each(self.whole, "log", [*parts.STEP.fields, "undoes"]):
            with at(*place):
                step = self._row(parts.STEP, item)
                if undone := item.optional_number("undoes", 1, len(steps)):
                    self._once("undone", undone)
                    undoing.append((step, steps[undone - 1]))
            step.club, step.event_id = self.club, self.tournament.pk
            steps.append(step)
        with _keeping_times(steps):
            Step.objects.bulk_create(steps)
        for step, earlier in undoing:
            Step.objects.filter(pk=step.pk).update(undoes=earlier)


def _contents(record: Mapping[str, Any], closes_after: int | None) -> dict[str, Any]:
    """What `Sheet.record_with` made this record from."""
    contents = {**record, "deals": record.get("deals") or None, "closes_after": closes_after}
    outside = ("game", "rules", "players", "closed")
    return {name: value for name, value in contents.items() if name not in outside and value is not None}
