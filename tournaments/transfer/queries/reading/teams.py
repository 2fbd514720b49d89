"""Reading a league's teams from a list with a row for each player."""

from collections import defaultdict

from scorekeeper.base.names import fold, tidy
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.people.queries.matching import Person
from tournaments.leagues.models import VENUE_LENGTH
from tournaments.leagues.services.squads import NewSquad
from tournaments.transfer.queries.reading.columns import Column
from tournaments.transfer.queries.reading.grids import Row
from tournaments.transfer.queries.reading.headings import NAME_ROLES, Role, bare
from tournaments.transfer.queries.reading.layout import Hints
from tournaments.transfer.queries.reading.people import (
    PlayerList,
    placed,
    read_words,
    refuse_formula_error,
)
from tournaments.transfer.queries.reading.sign_ups import JUST_A_NUMBER
from tournaments.transfer.queries.reading.values import is_blank

_VENUE_WORDS = "venue spielort spiellokal spielstätte lokal 会場"


class TeamList(PlayerList):
    """Without a column of teams, each club is one. A team that is left blank is that of the row above.

    A team that has only a number or a letter is named after its club, as other clubs have that number too.
    """

    roles = (*NAME_ROLES, Role.CLUB, Role.PASS_NUMBER, Role.TEAM, Role.IGNORE)

    def __init__(self, data: bytes, hints: Hints) -> None:
        # By a team's folded name.
        self._teams: dict[str, dict[str, str]] = {}
        self._players: dict[str, list[Person]] = defaultdict(list)
        self._latest = self._latest_club = ""
        super().__init__(data, hints)

    def _headed(self, words: str) -> Column | None:
        return next((each for each in self.layout.columns if bare(each.heading) in words.split()), None)

    def check_columns(self) -> None:
        team = next(iter(self.by_role[Role.TEAM] or self.by_role[Role.CLUB]), None)
        if self.layout.heading_row is None or team is None or not self.layout.having(*NAME_ROLES):
            text = _("The list needs a row for each player, under the headings “Team” and “Name”.")
            raise RuleError("no-team-column", text, "file")
        self._team, self._venue = team, self._headed(_VENUE_WORDS)
        super().check_columns()
        self.used += filter(None, [self._venue])

    def read_row(self, row: Row) -> None:
        refuse_formula_error(row, self._team)
        club = "" if self._team.role == Role.CLUB else "".join(self.cells(row, Role.CLUB, read_words))
        self._latest_club = club or self._latest_club
        if not is_blank(self._team.text(row)):
            name = self.cell(row, self._team, read_words)
            if self._latest_club and JUST_A_NUMBER.fullmatch(name):
                club = self._latest_club
                name = f"{club} {name}"
            self._latest = fold(name)
            self._teams.setdefault(self._latest, {"name": name})
        elif not self._latest:
            raise placed("no-team", row.number, self._team, _("The team is missing."))
        team = self._teams[self._latest]
        team["home_club"] = team.get("home_club") or club
        if self._venue and not is_blank(venue := self._venue.text(row)):
            team.setdefault("venue", tidy(venue)[:VENUE_LENGTH])
        # A row may name a team alone, above its players.
        if any(each.text(row) for each in self.layout.having(*NAME_ROLES, Role.PASS_NUMBER)):
            super().read_row(row)
            self._players[self._latest].append(self.people[row.number])

    def check_rows(self) -> None:
        if not self._teams:
            super().check_rows()

    @property
    def teams(self) -> list[NewSquad]:
        return [NewSquad(players=self._players[key], **team) for key, team in self._teams.items()]
