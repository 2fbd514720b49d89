"""Reading the parts of a move, and the refusals that the games share."""

from collections.abc import Collection

from scorekeeper.engines.cards import JOKER, PACK, Card
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import quoted
from scorekeeper.engines.phrases import Seat, Text
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.play import Move

CARDS: frozenset[Card] = frozenset((*PACK, JOKER))

_LONGEST_MOVE = 60


def split_move(move: Move, seats: Collection[int]) -> tuple[int, list[str]]:
    """
    >>> split_move("2 draw H5", (1, 2))
    (2, ['draw', 'H5'])
    """
    if len(move) > _LONGEST_MOVE:
        raise not_a_move(move)
    who, *words = move.split(" ")
    if who not in map(str, seats):
        text = _("%(value)s does not begin with a seat that has cards in this deal.", value=quoted(move))
        raise RuleError("bad-move", text)
    return int(who), words


def not_a_move(move: Move) -> RuleError:
    return RuleError("bad-move", _("%(value)s is not a move.", value=quoted(move)))


def out_of_turn(prompt: Text) -> RuleError:
    return RuleError("out-of-turn", _("That is out of turn. %(prompt)s", prompt=prompt))


def wrong_seat(seat: int, turn: int) -> RuleError:
    text = _("It is the turn of %(player)s, not of %(other)s.", player=Seat(turn), other=Seat(seat))
    return RuleError("out-of-turn", text)


def deal_over() -> RuleError:
    return RuleError("deal-over", _("The deal is over, so no move can follow."))
