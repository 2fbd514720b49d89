"""What a phone needs to score a deal by itself, worked out by the engine. `steps.py` has the format."""

import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache
from threading import Lock

from scorekeeper.engines.deals import Position
from scorekeeper.engines.games import GAMES
from scorekeeper.engines.options import Rules
from scorekeeper.engines.phrases import Wording
from scorekeeper.sheets.actions.entry.tables.page_one import count_steps, order_steps
from scorekeeper.sheets.actions.entry.tables.skat import skat_steps
from scorekeeper.sheets.actions.entry.tables.steps import Step

_STEPS: dict[str, Callable[[Rules, Mapping[str, Position]], list[Step]]] = {
    "skat": skat_steps,
    "page-one": count_steps,
    "imohori": order_steps,
    "only-one": order_steps,
}
# A hall's phones all come at once, and one of them is enough to work the tables out.
_working = Lock()


def place_name(position: Position) -> str:
    """Of all that a deal's form and points depend on, bocks aside."""
    return f"{position.dealer}:{','.join(map(str, position.playing))}:{','.join(map(str, position.present))}"


def timeless(position: Position) -> Position:
    """The same place wherever in a list it comes, so that what is worked out for it can be kept."""
    return replace(position, number=1, round=1, previous=None)


@lru_cache(maxsize=32)
def _steps(game: str, rules: str, places: tuple[Position, ...]) -> list[Step]:
    named = {place_name(position): position for position in places}
    return _STEPS[game](GAMES[game].read_rules(json.loads(rules)), named)


def tables_for(
    game: str, rules: Mapping[str, object], places: Mapping[str, Position], words: Wording
) -> dict[str, object] | None:
    """None where a deal cannot be tabled. A list goes on while all totals lie `between` two figures."""
    if game not in _STEPS or not places:
        return None
    positions = tuple(timeless(places[name]) for name in sorted(places))
    with _working:
        steps = _steps(game, json.dumps(rules, sort_keys=True), positions)
    if not steps:
        return None
    engine = GAMES[game]
    read = engine.read_rules(rules)
    ends = [read.target and sign * read.target for sign in (-1, 1)]
    unnamed = replace(words, players=[f"{{name_{seat}}}" for seat in range(1, positions[0].seats + 1)])
    return {
        "steps": [each.as_json(unnamed) for each in steps],
        "between": [end if end and engine.reached_target([end], read) else None for end in ends],
    }
