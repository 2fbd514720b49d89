"""Everyone whom the club's records or its log know, also those whose record is gone."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from django.db.models import Q

from scorekeeper.audit.models import Step
from scorekeeper.base.names import name_key
from scorekeeper.clubs.models import Club, Player
from tournaments.events.models import Entrant
from tournaments.people.queries.stored_steps import phrase_values, states

_PLAYER, _ENTRANT = Player._meta.label_lower, Entrant._meta.label_lower
# As `Entrant.label` writes it.
_LABEL = re.compile(r"(.*) \((\d+)\)")


@dataclass(eq=False)
class Person:
    """One record with those that were merged into it. `player` is None once the record is gone."""

    name: str = ""
    player: Player | None = None
    ids: set[int] = field(default_factory=set)
    # All that the records were ever called.
    names: set[str] = field(default_factory=set)
    other_names: set[str] = field(default_factory=set)
    # Each with its event's id first.
    start_numbers: set[tuple[int, int]] = field(default_factory=set)
    # The step that deleted the record.
    last_step: int | None = None

    @property
    def events(self) -> set[int]:
        return {event for event, _number in self.start_numbers}

    def take_in(self, other: "Person") -> None:
        self.ids |= other.ids
        self.names |= other.names
        self.other_names |= other.other_names
        self.start_numbers |= other.start_numbers


class History:
    def __init__(self, club: Club) -> None:
        self._by_id: dict[int, Person] = defaultdict(Person)
        self._player_of: dict[int, int] = {}
        for player in club.players.all():
            self._by_id[player.pk].player = player
            self._learn_names(player.pk, vars(player))
        columns = ("id", "player_id", "tournament_id", "start_number")
        for entrant in Entrant.objects.filter(player__club=club).values(*columns):
            self._learn_start_number(entrant)
        merges = []
        # Newest first, so that a person goes by their last name, and a record by its last deletion.
        about_people = Q(changes__icontains="player") | Q(changes__icontains="start_number")
        for step in club.steps.filter(about_people).order_by("-pk").iterator():
            merges += [(step, double) for double in self._learn_from(step)]
        for step, double in reversed(merges):
            self._follow_merge(step, double)
        self.people = [person for person in dict.fromkeys(self._by_id.values()) if person.name]
        self._called: dict[str, list[Person]] = defaultdict(list)
        for person in self.people:
            for name in person.names:
                self._called[name].append(person)

    def _learn_names(self, player_id: int, state: dict[str, Any]) -> None:
        person = self._by_id[player_id]
        person.ids.add(player_id)
        person.other_names.update(filter(None, [state.get("reading"), *state.get("other_names", ())]))
        if name := state.get("name"):
            person.name = person.name or name
            person.names.add(name)

    def _learn_start_number(self, entrant: dict[str, Any]) -> None:
        self._player_of.setdefault(entrant["id"], entrant["player_id"])
        self._by_id[entrant["player_id"]].start_numbers.add(
            (entrant["tournament_id"], entrant["start_number"])
        )

    def _learn_from(self, step: Step) -> Iterator[int]:
        """Yields the ids of the records that the step deleted for good."""
        for change in step.changes:
            if change.get("model") == _ENTRANT and change["after"] is None:
                self._learn_start_number(change["before"])
            elif (number := (change.get("before") or {}).get("start_number")) and change[
                "pk"
            ] in self._player_of:
                # Earlier steps name them by the number that they had.
                self._by_id[self._player_of[change["pk"]]].start_numbers.add((step.event_id or 0, number))
            if change.get("model") != _PLAYER or not states(change):
                continue
            for state in reversed(states(change)):
                self._learn_names(change["pk"], state)
            if step.event_id is None:
                # A deleted tournament takes its players' names with it, but for this one.
                self._learn_names(change["pk"], {"name": dict(phrase_values(step.words)).get("player")})
            person = self._by_id[change["pk"]]
            if change["after"] is None and not (person.player or person.last_step):
                person.last_step = step.pk
                yield change["pk"]

    def _follow_merge(self, step: Step, double_id: int) -> None:
        name, double = dict(phrase_values(step.words)).get("keep"), self._by_id[double_id]
        called = {each for each in self._by_id.values() if name in each.names and each is not double}
        touched = self._ids_in(step)
        # The kept record leaves no trace in a merge that has nothing to add to it.
        kept = [each for each in called if each.ids & touched]
        kept = kept or [each for each in called if each.events & double.events] or list(called)
        if len(kept) == 1:
            kept[0].take_in(double)
            self._by_id.update(dict.fromkeys(double.ids, kept[0]))

    def _ids_in(self, step: Step) -> set[int | None]:
        ids = set()
        for change in step.changes:
            ids |= {state.get("player_id") for state in states(change)}
            if change.get("model") == _PLAYER:
                ids.add(change["pk"])
            elif change.get("model") == _ENTRANT:
                ids.add(self._player_of.get(change["pk"]))
        return ids

    @property
    def by_own_id(self) -> dict[int, Person]:
        return {person.player.pk if person.player else max(person.ids): person for person in self.people}

    def whole_person(self, chosen: Person | None, other_names: Iterable[str]) -> Person:
        """With the removed records of any of their names, unless another player has that name too."""
        whole = Person(chosen.name, chosen.player, last_step=chosen.last_step) if chosen else Person()
        whole.take_in(chosen or whole)
        whole.other_names.update(other_names)
        keys = set(map(name_key, whole.names | whole.other_names))
        keys -= {name_key(each.name) for each in self.people if each.player and each is not chosen}
        for person in self.people:
            if not person.player and name_key(person.name) in keys:
                whole.take_in(person)
        return whole

    def names_somebody(self, value: str) -> bool:
        label = _LABEL.fullmatch(value)
        return value in self._called or bool(label and label[1] in self._called)

    def name_in(self, value: str, step: Step, person: Person) -> str | None:
        """The name, if this value of a step's message stands for that person."""
        label = None if value in person.names else _LABEL.fullmatch(value)
        name = label[1] if label else value
        if name not in person.names:
            return None
        namesakes = [each for each in self._called[name] if not each.ids & person.ids]
        if namesakes and person.last_step and step.pk > person.last_step:
            return None
        touched = self._ids_in(step)
        if label and step.event_id:
            number = (step.event_id, int(label[2]))
            namesakes = [each for each in namesakes if number in each.start_numbers]
            is_there = number in person.start_numbers
        else:
            namesakes = [each for each in namesakes if step.event_id in (None, *each.events)]
            is_there = step.event_id in (None, *person.events) or bool(touched & person.ids)
        if namesakes and not touched & person.ids:
            return None
        return name if is_there else None
