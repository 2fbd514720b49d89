"""Checking a club's file, and storing its many rows in a holding club."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any
from uuid import UUID, uuid4

from django.utils import timezone

from scorekeeper.clubs.models import NAME_LENGTH, Club, Player
from scorekeeper.engines.fields import Fields
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.records import score_record
from scorekeeper.sheets.models import Seat, Sheet
from scorekeeper.sheets.services.ledger import take_result
from tournaments.events.models import Tournament
from tournaments.money import validators
from tournaments.money.models import Treasury
from tournaments.seasons.models import MAX_EVENINGS, Season, SeasonTable
from tournaments.transfer.services.building import BuiltSheet, sheets_store
from tournaments.transfer.services.exports import parts
from tournaments.transfer.services.exports.checks import at, check_storable, check_valid, fault, wrong
from tournaments.transfer.services.exports.parts import Part
from tournaments.transfer.services.exports.reading import TournamentReader
from tournaments.transfer.services.exports.rows import (
    SEASON_KEYS,
    SHEET_KEYS,
    RowReader,
    check_game,
    contents_of,
    fields_of,
    items_of,
    keeping_times,
)
from tournaments.transfer.services.moving import archive
from tournaments.transfer.services.moving.archive import Archive
from tournaments.transfer.services.moving.club_lists import ListedRow, plain
from tournaments.transfer.services.moving.transit import keep_holding, passing_slug

_KEYS = ["format", "club", "treasury", "players", "tournaments", "seasons", "sheets", "log"]


@dataclass(frozen=True)
class ListedSeason:
    """Unsaved. `evenings` are the uuids of its tournaments."""

    season: Season
    tables: list[SeasonTable]
    evenings: list[UUID]


class ClubReader(RowReader):
    """Players, tournaments, casual lists and the log are stored. The rest is few rows, and stays unsaved."""

    def __init__(self, file: Archive, holding: Club, index: dict[str, Any]) -> None:
        check_storable(index)
        super().__init__(fields_of(index, [*_KEYS, *parts.CLUB_LISTS]), club=holding)
        self.file = file
        self.holding = holding
        self.whole.required("club")
        self.settings: Club = self._single("club", parts.CLUB)
        self.treasury: Treasury | None = self._single("treasury", parts.TREASURY)
        self.lists = {key: self._list(key, part) for key, part in parts.CLUB_LISTS.items()}
        self.tournaments: list[Tournament] = self._rows(
            "tournaments", parts.LISTED_TOURNAMENT, archive.MAX_TOURNAMENTS
        )
        self.players: list[Player] = self._rows("players", parts.PLAYER, archive.MAX_PLAYERS)
        self.came_before: set[str] = set()
        self._check_rows()
        self.seasons = self._seasons()

    def store_index(self) -> None:
        Player.objects.bulk_create(self.players, batch_size=1000)
        self._casual_lists()
        self._log()

    def store_tournaments(self, known: Collection[UUID]) -> None:
        players = {player.uuid: player for player in self.players}
        for listed in self.tournaments:
            keep_holding(self.holding)
            path = archive.tournament_path(listed.slug)
            with at(path):
                reader = _HeldTournamentReader(self.holding, self.file.read(path), listed, players)
                if listed.uuid in known:
                    self.came_before |= reader.player_uuids()
                else:
                    reader.read()

    def players_to_bring(self) -> list[Player]:
        """Not those who played only in tournaments that the club has: they may have been erased since."""
        entered = set(self.holding.players.filter(entrants__isnull=False).values_list("pk", flat=True))
        return [each for each in self.players if each.pk in entered or str(each.uuid) not in self.came_before]

    def _list(self, key: str, part: Part) -> list[ListedRow]:
        rows, own_fields = [], replace(plain(part), unique=())
        owner = part.owner.partition("__")[0]
        for place, item in items_of(self.whole, key, part.fields, archive.MAX_LISTED_ROWS):
            with at(*place):
                rows.append(ListedRow(self._row(own_fields, item), item))
                if "game" in part.fields:
                    check_game(rows[-1].row)
                if part.unique:
                    self._once(key, *(str(item.values.get(name)) for name in (owner, *part.unique)))
        return rows

    def _check_rows(self) -> None:
        """What no single field tells."""
        for number, table in enumerate(self.lists["prize_tables"], 1):
            with at("prize_tables", number):
                check_valid(validators.prize_table, vars(table.row))
        if self.treasury:
            with at("treasury", "currency"):
                check_valid(validators.known_currency, self.treasury.currency)
        for number, tournament in enumerate(self.tournaments, 1):
            with at("tournaments", number):
                self._once("uuid", tournament.uuid)
        for number, player in enumerate(self.players, 1):
            with at("players", number):
                self._once("player", player.uuid)
                self._once("pass number", player.pass_number or player.uuid)

    def _seasons(self) -> list[ListedSeason]:
        uuids = {each.slug: each.uuid for each in self.tournaments}
        seasons = []
        keys = [*SEASON_KEYS, *parts.LISTED_SEASON.fields, "evenings"]
        for place, item in items_of(self.whole, "seasons", keys, archive.MAX_SEASONS):
            with at(*place):
                season, tables = self._season(item)
                season.deleted = self._row(parts.LISTED_SEASON, item).deleted
                slugs: Any = item.items("evenings")
                with at("evenings"):
                    if len(slugs) > MAX_EVENINGS:
                        raise fault(_("A season can have %(limit)s evenings.", limit=MAX_EVENINGS))
                    for slug in slugs:
                        if not isinstance(slug, str) or slug not in uuids:
                            raise wrong(slug)
                        self._once("evening", slug)
            seasons.append(ListedSeason(season, tables, [uuids[slug] for slug in slugs]))
        return seasons

    def _casual_lists(self) -> None:
        built = []
        rounds: dict[int, UUID] = defaultdict(uuid4)
        keys = [*SHEET_KEYS, *parts.CASUAL_SHEET.fields, "regular_round"]
        for place, item in items_of(self.whole, "sheets", keys, archive.MAX_CASUAL_LISTS):
            with at(*place):
                sheet = self._casual_sheet(item)
                if number := item.optional_number("regular_round", 1, archive.MAX_CASUAL_LISTS):
                    sheet.regular_round = rounds[number]
                built.append(BuiltSheet(sheet, *self._history(item, sheet)))
        entries = [entry for each in built for entry in each.entries]
        with keeping_times([each.sheet for each in built]), keeping_times(entries):
            sheets_store(built)

    def _casual_sheet(self, item: Fields) -> Sheet:
        contents = contents_of(item)
        record: Any = item.values["record"]
        sheet: Sheet = self._row(parts.CASUAL_SHEET, item)
        sheet.club, sheet.contents = self.holding, contents
        sheet.game, sheet.rules = record["game"], record.get("rules") or {}
        with at("record", "players"):
            if too_long := [name for name in record["players"] if len(name) > NAME_LENGTH]:
                raise wrong(too_long[0])
        sheet.seat_list = [
            Seat(sheet=sheet, number=number, guest=name) for number, name in enumerate(record["players"], 1)
        ]
        with at("closes_after"):
            take_result(sheet, sheet.seat_list, score_record(sheet.record))
        return sheet


class _HeldTournamentReader(TournamentReader):
    """Its players are those of `club.json`, which also tells its season."""

    def __init__(
        self, holding: Club, whole: dict[str, Any], listed: Tournament, players: dict[UUID, Player]
    ) -> None:
        super().__init__(holding, whole)
        self.listed = listed
        self.register = players

    def player_uuids(self) -> set[str]:
        return {str(each.get("uuid")) for each in self.whole.items("players") if isinstance(each, dict)}

    def _place(self, tournament: Tournament) -> None:
        if tournament.uuid != self.listed.uuid:
            with at("tournament", "uuid"):
                raise wrong(tournament.uuid)
        # As a deleted one, it is on no page.
        tournament.slug, tournament.deleted = passing_slug(), timezone.now()

    def _stored(self, players: list[Player]) -> list[Player]:
        for number, player in enumerate(players, 1):
            with at("players", number, "uuid"):
                self._once("player", player.uuid)
                if player.uuid not in self.register:
                    raise wrong(player.uuid)
        return [self.register[player.uuid] for player in players]
