"""A list of sign-ups goes into a tournament: start numbers, teams and entry fees."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import count

from scorekeeper.audit.journal import Journal
from scorekeeper.base.errors import Conflict
from scorekeeper.base.names import fold
from scorekeeper.clubs.models import Player
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import Text, joined, ngettext
from scorekeeper.engines.phrases import gettext as _
from tournaments.events.models import Attendance, Entrant, Team, TeamKind, Tournament
from tournaments.events.services.entrants import entrants_lacking
from tournaments.events.services.players import entrant_renumber, start_number_taken
from tournaments.events.services.teams import team_create, team_join
from tournaments.money.queries.accounts import terms_of
from tournaments.money.services.bookkeeping import terms_write
from tournaments.money.services.payments import entry_fees_note
from tournaments.money_rules.amounts import CURRENCIES
from tournaments.transfer.queries.reading.headings import Role
from tournaments.transfer.queries.reading.people import MAX_FAULTS, placed
from tournaments.transfer.queries.reading.sign_ups import TEAM_ROLES, SignUpList


def lacks_entry_fee(listing: SignUpList, tournament: Tournament) -> bool:
    return any(each.paid for each in listing.sign_ups.values()) and not terms_of(tournament).entry_fee


def _rows_by_team(listing: SignUpList) -> dict[tuple[TeamKind, str], list[int]]:
    rows = defaultdict(list)
    for row, sign_up in listing.sign_ups.items():
        for kind, name in sign_up.teams.items():
            rows[kind, fold(name)].append(row)
    return rows


def _stored_teams(tournament: Tournament) -> dict[tuple[TeamKind, str], Team]:
    return {(TeamKind(team.kind), fold(team.name)): team for team in tournament.teams.all()}


def lone_teams(listing: SignUpList, tournament: Tournament) -> Text | None:
    stored = _stored_teams(tournament)
    names = [
        listing.sign_ups[rows[0]].teams[key[0]]
        for key, rows in _rows_by_team(listing).items()
        if len(rows) == 1 and key not in stored
    ]
    text = _(
        "These teams have only one player, and are left out: %(names)s.", names=joined(names[:MAX_FAULTS])
    )
    return text if names else None


class SigningUp:
    """`players` are by row. A list that has grown can be imported again: what is there already stays."""

    def __init__(
        self, log: Journal, tournament: Tournament, listing: SignUpList, players: Mapping[int, Player]
    ) -> None:
        self.log = log
        self.tournament = tournament
        self.listing = listing
        self.players = players
        self.entrants = {each.player_id: each for each in tournament.entrants.select_related("player")}

    def _entrant(self, row: int) -> Entrant:
        return self.entrants[self.players[row].pk]

    @contextmanager
    def _placing(self, row: int, role: Role) -> Iterator[None]:
        try:
            yield
        except RuleError as error:
            raise placed(error.code, row, self.listing.by_role[role][0], error.text) from None

    def enter(self, attendance: Attendance) -> Text:
        numbers = {row: each.start_number for row, each in self.listing.sign_ups.items() if each.start_number}
        self._renumber(numbers)
        chosen = {self.players[row]: number for row, number in numbers.items()}
        new = self.log.create_all(
            entrants_lacking(self.tournament, self.players.values(), attendance, chosen=chosen, field="file")
        )
        self.entrants |= {each.player_id: each for each in new}
        return ngettext("%(count)s is entered.", "%(count)s are entered.", len(new))

    def _renumber(self, numbers: Mapping[int, int]) -> None:
        """Those who are entered already get the list's numbers, which two of them may have swapped."""
        moving = {
            row: entrant
            for row, number in numbers.items()
            if (entrant := self.entrants.get(self.players[row].pk)) and entrant.start_number != number
        }
        holders = {each.start_number: each for each in self.entrants.values()}
        out_of_the_way = count(max([0, *holders, *numbers.values()]) + 1)
        for row, number in numbers.items():
            if (holder := holders.get(number)) and holder.player_id != self.players[row].pk:
                with self._placing(row, Role.START_NUMBER):
                    if holder not in moving.values():
                        raise start_number_taken(number, holder.player, None)
                    entrant_renumber(self.log, holder, next(out_of_the_way))
        for row, entrant in moving.items():
            with self._placing(row, Role.START_NUMBER):
                entrant_renumber(self.log, entrant, numbers[row])
        if moving:
            self.log.mention(
                ngettext("%(count)s start number changes.", "%(count)s start numbers change.", len(moving))
            )

    def form_teams(self) -> None:
        stored, made = _stored_teams(self.tournament), 0
        for (kind, key), rows in _rows_by_team(self.listing).items():
            entrants = {self._entrant(row): row for row in rows}
            if (team := stored.get((kind, key))) is None:
                if len(entrants) == 1:
                    continue
                with self._placing(rows[1], TEAM_ROLES[kind]):
                    name = self.listing.sign_ups[rows[0]].teams[kind]
                    team = team_create(self.log, self.tournament, kind, name, list(entrants)[:2])
                made += 1
            members = set(team.memberships.values_list("entrant", flat=True))
            for entrant, row in entrants.items():
                if entrant.pk not in members:
                    with self._placing(row, TEAM_ROLES[kind]):
                        team_join(self.log, team, entrant)
        if made:
            self.log.mention(ngettext("%(count)s team is formed.", "%(count)s teams are formed.", made))

    def note_payments(self, entry_fee: str) -> None:
        """`entry_fee` is as typed, for a tournament that has none yet."""
        currency = CURRENCIES[terms_of(self.tournament).currency]
        paid: dict[Entrant, int | None] = {}
        for row, sign_up in self.listing.sign_ups.items():
            if sign_up.paid:
                with self._placing(row, Role.PAID):
                    paid[self._entrant(row)] = None if sign_up.paid is True else currency.read(sign_up.paid)
        if lacks_entry_fee(self.listing, self.tournament):
            if not (entry_fee and (fee := currency.read(entry_fee))):
                text = _(
                    "The list says who has paid, and the tournament has no entry fee. Say how much it is."
                )
                raise Conflict("which-fee", text, "entry_fee")
            terms_write(self.log, self.tournament, entry_fee=fee)
        if paid:
            entry_fees_note(self.log, self.tournament, paid)
