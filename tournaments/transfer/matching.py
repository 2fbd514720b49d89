"""Which of a club's players the people of a file are."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from scorekeeper.base.names import name_key
from scorekeeper.clubs.models import Player
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import Text, joined
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.people.matching import name_keys
from tournaments.transfer.reading.people import Person

NEW, SAME = "new", "same"
_MOST_NAMESAKES = 100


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

    @property
    def is_open(self) -> bool:
        return bool(self.options) and not self.answer

    @property
    def question(self) -> Text:
        options = joined((joined([key, label], " = ") for key, label in self.options.items()), "; ")
        return _("Say who %(name)s is: %(options)s.", name=self.person.name, options=options)


def match_people(
    people: Mapping[int, Person], known: Iterable[Player], answers: Mapping[str, str]
) -> dict[int, Match]:
    """By row. `answers` are by row too, and are keys of a match's `options`."""
    matches = {row: Match(row, person) for row, person in people.items()}
    in_file, in_club = defaultdict(list), defaultdict(list)
    for match in matches.values():
        in_file[name_key(match.person.name)].append(match)
    for player in known:
        for key in name_keys(player):
            in_club[key].append(player)
    for name, namesakes in in_file.items():
        if len(namesakes) > _MOST_NAMESAKES:
            text = _(
                "More than %(limit)s people are called %(name)s.",
                limit=_MOST_NAMESAKES,
                name=namesakes[0].person.name,
            )
            raise RuleError("too-many-namesakes", text, "file")
        _match_namesakes(namesakes, in_club[name], answers)
    return matches


def _as_person(player: Player) -> Person:
    return Person(player.name, player.home_club, player.born)


def _could_be(one: Person, other: Person) -> bool:
    """People change clubs, but not birthdays."""
    if one.born and other.born:
        return one.born == other.born
    return not (one.home_club and other.home_club) or name_key(one.home_club) == name_key(other.home_club)


def _candidates(person: Person, known: list[Player]) -> list[Player]:
    fitting = [player for player in known if _could_be(person, _as_person(player))]
    confirmed = [
        player
        for player in fitting
        if (person.born and person.born == player.born)
        or (person.home_club and name_key(person.home_club) == name_key(player.home_club))
    ]
    return confirmed or fitting


def _match_namesakes(matches: list[Match], known: list[Player], answers: Mapping[str, str]) -> None:
    candidates = {match.row: _candidates(match.person, known) for match in matches}
    for index, match in enumerate(matches):
        earlier = [each for each in matches[:index] if not each.same_as]
        twin = next((each for each in earlier if _could_be(each.person, match.person)), None)
        fitting = candidates[match.row]
        free = [player for player in fitting if all(each.player != player for each in earlier)]
        rivals = [
            each
            for each in matches
            if each is not match
            and candidates[each.row] == fitting
            and not _could_be(each.person, match.person)
        ]
        if not twin and (not free or (len(free) == 1 and not rivals)):
            match.player = free[0] if free else None
            continue
        match.options = {str(player.pk): _label(player) for player in free}
        if twin:
            match.options[SAME] = _("the same person as in row %(row)s", row=twin.row)
        match.options[NEW] = _("a new player")
        if (answer := answers.get(str(match.row), "")) in match.options:
            match.answer = answer
            match.same_as = twin if answer == SAME else None
            match.player = next((player for player in free if str(player.pk) == answer), None)


def _label(player: Player) -> Text:
    details = filter(None, [player.name, player.home_club, player.born and str(player.born.year)])
    return _("%(player)s (record %(number)s)", player=joined(details), number=player.pk)
