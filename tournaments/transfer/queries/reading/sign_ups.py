"""What a list of sign-ups says beside the people: start numbers, teams, and who has paid."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from scorekeeper.base.names import fold, name_key
from scorekeeper.clubs.models import NAME_LENGTH
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import quoted
from scorekeeper.engines.phrases import gettext as _
from tournaments.events.models import TeamKind
from tournaments.events.services.players import MAX_START_NUMBER
from tournaments.transfer.queries.reading import values
from tournaments.transfer.queries.reading.grids import Row
from tournaments.transfer.queries.reading.headings import PERSON_ROLES, SIGN_UP_ROLES, Role
from tournaments.transfer.queries.reading.layout import Hints
from tournaments.transfer.queries.reading.people import PlayerList, placed, read_words

TEAM_ROLES = {TeamKind.TEAM: Role.TEAM, TeamKind.PAIR: Role.PAIR, TeamKind.MIXED: Role.MIXED}
JUST_A_NUMBER = re.compile(r"(?:[IVX]{1,4}|\d{1,2}|[A-H])\.?", re.IGNORECASE)

_YES = set(
    """ja j x yes y true wahr ok bezahlt bez bez. bar überwiesen überweisung paid cash ✓ ✔ ✔️ ☑ ✅ √
    ○ 〇 ◯ 済 済み はい 支払済 支払済み""".split()
)
_NO = set("nein n no false falsch 0 offen unbezahlt unpaid open einzel ☐ × ✗ 未 未払い いいえ なし".split())
_USUAL_TEAM = 4


@dataclass
class SignUp:
    """`paid` is True for the whole entry fee, or an amount as it is written."""

    start_number: int | None = None
    teams: dict[TeamKind, str] = field(default_factory=dict)
    paid: bool | str = False


def _says_no(text: str) -> bool:
    return fold(text) in _NO or fold(text).startswith(("nicht ", "noch nicht", "not "))


class SignUpList(PlayerList):
    """`sign_ups` are by row, as the `people` are."""

    roles = (*PERSON_ROLES[:-1], *SIGN_UP_ROLES, Role.IGNORE)

    def __init__(self, data: bytes, hints: Hints) -> None:
        self.sign_ups: dict[int, SignUp] = {}
        self._row_with: dict[int, int] = {}
        super().__init__(data, hints)
        for kind in TEAM_ROLES:
            self._tell_clubs_teams_apart(kind)
            if kind.is_pair:
                self._join_partners(kind)

    def check_columns(self) -> None:
        super().check_columns()
        written = {column.text(row) for column in self.by_role[Role.PAID] for row in self.layout.rows}
        self._one_is_yes = not any(re.search(r"\d", text) for text in written - {"0", "1"})

    def read_row(self, row: Row) -> None:
        numbers = self.cells(
            row, Role.START_NUMBER, lambda text: values.read_number(text, 1, MAX_START_NUMBER)
        )
        paid = next(iter(self.cells(row, Role.PAID, self._read_paid)), False)
        if not (paid or any(each.text(row) for each in self.used if each.role in PERSON_ROLES)):
            # A card that has not been sold.
            return
        for number in numbers:
            if (first := self._row_with.setdefault(number, row.number)) != row.number:
                text = _("Start number %(number)s is in row %(row)s too.", number=number, row=first)
                raise placed("start-number-taken", row.number, self.by_role[Role.START_NUMBER][0], text)
        club = "".join(self.cells(row, Role.CLUB, read_words))
        teams = {
            kind: name
            for kind, role in TEAM_ROLES.items()
            for name in self.cells(row, role, lambda text: _read_team(text, club))
            if name
        }
        super().read_row(row)
        self.sign_ups[row.number] = SignUp(next(iter(numbers), None), teams, paid)

    def _read_paid(self, text: str) -> bool | str:
        """The day of the payment says yes too."""
        is_day = values.looks_like_date(text) or re.fullmatch(r"\d\d?\.\d\d?\.", text)
        if fold(text) in _YES or is_day or (text == "1" and self._one_is_yes):
            return True
        if _says_no(text):
            return False
        if not re.search(r"\d", text):
            raise RuleError("bad-paid", _("%(value)s is not yes, no or an amount.", value=quoted(text)))
        return text

    def _tell_clubs_teams_apart(self, kind: TeamKind) -> None:
        """Where several clubs have a team “1”, each is named after its club."""
        rows_of = defaultdict(list)
        for row, sign_up in self.sign_ups.items():
            if JUST_A_NUMBER.fullmatch(name := sign_up.teams.get(kind, "")):
                rows_of[fold(name)].append(row)

        def is_shared(rows: list[int]) -> bool:
            clubs = Counter(fold(self.people[row].home_club) for row in rows)
            return len(rows) > (2 if kind.is_pair else _USUAL_TEAM) and sum(n > 1 for n in clubs.values()) > 1

        if any(map(is_shared, rows_of.values())):
            for row in (row for rows in rows_of.values() for row in rows):
                teams = self.sign_ups[row].teams
                teams[kind] = f"{self.people[row].home_club} {teams[kind]}".strip()

    def _join_partners(self, kind: TeamKind) -> None:
        """A cell may name the partner. The pair is then called after both."""
        rows_called = defaultdict(list)
        for row, person in self.people.items():
            rows_called[name_key(person.name)].append(row)
        written = {row: each.teams[kind] for row, each in self.sign_ups.items() if kind in each.teams}
        for row, text in written.items():
            if len(partner := rows_called.get(name_key(text), [])) == 1 and partner != [row]:
                name = " / ".join(self.people[each].name for each in sorted([row, *partner]))[:NAME_LENGTH]
                self.sign_ups[row].teams[kind] = name
                if partner[0] not in written or name_key(written[partner[0]]) == name_key(text):
                    self.sign_ups[partner[0]].teams[kind] = name

    def as_json(self) -> list[dict[str, object]]:
        return [
            person | {role.replace("-", "_"): value for role, value in _told(sign_up) if self.by_role[role]}
            for person, sign_up in zip(super().as_json(), self.sign_ups.values(), strict=True)
        ]


def _told(sign_up: SignUp) -> list[tuple[Role, object]]:
    teams = [(role, sign_up.teams.get(kind)) for kind, role in TEAM_ROLES.items()]
    return [(Role.START_NUMBER, sign_up.start_number), *teams, (Role.PAID, sign_up.paid)]


def _read_team(text: str, club: str) -> str:
    """A tick stands for the home club's team."""
    if _says_no(text):
        return ""
    if fold(text) not in _YES:
        return read_words(text)
    if not club:
        raise RuleError("no-team", _("%(value)s does not say which. Write its name.", value=quoted(text)))
    return club
