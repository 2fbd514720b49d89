"""Who is who: by uuid, then by pass number, then by name. Typing, the API and all files come through here."""

import datetime
import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, Self
from uuid import UUID

from scorekeeper.base.names import fold, name_key, plain
from scorekeeper.clubs.models import Player
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import Text, joined
from scorekeeper.engines.phrases import gettext as _

NEW, SAME = "new", "same"
_MOST_NAMESAKES = 100


def name_keys(player: Player) -> set[str]:
    """Of the name, and of the nicknames and spellings that the organiser lists."""
    return {name_key(name) for name in (player.name, *player.other_names)}


def pass_key(pass_number: str) -> str:
    """Equal for two ways to write one pass number. Zeros count.

    >>> pass_key("SK 0042") == pass_key("ｓｋ００４２") != pass_key("SK 42")
    True
    """
    return fold(pass_number).replace(" ", "") if pass_number else ""


@dataclass(frozen=True, slots=True)
class Person:
    """Somebody as a list, a call or a typed line describes them. Named as the fields of `Player`."""

    name: str
    home_club: str = ""
    born: datetime.date | None = None
    reading: str = ""
    categories: tuple[str, ...] = ()
    pass_number: str = ""
    uuid: UUID | None = None

    @property
    def key(self) -> Hashable:
        """Equal for rows that describe a person alike."""
        return name_key(self.name), fold(self.home_club), self.born, pass_key(self.pass_number)

    @property
    def details(self) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in fields(Person)}


@dataclass
class Match:
    """`player` is None for a new one. With `options`, the file does not tell, and `answer` is needed."""

    row: int
    person: Person
    player: Player | None = None
    same_as: "Match | None" = None
    options: dict[str, Text] = field(default_factory=dict)
    answer: str = ""
    # The player has this person's results under another name, and may have been erased.
    by_figures: bool = False
    # Another player or an earlier row has this pass number, so it is not to be stored.
    number_is_taken: bool = False
    # Where name and pass number disagree: what was found, and what is made of it.
    remark: Text | None = None

    @property
    def is_open(self) -> bool:
        return bool(self.options) and not self.answer

    @property
    def question(self) -> Text:
        options = joined((joined([key, label], " = ") for key, label in self.options.items()), "; ")
        question = _("Say who %(name)s is: %(options)s.", name=self.person.name, options=options)
        return joined([self.remark, question], " ") if self.remark else question

    def ask(self, players: Sequence[Player], twin: "Match | None", answers: Mapping[str, str]) -> None:
        self.options = {str(player.pk): _label(player) for player in players}
        if twin:
            self.options[SAME] = _("the same person as in row %(row)s", row=twin.row)
        self.options[NEW] = _("a new player")
        if (answer := answers.get(str(self.row), "")) in self.options:
            self.answer = answer
            self.same_as = twin if answer == SAME else None
            self.player = next((player for player in players if str(player.pk) == answer), None)


