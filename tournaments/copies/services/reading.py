"""Checking and scoring a public export, with nothing stored and nothing locked."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any
from uuid import UUID, uuid5

from django.db.models import Model

from scorekeeper.clubs.models import Club, Player
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import Fields, quoted
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.sheets.models import Entry, EntryKind, Sheet
from scorekeeper.sheets.queries.changes import Change
from tournaments.copies.queries import digest, list_name
from tournaments.copies.services import parts as public
from tournaments.events.models import Tournament
from tournaments.seasons.models import MAX_EVENINGS, Season
from tournaments.transfer.services.building import BuiltTable
from tournaments.transfer.services.exports import parts
from tournaments.transfer.services.exports.checks import at, check_storable, fault, read_value
from tournaments.transfer.services.exports.reading import TournamentReader
from tournaments.transfer.services.exports.rows import RowReader, fields_of, items_of
from tournaments.transfer.services.exports.writing import Json

_TOURNAMENT_KEYS = ["format", "tournament", "players", "series", "sheets", "teams", *public.LISTS]
_TABLE_KEYS = ["series", "table", "start_numbers", "record", "closes_after", *public.SHEET.fields]


def check_format(export: Json) -> None:
    if export.get("format") != parts.FORMAT:
        text = _(
            "This server takes copies of format %(own)s, not %(format)s. Upgrade the older Scorekeeper.",
            own=parts.FORMAT,
            format=quoted(export.get("format")),
        )
        raise RuleError("other-version", text, "format")


class TournamentCopy(TournamentReader):
    """Its `rows` are unsaved. `tables` has those that were sent, by their `list_name`."""

    def __init__(self, holder: Club, export: Json, club: Json) -> None:
        check_format(export)
        super().__init__(holder, export)
        self.holder = holder
        self.rows: dict[type[Model], list[Any]] = defaultdict(list)
        self.tables: dict[str, BuiltTable] = {}
        self._refuse_what_is_private()
        with at("club"):
            check_storable(club)
            self.categories = self._row(public.CLUB, fields_of(club, public.CLUB.fields)).categories
        self.read()

    def _refuse_what_is_private(self) -> None:
        given = fields_of(self.whole.values, _TOURNAMENT_KEYS).required("tournament")
        with at("tournament"):
            fields_of(given, public.TOURNAMENT.fields)
        list(items_of(self.whole, "players", [*public.ENTRANT.fields, *public.PLAYER.fields]))

    def _place(self, tournament: Tournament) -> None:
        """That waits until it is stored."""

    def _store_one(self, row: Model) -> None:
        self.rows[type(row)].append(row)

    def _store(self, model: type[Model], rows: Iterable[Model]) -> None:
        self.rows[model] += rows

    def _stored(self, players: list[Player]) -> list[Player]:
        for number, player in enumerate(players, 1):
            with at("players", number, "uuid"):
                self._once("player", player.uuid)
            # A changed name makes another record. So no copy, however old, changes what another one shows.
            player.uuid = uuid5(player.uuid, digest([getattr(player, each) for each in public.PLAYER.fields]))
        self._store(Player, players)
        return players

    def _sheets(self) -> None:
        for place, item in items_of(self.whole, "sheets", _TABLE_KEYS):
            with at(*place):
                built = self._table(item)
            name = list_name(built.table.series.number, built.table.number)
            # The same in every revision, so that an open page goes on.
            built.sheet.key = digest([self.holder.pk, self.tournament.uuid, name])[:16]
            self.tables[name] = built

    def _history(self, item: Fields, sheet: Sheet) -> tuple[list[Entry], None]:
        """Who entered what stays at home. One entry holds the whole list."""
        given = self._row(public.SHEET, item)
        sheet.confirmed, sheet.acceptance = given.confirmed, given.acceptance
        rest = {name: value for name, value in sheet.contents.items() if name != "deals"}
        change = {"added": sheet.deals} | Change.on({}, **rest).as_json()
        return [Entry(kind=EntryKind.TABLE, change=change)] if sheet.contents else [], None


class SeasonCopy(RowReader):
    """Unsaved. `evenings` are uuids, in the order of play."""

    def __init__(self, holder: Club, export: Json) -> None:
        check_format(export)
        check_storable(export)
        super().__init__(fields_of(export, ["format", "season", "evenings"]), club=holder)
        given = self.whole.required("season")
        self.season: Season
        with at("season"):
            self.season, self.tables = self._season(fields_of(given, [*public.SEASON.fields, "tables"]))
        listed = self.whole.items("evenings")
        with at("evenings"):
            if len(listed) > MAX_EVENINGS:
                raise fault(_("A season can have %(limit)s evenings.", limit=MAX_EVENINGS))
            field: Any = Tournament._meta.get_field("uuid")
            self.evenings = [UUID(str(read_value(field, each))) for each in listed]
