"""Moves as records write them: `1 S7 takes H4 C3`, `1 S3 builds 7 H4`, `1 S9 trails`, `2 turns DA`."""

import re
from dataclasses import dataclass
from enum import StrEnum

from scorekeeper.engines.cards import PACK, RANKS, SUITS, Card
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import quoted
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.play import Move


class Verb(StrEnum):
    TAKES = "takes"
    BUILDS = "builds"
    TRAILS = "trails"
    TURNS = "turns"
    PLAYS_ON = "plays-on"


@dataclass(frozen=True, slots=True)
class Action:
    """`card` is played or turned up, `using` are table cards, and `value` is that of a build."""

    seat: int
    verb: Verb
    card: Card = ""
    using: tuple[Card, ...] = ()
    value: int = 0


_CARD = f"[{SUITS}][{RANKS}]"
_SEAT = "(?P<seat>[1-9][0-9]{0,3})"
_PLAYED = f"(?P<card>{_CARD})"
_USING = f"(?P<using>(?: {_CARD}){{1,{len(PACK)}}})"
_FORMS = {
    Verb.TAKES: re.compile(f"{_SEAT} {_PLAYED} {Verb.TAKES}{_USING}"),
    Verb.BUILDS: re.compile(f"{_SEAT} {_PLAYED} {Verb.BUILDS} (?P<value>[1-9][0-9]?){_USING}"),
    Verb.TRAILS: re.compile(f"{_SEAT} {_PLAYED} {Verb.TRAILS}"),
    Verb.TURNS: re.compile(f"{_SEAT} {Verb.TURNS} {_PLAYED}"),
    Verb.PLAYS_ON: re.compile(f"{_SEAT} {Verb.PLAYS_ON}"),
}


def read_move(move: Move) -> Action:
    for verb, form in _FORMS.items():
        if match := form.fullmatch(move):
            parts = match.groupdict()
            using = tuple(parts.get("using", "").split())
            return Action(int(parts["seat"]), verb, parts.get("card", ""), using, int(parts.get("value", 0)))
    text = _(
        "%(value)s is not a move of Casino. Moves look like %(examples)s.",
        value=quoted(move),
        examples='"1 S7 takes H4 C3", "1 S3 builds 7 H4", "1 S9 trails"',
    )
    raise RuleError("bad-move", text)
