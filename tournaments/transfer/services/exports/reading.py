"""Reading an export in: whole, or not at all."""

from collections.abc import Iterable
from typing import Any
from uuid import uuid4

from django.db.models import Model

from scorekeeper.audit.journal import Journal, journal, stamp_all_events
from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.base.names import name_key
from scorekeeper.clubs.models import Club, Member, Player
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import Fields
from scorekeeper.engines.phrases import Text, joined
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.rotation import MAX_DEALS
from scorekeeper.engines.skat.format_1 import with_forfeits_marked
from scorekeeper.people.services import players_take_in
from scorekeeper.sheets.models import LateDeal, Sheet
from scorekeeper.sheets.services.late import MOST_KEPT
from tournaments.events.models import MAX_SERIES, Entrant, Membership, Series, Team, Tournament
from tournaments.seasons.models import Season, SeasonTable
from tournaments.transfer.queries.reading.results import MAX_TABLE
from tournaments.transfer.services.building import BuiltTable, table_build, tables_store
from tournaments.transfer.services.exports import parts
from tournaments.transfer.services.exports.checks import at, check_storable, fault, wrong
from tournaments.transfer.services.exports.parsing import parse
from tournaments.transfer.services.exports.rows import (
    SEASON_KEYS,
    SHEET_KEYS,
    RowReader,
    check_game,
    contents_of,
    fields_of,
    items_of,
    keeping_times,
    naming_the_place,
)
from tournaments.transfer.services.exports.seasons import season_rejoin
from tournaments.transfer.services.exports.upgrading import format_1_upgrade
from tournaments.transfer.services.lists.results import MAX_PAST_ENTRANTS

_KEYS = ["format", "organisation", "tournament", "season", "players", "series", "sheets", "teams", "log"]
_KEYS += [*parts.LISTS, *parts.SINGLES]
_TABLE_KEYS = ["series", "table", "start_numbers", "late_deals", *SHEET_KEYS]


def tournament_import(
    *, club: Club, actor: Member | None, data: bytes, slug: str = ""
) -> tuple[Step, Tournament]:
    """`slug` is another address than the file's."""
    whole = parse(data)
    with journal(club, actor, register_only=True) as log:
        with naming_the_place():
            reader = _IntoTheClub(log, club, whole, slug)
            tournament, season = reader.read(), reader.season()
        text: Text = _("“%(name)s” is imported.", name=tournament.name)
        if season:
            text = joined([text, season_rejoin(actor, tournament, *season)], " ")
        # Players may have gained details. Last, since the club's deals wait from here on.
        stamp_all_events(club.pk)
        return log.step(text), tournament


