"""The public view of an event, a season or a league, as an export from which the same standings follow."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count
from typing import Any
from uuid import UUID, uuid5

from django.utils.translation import get_language

from scorekeeper.clubs.models import NAME_LENGTH, Player
from scorekeeper.people.queries.categories import categories_of
from scorekeeper.sheets.models import Seat, Sheet
from tournaments.copies.models import Copied
from tournaments.copies.queries import digest, list_name
from tournaments.copies.services import parts as public
from tournaments.copies.services.leagues import league_export
from tournaments.events.models import Bye, Table, Tournament
from tournaments.events.queries.public_texts import BETWEEN_MEMBERS
from tournaments.events.queries.standings import Line, Standings
from tournaments.events.queries.start_list import ShownEntrant
from tournaments.hall.models import Clock
from tournaments.leagues.models import League
from tournaments.leagues.queries.standings import league_stamp
from tournaments.seasons.models import Season
from tournaments.seasons.queries.stand_ins import counting_stand_ins
from tournaments.seasons.queries.standings import guests_of, season_stamp
from tournaments.transfer.services.exports import parts
from tournaments.transfer.services.exports.writing import Json, one_moment, written


@dataclass(frozen=True)
class Parcel:
    """`lists` has a digest of each of the export's sheets. `club` is what rankings take from the club."""

    kind: str
    export: Json
    lists: dict[str, str] = field(default_factory=dict)
    club: Json = field(default_factory=dict)

    @cached_property
    def revision(self) -> str:
        """The same for the same public view, whoever writes it."""
        return digest([self.kind, self.export | {"sheets": self.lists}, self.club])

    @property
    def json(self) -> Json:
        return {"kind": self.kind, "export": self.export, "lists": self.lists, "club": self.club}

    def without(self, held: dict[str, str]) -> "Parcel":
        """Leaves out the sheets that the far side has."""
        if not self.lists:
            return self
        named = zip(self.lists.items(), self.export["sheets"], strict=True)
        lacking = [sheet for (name, own), sheet in named if held.get(name) != own]
        return replace(self, export=self.export | {"sheets": lacking})


def stamp_of(original: Copied) -> str:
    """While it is the same, so is the parcel. Much cheaper than that."""
    if isinstance(original, League):
        return digest([league_stamp(original), get_language()])
    if isinstance(original, Season):
        return digest([season_stamp(original), get_language()])
    return digest([original.stamp, sorted(_public_guests(original)), get_language()])


def parcel_of(original: Copied) -> Parcel | None:
    """Of one moment. None if it is not public then."""
    with one_moment():
        current = type(original).objects.filter(pk=original.pk, public=True).first()
        if isinstance(current, League):
            return Parcel("league", league_export(current))
        if isinstance(current, Season):
            return _season_parcel(current)
        return _TournamentWriter(current).parcel() if current else None


def _season_parcel(season: Season) -> Parcel:
    tables = [written(parts.SEASON_TABLE, table) for table in season.tables.all()]
    evenings = season.tournaments.filter(public=True).values_list("uuid", flat=True)
    export = {
        "format": parts.FORMAT,
        "season": written(public.SEASON, season) | {"tables": tables},
        "evenings": list(map(str, evenings)),
    }
    return Parcel("season", export)


def _public_guests(tournament: Tournament) -> Collection[int]:
    """Only a season's tables tell who is a guest."""
    season = Season.objects.filter(evenings__tournament=tournament, public=True).first()
    return guests_of(season) if season else ()