class Register:
    """Players of one organisation. Nobody outside it is ever found, or named in a message."""

    def __init__(self, players: Iterable[Player]) -> None:
        self._by_uuid: dict[str, Player] = {}
        self._by_number: dict[str, Player] = {}
        self._by_name: dict[str, list[Player]] = defaultdict(list)
        for player in players:
            self._by_uuid[str(player.uuid)] = player
            for uuid in player.other_uuids:
                self._by_uuid.setdefault(uuid, player)
            if player.pass_number:
                self._by_number[pass_key(player.pass_number)] = player
            for key in name_keys(player):
                self._by_name[key].append(player)

    @classmethod
    def of(cls, club_id: int) -> Self:
        return cls(Player.objects.filter(club=club_id).order_by("pk"))

    def with_uuid(self, uuid: UUID | None) -> Player | None:
        return self._by_uuid.get(str(uuid))

    def holder(self, pass_number: str) -> Player | None:
        return self._by_number.get(pass_key(pass_number))

    def called(self, name: str) -> list[Player]:
        return self._by_name.get(name_key(name), [])

    def match(
        self,
        people: Mapping[int, Person],
        answers: Mapping[str, str],
        *,
        by_name: bool = True,
        but_for: Iterable[Player] = (),
    ) -> dict[int, Match]:
        """By row. `answers` are by row too, and are keys of a match's `options`.

        No name leads to those in `but_for`, and without `by_name` none leads to anybody.
        """
        matches = {row: Match(row, person) for row, person in people.items()}
        first_with: dict[str, Match] = {}
        namesakes = defaultdict(list)
        for match in matches.values():
            self._identify(match, first_with, answers)
            namesakes[name_key(match.person.name)].append(match)
        excluded = set(but_for)
        for some in namesakes.values():
            name = some[0].person.name
            if len(some) > _MOST_NAMESAKES:
                text = _("More than %(limit)s people are called %(name)s.", limit=_MOST_NAMESAKES, name=name)
                raise RuleError("too-many-namesakes", text, "file")
            known = [player for player in self.called(name) if by_name and player not in excluded]
            _match_namesakes(some, known, answers)
            self._point_out_other_numbers(some)
        for match in matches.values():
            while match.same_as and match.same_as.same_as:
                match.same_as = match.same_as.same_as
        return matches

    def match_apart(
        self, people: Sequence[Person], *, by_name: bool = True, but_for: Iterable[Player] = ()
    ) -> list[Match]:
        """For people who are all different, where nobody can be asked. In doubt they are new."""
        matches = list(self.match(dict(enumerate(people, 1)), {}, by_name=by_name, but_for=but_for).values())

        def certainty(match: Match) -> tuple[bool, ...]:
            person, player = match.person, match.player
            own_uuid = player is not None and player.uuid == person.uuid
            return own_uuid, player == self.with_uuid(person.uuid), player == self.holder(person.pass_number)

        taken = set()
        for match in sorted(matches, key=certainty, reverse=True):
            if match.player in taken:
                match.player = None
                match.number_is_taken |= self.holder(match.person.pass_number) is not None
            elif match.player:
                taken.add(match.player)
        return matches

    def _identify(self, match: Match, first_with: dict[str, Match], answers: Mapping[str, str]) -> None:
        """By uuid or pass number. `first_with` has the first row with each number that is nobody's yet."""
        person = match.person
        match.player = self.with_uuid(person.uuid)
        if not person.pass_number:
            return
        holder = self.holder(person.pass_number)
        first = match if holder else first_with.setdefault(pass_key(person.pass_number), match)
        if holder and not match.player:
            self._follow_number(match, holder, answers)
        elif first is not match and not match.player:
            if name_key(first.person.name) == name_key(person.name):
                match.same_as = first
            else:
                match.remark = _number_given_twice(person, first.person)
                match.ask(self.called(person.name), first, answers)
        match.number_is_taken = first is not match or holder not in (None, match.player)

    def _follow_number(self, match: Match, holder: Player, answers: Mapping[str, str]) -> None:
        """People marry, and names are misspelt. But so are numbers, so the name must not speak against it."""
        person = match.person
        called = self.called(person.name)
        if holder in called:
            match.player = holder
            return
        others = [player for player in called if _could_be(Person(person.name, born=person.born), player)]
        if _share_a_word(person, holder) and not others and not _differ(person.born, holder.born):
            answers = {str(match.row): answers.get(str(match.row)) or str(holder.pk)}
        match.ask([holder, *others], None, answers)
        if match.player == holder:
            match.remark = _(
                "%(name)s is taken to be %(holder)s, who has pass number %(number)s.",
                name=person.name,
                holder=holder.name,
                number=holder.pass_number,
            )
        else:
            match.remark = number_is_anothers(person.name, holder)

    def _point_out_other_numbers(self, namesakes: Sequence[Match]) -> None:
        numbers = [player.pass_number for player in self.called(namesakes[0].person.name)]
        for match in namesakes:
            own = match.person.pass_number
            other = next((each for each in numbers if _differ(pass_key(each), pass_key(own))), None)
            if other and not (match.player or match.same_as or match.options):
                match.remark = _(
                    "%(name)s with pass number %(number)s is a new player, beside the one with %(other)s.",
                    name=match.person.name,
                    number=own,
                    other=other,
                )
            numbers.append(own)


def number_is_anothers(name: str, holder: Player) -> Text:
    return _(
        "Pass number %(number)s belongs to %(holder)s, not to %(name)s.",
        number=holder.pass_number,
        holder=_label(holder),
        name=name,
    )


def _number_given_twice(person: Person, first: Person) -> Text:
    return _(
        "Pass number %(number)s is given for both %(first)s and %(name)s.",
        number=person.pass_number,
        first=first.name,
        name=person.name,
    )


def _differ(one: object, other: object) -> bool:
    """What is not known differs from nothing."""
    return bool(one and other and one != other)


def numbers_differ(one: Person | Player, other: Person | Player) -> bool:
    """Then they are two people, whatever they are called."""
    return _differ(pass_key(one.pass_number), pass_key(other.pass_number))


def _share_a_word(person: Person, player: Player) -> bool:
    def words(*names: str) -> set[str]:
        return set(re.findall(r"\w{2,}", plain(" ".join(names))))

    return not words(person.name).isdisjoint(words(*player.all_names))


def _could_be(one: Person, other: Person | Player) -> bool:
    """People change clubs, but not birthdays."""
    if numbers_differ(one, other):
        return False
    if one.born and other.born:
        return one.born == other.born
    return not _differ(name_key(one.home_club), name_key(other.home_club))


def _candidates(person: Person, known: list[Player]) -> list[Player]:
    fitting = [player for player in known if _could_be(person, player)]
    confirmed = [
        player
        for player in fitting
        if (person.born and person.born == player.born)
        or (person.home_club and name_key(person.home_club) == name_key(player.home_club))
    ]
    return confirmed or fitting


def _match_namesakes(matches: list[Match], known: list[Player], answers: Mapping[str, str]) -> None:
    """Those of one name that neither uuid nor pass number has decided."""
    undecided = [match for match in matches if not (match.player or match.same_as or match.options)]
    candidates = {match.row: _candidates(match.person, known) for match in undecided}
    decided = [match for match in matches if match.row not in candidates]
    for index, match in enumerate(undecided):
        earlier = [each for each in (*decided, *undecided[:index]) if not each.same_as]
        twin = next((each for each in earlier if _could_be(each.person, match.person)), None)
        fitting = candidates[match.row]
        free = [player for player in fitting if all(each.player != player for each in earlier)]
        rivals = [
            each
            for each in undecided
            if each is not match
            and candidates[each.row] == fitting
            and not _could_be(each.person, match.person)
        ]
        if not twin and (not free or (len(free) == 1 and not rivals)):
            match.player = free[0] if free else None
        else:
            match.ask(free, twin, answers)


def _label(player: Player) -> Text:
    details = filter(None, [player.name, player.home_club, player.born and str(player.born.year)])
    return _("%(player)s (record %(number)s)", player=joined(details), number=player.pk)