class TournamentReader(RowReader):
    def __init__(self, club: Club, whole: dict[str, Any]) -> None:
        check_storable(whole)
        whole = with_forfeits_marked(whole) if whole["format"] == 1 else whole
        super().__init__(fields_of(whole, _KEYS), club=club)
        self.names: dict[int, str] = {}

    def read(self) -> Tournament:
        self.tournament = self._tournament()
        self.owners |= {"tournament": self.tournament, "event": self.tournament}
        self._players()
        self._series()
        self._sheets()
        self._teams()
        for key, part in parts.LISTS.items():
            self._store(part.model, self._rows(key, part))
        for key, part in parts.SINGLES.items():
            if row := self._single(key, part):
                self._store_one(row)
        self._log()
        if self.whole.values["format"] == 1:
            format_1_upgrade(self.tournament)
        return self.tournament

    def season(self) -> tuple[Season, list[SeasonTable]] | None:
        if "season" not in self.whole:
            return None
        with at("season"):
            return self._season(fields_of(self.whole.values["season"], SEASON_KEYS))

    def _store_one(self, row: Model) -> None:
        row.save()

    def _store(self, model: type[Model], rows: Iterable[Model]) -> None:
        model._default_manager.bulk_create(rows)

    def _tournament(self) -> Tournament:
        raw = self.whole.required("tournament")
        with at("tournament"):
            tournament: Tournament = self._row(parts.TOURNAMENT, fields_of(raw, parts.TOURNAMENT.fields))
            check_game(tournament)
        self._place(tournament)
        self._store_one(tournament)
        return tournament

    def _place(self, tournament: Tournament) -> None:
        """Give it its address here."""
        raise NotImplementedError

    def _players(self) -> None:
        entrants, players = self.numbered[Entrant], {}
        for place, item in items_of(self.whole, "players", [*parts.ENTRANT.fields, *parts.PLAYER.fields]):
            with at(*place):
                if len(entrants) == MAX_PAST_ENTRANTS:
                    raise fault(_("A tournament can have %(limit)s players.", limit=MAX_PAST_ENTRANTS))
                entrant = self._row(parts.ENTRANT, item)
                entrants[entrant.start_number] = entrant
                players[entrant.start_number] = self._row(parts.PLAYER, item)
        self.names = {number: player.name for number, player in players.items()}
        for entrant, player in zip(entrants.values(), self._stored(list(players.values())), strict=True):
            entrant.player = player
        self._store(Entrant, entrants.values())

    def _stored(self, players: list[Player]) -> list[Player]:
        """The record of each of the file's players."""
        raise NotImplementedError

    def _series(self) -> None:
        all_series = self.numbered[Series]
        for place, item in items_of(self.whole, "series", parts.SERIES.fields):
            with at(*place):
                series = self._row(parts.SERIES, item)
                item.number("number", len(all_series) + 1, min(len(all_series) + 1, MAX_SERIES))
                check_game(series)
                all_series[series.number] = series
        if not all_series:
            raise self.whole.missing("series")
        self._store(Series, all_series.values())

    def _sheets(self) -> None:
        built, late_deals = [], []
        for place, item in items_of(self.whole, "sheets", _TABLE_KEYS):
            with at(*place):
                built.append(self._table(item))
                late_deals += self._late_deals(item, built[-1].sheet)
        entries = [entry for each in built for entry in each.entries]
        with keeping_times([each.sheet for each in built]), keeping_times(entries):
            tables_store(built)
        LateDeal.objects.bulk_create(late_deals)

    def _table(self, item: Fields) -> BuiltTable:
        with at("series"):
            series = self._find(Series, item.values.get("series"))
            if not series.seating:
                raise wrong(series.number)
        number = item.number("table", 1, MAX_TABLE + MAX_PAST_ENTRANTS)
        self._once("table", series.number, number)
        contents = contents_of(item)
        record: Any = item.values["record"]
        numbers = item.items("start_numbers")
        with at("start_numbers"):
            entrants = [self._find(Entrant, each) for each in numbers]
            for each in numbers:
                self._once("seat", series.number, each)
            if [self.names[each.start_number] for each in entrants] != record["players"]:
                raise fault(_("These are not the players of the record."))
        if record["game"] != series.game or (record.get("rules") or {}) != series.rules:
            raise RuleError("damaged", _("The game or its rules differ from those of the series."), "record")
        with at("closes_after"):
            built = table_build(series, number, [each.player for each in entrants], contents)
        built.entries, built.recording = self._history(item, built.sheet)
        return built

    def _late_deals(self, table: Fields, sheet: Sheet) -> list[LateDeal]:
        """They are scored when the desk looks at them, as the list may have changed since they came."""
        deals: list[LateDeal] = []
        for place, item in items_of(table, "late_deals", parts.LATE_DEAL.fields, MOST_KEPT):
            with at(*place):
                item.number("number", 1, MAX_DEALS + 1)
                deals.append(self._row(parts.LATE_DEAL, item))
            deals[-1].sheet_key = sheet.key
        return deals

    def _teams(self) -> None:
        teams, memberships = [], []
        for place, item in items_of(self.whole, "teams", [*parts.TEAM.fields, "members"]):
            with at(*place):
                teams.append(team := self._row(parts.TEAM, item))
                for inner, member in items_of(item, "members", parts.MEMBERSHIP.fields):
                    with at(*inner):
                        memberships.append(membership := self._row(parts.MEMBERSHIP, member))
                    membership.team = team
        self._store(Team, teams)
        self._store(Membership, memberships)


class _IntoTheClub(TournamentReader):
    def __init__(self, log: Journal, club: Club, whole: dict[str, Any], slug: str) -> None:
        super().__init__(club, whole)
        self.journal, self.club, self.slug = log, club, slug

    def _place(self, tournament: Tournament) -> None:
        tournament.slug = self.slug or tournament.slug
        if Tournament.objects.filter(slug=tournament.slug).exists():
            text = _(
                "A tournament has the address “%(slug)s” already. To import a copy, give it another.",
                slug=tournament.slug,
            )
            raise Conflict("slug-taken", text, "slug")
        if Tournament.with_deleted.filter(club=self.club, uuid=tournament.uuid).exists():
            # A copy beside its original is another event.
            tournament.uuid = uuid4()

    def _stored(self, players: list[Player]) -> list[Player]:
        organisation = self.whole.values.get("organisation", self.club.name)
        if not isinstance(organisation, str):
            with at("organisation"):
                raise wrong(organisation)
        return players_take_in(self.journal, players, by_name=is_own_file(self.club, organisation))


def is_own_file(club: Club, organisation: str) -> bool:
    """A name alone never joins people of two organisations."""
    return name_key(organisation) == name_key(club.name)