class _TournamentWriter:
    """Names and texts come from the public `Standings`, so that what is hidden is decided in one place."""

    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self.standings = Standings(tournament)
        self.entrants = self.standings.start_list.entrants
        self.stand_ins = list(counting_stand_ins([tournament], internal=False).select_related("entrant"))
        uuids = dict(Player.objects.filter(entrants__tournament=tournament).values_list("pk", "uuid"))
        # By id.
        self.players = {each.player_id: _player(each, uuids[each.player_id]) for each in self.entrants}

    def parcel(self) -> Parcel:
        tournament, guests = self.tournament, _public_guests(self.tournament)
        sheets, lists = self._sheets()
        byes = Bye.objects.filter(series__tournament=tournament).select_related("series", "entrant")
        clocks = Clock.objects.filter(series__tournament=tournament).select_related("series")
        export = {
            "format": parts.FORMAT,
            "tournament": written(public.TOURNAMENT, tournament),
            "players": self._entrants(),
            "series": [written(public.SERIES, each) for each in tournament.series.defer("draft")],
            "sheets": sheets,
            "teams": self._teams(),
            "byes": [written(public.LISTS["byes"], each) for each in byes.order_by("pk")],
            "adjustments": [
                written(public.LISTS["adjustments"], each) for each in self.standings.adjustments
            ],
            "statuses": [
                {"entrant": each.start_number, "guest": True}
                for each in self.entrants
                if each.player_id in guests
            ],
            "stand_ins": [written(public.LISTS["stand_ins"], each) for each in self.stand_ins],
            "clocks": [written(public.LISTS["clocks"], each) for each in clocks.order_by("series__number")],
        }
        return Parcel("tournament", export, lists, written(public.CLUB, tournament.club))

    def _entrants(self) -> list[Json]:
        ranked = {line.key for line in self.standings.players.lines if line.rank}
        ranked |= {each.entrant_id for each in self.stand_ins}
        year = self.tournament.date.year
        return [
            {
                "start_number": each.start_number,
                "attendance": each.attendance,
                "lot": each.lot,
                "ranked_as": sorted(categories_of(each, year)) if each.pk in ranked else [],
                **self.players[each.player_id],
            }
            for each in self.entrants
        ]

    def _sheets(self) -> tuple[list[Json], dict[str, str]]:
        seated: dict[int, list[Any]] = defaultdict(list)
        for sheet_id, player in Seat.objects.filter(sheet__event=self.tournament).values_list(
            "sheet", "player"
        ):
            seated[sheet_id].append(player)
        by_player = self.standings.start_list.by_player
        tables = Table.objects.filter(series__tournament=self.tournament).select_related("series", "sheet")
        sheets, lists = [], {}
        for table in tables.defer("series__draft").order_by("series__number", "number"):
            players = [self.players[each] for each in seated[table.sheet_id]]
            sheet = _seating_alone(table.sheet, len(players)) if table.series.held_back else table.sheet
            sheet.seat_list = [Seat(guest=each["name"]) for each in players]
            item = {
                "series": table.series.number,
                "table": table.number,
                "start_numbers": [by_player[each].start_number for each in seated[table.sheet_id]],
                "record": sheet.record,
                "closes_after": sheet.contents.get("closes_after"),
                **written(public.SHEET, sheet),
            }
            sheets.append(item)
            lists[list_name(table.series.number, table.number)] = digest([item, players])[:16]
        return sheets, lists

    def _teams(self) -> list[Json]:
        lines = {line.key: line for ranking in self.standings.teams for line in ranking.lines}
        numbers = {each.pk: each.start_number for each in self.entrants}
        teams, taken = [], set[tuple[str, str]]()
        for squad in self.standings.team_results.squads:
            team = squad.team
            name = _unlike(
                self._team_name(lines[team.pk]), [each for kind, each in taken if kind == team.kind]
            )
            taken.add((team.kind, name))
            members = [
                {
                    "entrant": numbers[each.entrant_id],
                    "first_series": each.first_series,
                    "last_series": each.last_series,
                }
                for each in squad.memberships
            ]
            teams.append({"kind": team.kind, "name": name, "lot": team.lot, "members": members})
        return teams

    def _team_name(self, line: Line) -> str:
        """Hidden members go by their stand-ins, which the far side reads as "Anonymous" in any language."""
        names = line.name.split(BETWEEN_MEMBERS)
        for member in line.members:
            if member.player.hidden and member.name in names:
                names[names.index(member.name)] = self.players[member.player_id]["name"]
        return BETWEEN_MEMBERS.join(names)[:NAME_LENGTH]


def _player(entrant: ShownEntrant, own_uuid: UUID) -> Json:
    """The uuid ties a player's evenings together. It does not lead to their record, nor past their hiding."""
    shown = entrant.player
    uuid = uuid5(own_uuid, "hidden" if shown.hidden else "public")
    return {
        "uuid": str(uuid),
        "name": f"#{uuid.int % 10**8:08}" if shown.hidden else shown.name,
        "home_club": shown.home_club,
        "reading": shown.reading,
        "hidden": shown.hidden,
    }


def _seating_alone(sheet: Sheet, seats: int) -> Sheet:
    """Of a series that is held back. Only an imported list may have a size that its game has not."""
    if sheet.contents.get("as_written"):
        contents = {"as_written": True, "totals": [{"total": 0}] * seats}
    else:
        contents = {name: value for name, value in sheet.contents.items() if name == "changes"}
    return Sheet(game=sheet.game, rules=sheet.rules, contents=contents)


def _unlike(name: str, taken: Sequence[str]) -> str:
    """Two teams can read alike in public, but no two are stored under one name.

    >>> _unlike("Jo L. / Al B.", ["Jo L. / Al B."])
    'Jo L. / Al B. (2)'
    """
    numbered = (f"{name[: NAME_LENGTH - 7]} ({number})" for number in count(2))
    return next(each for each in numbered if each not in taken) if name in taken else name
