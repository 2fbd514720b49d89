"""Who has a place, who waits, and whom a sign-up means."""

import datetime
from collections.abc import Collection, Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO

from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext

from scorekeeper.base.names import name_key
from scorekeeper.clubs.models import Club, Player
from scorekeeper.people.queries.matching import Person, Register, name_keys, numbers_differ, pass_key
from tournaments.events.models import MAX_ENTRANTS, Attendance, Tournament
from tournaments.signups.models import SignUp, SignUpTerms


class Queue:
    """The sign-ups that are not entered yet, in the order in which they came. It never reads the register."""

    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self.terms = SignUpTerms.of(tournament)

    @property
    def last_day(self) -> datetime.date:
        return self.terms.closes or self.tournament.date

    @property
    def is_offered(self) -> bool:
        """An export can bring the terms onto a laptop, which strangers do not reach."""
        return self.terms.open and self.tournament.public and settings.IS_SERVER

    @cached_property
    def is_open(self) -> bool:
        return (
            self.is_offered
            and timezone.localdate() <= self.last_day
            and not self.tournament.finished
            and not self.tournament.series.exclude(seating="").exists()
        )

    @cached_property
    def all(self) -> list[SignUp]:
        return list(self.tournament.sign_ups.filter(entrant=None, cancelled=False))

    @cached_property
    def _room(self) -> int:
        entered = self.tournament.entrants.exclude(attendance=Attendance.LEFT).count()
        return (self.terms.limit or MAX_ENTRANTS) - entered

    @cached_property
    def placed(self) -> list[SignUp]:
        """Worked out anew each time, so the waiting list moves up in whatever way a place comes free."""
        room = self._room - sum(each.promised for each in self.all)
        moving_up = {each.pk for each in [each for each in self.all if not each.promised][: max(room, 0)]}
        return [each for each in self.all if each.promised or each.pk in moving_up]

    @cached_property
    def waiting(self) -> list[SignUp]:
        placed = set(self.placed)
        return [each for each in self.all if each not in placed]

    @property
    def free_places(self) -> int:
        return max(self._room - len(self.placed), 0)

    def waiting_number(self, sign_up: SignUp) -> int | None:
        return self.waiting.index(sign_up) + 1 if sign_up in self.waiting else None


@dataclass(frozen=True)
class Identity:
    """Whom the club knows by a sign-up. It is for the organiser's eyes only."""

    sign_up: SignUp
    player: Player | None
    # An earlier sign-up of the same person.
    repeats: SignUp | None
    # Somebody else has the pass number, so it is not to be stored.
    number_is_taken: bool


def identities(club_id: int, sign_ups: Iterable[SignUp]) -> Iterator[Identity]:
    """In doubt a sign-up is a new person, since the desk can merge two records but not part one."""
    register = Register.of(club_id)
    first_of: dict[Hashable, SignUp] = {}
    numbers: set[str] = set()
    for sign_up in sign_ups:
        person, number = sign_up.person, pass_key(sign_up.pass_number)
        player = register.match({1: person}, {})[1].player
        if player and name_key(person.name) not in name_keys(player):
            # A pass number alone may be mistyped, or guessed.
            player = None
        first = first_of.setdefault(
            player or ((name_key(person.name), number) if number else person.key), sign_up
        )
        is_new = not player and first is sign_up
        is_taken = is_new and bool(number) and (number in numbers or bool(register.holder(number)))
        numbers.add(number)
        yield Identity(sign_up, player, None if first is sign_up else first, is_taken)


def field_of(tournament: Tournament) -> list[Person]:
    """Everybody who has a place, once: the entrants, then the sign-ups."""
    entrants = tournament.entrants.exclude(attendance=Attendance.LEFT).select_related("player")
    players = {each.player: None for each in entrants}
    newcomers = []
    for each in identities(tournament.club_id, Queue(tournament).placed):
        if each.player:
            players[each.player] = None
        elif not each.repeats:
            number = "" if each.number_is_taken else each.sign_up.pass_number
            newcomers.append(Person(each.sign_up.name, each.sign_up.home_club, pass_number=number))
    return [Person(each.name, each.home_club, pass_number=each.pass_number) for each in players] + newcomers


def field_file(tournament: Tournament) -> bytes:
    """A workbook of text cells, since Excel would take the zeros off a CSV file's pass numbers."""
    import xlsxwriter

    rows = [(gettext("Name"), gettext("Home club"), gettext("Pass number"))]
    rows += [(each.name, each.home_club, each.pass_number) for each in field_of(tournament)]
    out = BytesIO()
    with xlsxwriter.Workbook(out, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet()
        sheet.set_column(0, 2, 30, workbook.add_format({"num_format": "@"}))
        for row, cells in enumerate(rows):
            for column, text in enumerate(cells):
                sheet.write_string(row, column, text)
    return out.getvalue()


def sign_ups_of(club: Club, player: Player | None, names: Collection[str]) -> list[int]:
    """The ids of those that hold a person who is to be erased, in any of the club's tournaments."""
    keys = set(map(name_key, names))
    number = pass_key(player.pass_number) if player else ""

    def is_theirs(sign_up: SignUp) -> bool:
        if number and pass_key(sign_up.pass_number) == number:
            return True
        if sign_up.entrant and player:
            return sign_up.entrant.player_id == player.pk
        return name_key(sign_up.name) in keys and not (player and numbers_differ(sign_up.person, player))

    stored = SignUp.objects.filter(tournament__club=club).select_related("entrant")
    return [each.pk for each in stored if is_theirs(each)]
