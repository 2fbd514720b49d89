"""A table is filled by tapping examples into the game's form, and asking the engine what they come to.

A phone goes through a game's steps in order (`lookup.js`). Each step finds one answer by the values that
are known so far: the taps, the place, the bocks that are running, and what earlier answers gave.

| in an answer | what the phone does |
|---|---|
| `refusal` | It stops, and shows this beside the `field` |
| `gives` | It notes these values |
| `times` | It multiplies the value `amount`, which starts at 1 |
| `says` | It adds this clause to the deal's explanation |
| `each`, `once` | It adds these figures to the deal's: `amount` times, and once |

A value is named plainly, or as `taken:first` for the `taken_N` whose N is the value `first`, or as a sum
`a+b`. A text has such names in braces. On an axis, `*` stands for all that the axis does not list.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from django.core.exceptions import ValidationError

from scorekeeper.engines.deals import Position, ScoredDeal
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import Fields
from scorekeeper.engines.game import Game
from scorekeeper.engines.options import Rules
from scorekeeper.engines.paper import Tally
from scorekeeper.engines.phrases import ENGLISH, Joined, Phrase, Text, Wording, joined
from scorekeeper.sheets.actions.entry.base import DealForm

Taps = dict[str, str]
Answer = dict[str, Any]
Figures = dict[str, list[int]]
OTHER = "*"


@dataclass(frozen=True)
class Axis:
    """`examples` has, for each value, taps that lead to it."""

    name: str
    examples: Mapping[str, Taps]

    def read_from(self, name: str) -> "Axis":
        return Axis(name, self.examples)


def tapped(name: str, values: Iterable[object], other: object = None) -> Axis:
    """A field that is blank, or has one of `values`, or anything else, for which `other` stands."""
    examples = {str(value): {name: str(value)} for value in ("", *values)}
    return Axis(name, examples | ({} if other is None else {OTHER: {name: str(other)}}))


def switch(name: str) -> Axis:
    return tapped(name, ["on"])


def noted(name: str, values: Iterable[object]) -> Axis:
    """A value that no field holds."""
    return Axis(name, {str(value): {name: str(value)} for value in values})


class Kinds:
    """Sorts taps into the kinds that later steps must tell apart. The first of a kind is its example."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._numbers: dict[Hashable, str] = {}
        self._examples: dict[str, Taps] = {}

    def of(self, marks: Hashable, taps: Taps) -> dict[str, str]:
        number = self._numbers.setdefault(marks, str(len(self._numbers)))
        self._examples.setdefault(number, taps)
        return {self.name: number}

    @property
    def axis(self) -> Axis:
        return Axis(self.name, self._examples)


class Judge:
    """Scores taps as saving them would, at one place."""

    def __init__(self, game: Game[Any], form_class: type[DealForm], rules: Rules, position: Position) -> None:
        self.game, self.rules, self.position = game, rules, position
        words = Wording(players=[""] * position.seats)
        self.form = form_class(None, position=position, rules=rules, words=words)
        self._blank = {name: field.clean("") for name, field in self.form.fields.items()}
        self._cleaned: dict[tuple[str, str], object] = {}

    def _clean(self, tap: tuple[str, str]) -> object:
        if tap not in self._cleaned:
            self._cleaned[tap] = self.form.fields[tap[0]].clean(tap[1])
        return self._cleaned[tap]

    def score(self, taps: Taps) -> ScoredDeal:
        self.form.cleaned_data = self._blank | {
            tap[0]: self._clean(tap) for tap in taps.items() if tap[1] and tap[0] in self._blank
        }
        try:
            fields = Fields(self.form.outcome(), self.game.deal_fields)
            return self.game.score_deal(fields, self.position, self.rules)
        except RuleError as error:
            error.field = self.form.field_at_fault(error.field or "")
            raise


@dataclass(frozen=True)
class Step:
    axes: dict[str, list[str]]
    cells: list[int]
    answers: list[Answer | None]
    when: Mapping[str, str]

    def as_json(self, words: Wording) -> dict[str, object]:
        def worded(answer: Answer) -> Answer:
            texts = {name: answer[name].render(words) for name in ("refusal", "says") if name in answer}
            return answer | texts

        answers = [answer and worded(answer) for answer in self.answers]
        return {"when": self.when, "axes": list(self.axes.items()), "cells": self.cells, "answers": answers}


def step(
    axes: Sequence[Axis],
    answer: Callable[[Taps], Answer | None],
    *,
    when: Mapping[str, str] | None = None,
    quoting: Mapping[str, object] | None = None,
    field: str | None = None,
) -> Step:
    """A refusal names `quoting` in place of the example's values, and stands beside `field`."""
    cells: list[int] = []
    answers: dict[str, tuple[int, Answer | None]] = {}
    for examples in product(*(axis.examples.values() for axis in axes)):
        try:
            found = answer({name: value for taps in examples for name, value in taps.items()})
            name = repr(found)
        except RuleError as error:
            text = quoted_as(error.text, quoting or {})
            found = {"refusal": text, "field": field or error.field, "missing": error.code == "missing"}
            name = f"{error.field} {text.render(ENGLISH)}"
        except ValidationError:
            # The form offers no such choice at this place.
            found, name = None, "None"
        cells.append(answers.setdefault(name, (len(answers), found))[0])
    listed = {axis.name: list(axis.examples) for axis in axes}
    return Step(listed, cells, [found for _index, found in answers.values()], when or {})


def quoted_as(text: Text, values: Mapping[str, object]) -> Text:
    """With these in place of its values of the same name."""
    if isinstance(text, Joined):
        parts = (quoted_as(part, values) if isinstance(part, Text) else part for part in text.parts)
        return joined(parts, text.separator)
    if not (values and isinstance(text, Phrase)):
        return text
    inner = {
        name: quoted_as(value, values) if isinstance(value, Phrase) else values.get(name, value)
        for name, value in text.values.items()
    }
    return replace(text, values=inner)


def only_checks(judge: Callable[[Taps], object]) -> Callable[[Taps], Answer]:
    """For a step that can refuse, and otherwise notes nothing."""

    def answer(taps: Taps) -> Answer:
        judge(taps)
        return {}

    return answer


def figures_of(game: Game[Any], scored: ScoredDeal) -> Figures:
    """What a deal adds to each of the list's bottom lines, by seat, and its value. Noughts are left out."""
    seats = range(1, len(scored.points) + 1)
    figures = {
        "value": [scored.value],
        "total": list(scored.points),
        "game_points": list(scored.game_points),
        "won": [int(seat in scored.won) for seat in seats],
        "lost": [int(seat in scored.lost) for seat in seats],
    }
    if game.bonuses:
        tallies = list(map(Tally, scored.points, figures["won"], figures["lost"], scored.game_points))
        figures |= {name: [of(tally) or 0 for tally in tallies] for name, of in game.bonuses.items()}
    return {name: line for name, line in figures.items() if any(line)}


def growth(small: Figures, large: Figures, by: int = 1) -> Answer:
    """From the figures of two deals whose amounts are `by` and twice that: `each` and `once`."""
    each, once = {}, {}
    for name, line in large.items():
        pairs = list(zip(small.get(name, [0] * len(line)), line, strict=True))
        each[name] = [(more - less) // by for less, more in pairs]
        once[name] = [2 * less - more for less, more in pairs]
    return {
        part: {name: line for name, line in figures.items() if any(line)}
        for part, figures in (("each", each), ("once", once))
    }
