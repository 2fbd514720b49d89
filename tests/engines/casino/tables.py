"""Records and deals laid out by hand."""

import pytest

from scorekeeper.engines.cards import PACK
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.records import score_record

STANDARD = {"preset": "standard"}


def record(*deals, players=2, rules=None, **more):
    return {
        "game": "casino",
        "rules": rules,
        "players": list("ABCDE"[:players]),
        "deals": list(deals),
        **more,
    }


def begin(start, players=2, rules=None, **more):
    result = score_record(record(players=players, rules=rules, **more))
    return result.game.start_play(start, result.upcoming, result.rules)


def known_start(table, first, second):
    """Seat 2 holds `first` and begins; seat 1 deals."""
    table, first, second = table.split(), first.split(), second.split()
    stock = [card for card in PACK if card not in table + first + second]
    return {"table": table, "hands": [second, first], "stock": stock}


def laid_out(table, first, second="CK SK HK DK", rules=None):
    return begin(known_start(table, first, second), rules=rules)


def turned_up(table, rules=None):
    return begin(None, rules=rules).after(f"1 turns {card}" for card in table.split())


def refusal(work, *arguments):
    with pytest.raises(RuleError) as raised:
        work(*arguments)
    return raised.value


def zone(play, title):
    (found,) = (each for each in play.zones() if str(each.title) == title)
    return found


def titles(play):
    return [str(each.title) for each in play.zones()]
