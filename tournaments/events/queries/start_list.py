"""A tournament's entrants as standings, seating lists and the wall show them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

import orjson
from django.db.models import TextField
from django.db.models.functions import Cast, Coalesce

from scorekeeper.people.queries.privacy import ShownPlayer, public_view
from tournaments.events.models import Attendance, Team, Tournament
from tournaments.events.queries.public_texts import PublicTexts


@dataclass(slots=True, eq=False)
class ShownEntrant:
    """Reads like an `Entrant`, but holds only what is shown. `born` and `categories` decide its rankings."""

    pk: int
    start_number: int
    attendance: str
    lot: int
    born: date | None
    categories: list[str]
    player: ShownPlayer

    @property
    def player_id(self) -> int:
        return self.player.pk

    @property
    def name(self) -> str:
        return self.player.name

    @property
    def label(self) -> str:
        return f"{self.name} ({self.start_number})"

    @property
    def present(self) -> bool:
        return self.attendance == Attendance.PRESENT

    @property
    def attendance_label(self) -> str:
        return str(Attendance(self.attendance).label)


_COLUMNS: tuple[str | Cast, ...] = (
    *("pk", "start_number", "attendance", "lot", "player__born"),
    # As text, which orjson reads much faster than the ORM would.
    Cast(Coalesce("ranked_as", "player__categories"), TextField()),
    *(f"player__{name}" for name in ShownPlayer._fields),
)


class StartList:
    """Read once, by start number. A `public` one has names hidden or shortened, as the club wishes."""

    def __init__(self, tournament: Tournament, *, public: bool) -> None:
        self.tournament = tournament
        self._public = public
        self._true_names: dict[int, str] = {}
        self.entrants: list[ShownEntrant] = []
        club = tournament.club if public else None
        rows = tournament.entrants.values_list(*_COLUMNS)
        for pk, start_number, attendance, lot, born, categories, *of_the_player in rows:
            player = ShownPlayer._make(of_the_player)
            self._true_names[player.pk] = player.name
            shown = public_view(player, club) if club else player
            self.entrants.append(
                ShownEntrant(pk, start_number, attendance, lot, born, orjson.loads(categories), shown)
            )

    @cached_property
    def by_id(self) -> dict[int, ShownEntrant]:
        return {entrant.pk: entrant for entrant in self.entrants}

    @cached_property
    def by_number(self) -> dict[int, ShownEntrant]:
        return {entrant.start_number: entrant for entrant in self.entrants}

    @cached_property
    def by_player(self) -> dict[int, ShownEntrant]:
        return {entrant.player.pk: entrant for entrant in self.entrants}

    @property
    def present(self) -> list[ShownEntrant]:
        return [entrant for entrant in self.entrants if entrant.present]

    @cached_property
    def _public_texts(self) -> PublicTexts:
        return PublicTexts(self.tournament, self._true_names)

    def team_name(self, team: Team, members: Sequence[ShownEntrant]) -> str:
        if not self._public:
            return team.name
        return self._public_texts.team_name(team, [member.player_id for member in members])

    def reason(self, typed: str) -> str:
        return self._public_texts.reason(typed) if self._public else typed
