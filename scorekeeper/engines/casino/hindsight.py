"""With the hands unknown, each card played shows what its player held at their earlier turns."""

from dataclasses import dataclass, replace

from scorekeeper.engines.cards import Card, CardName
from scorekeeper.engines.casino.notation import Action, Verb
from scorekeeper.engines.casino.rules import CasinoRules
from scorekeeper.engines.casino.table import TablePieces, value_of
from scorekeeper.engines.casino.turns import find_chance
from scorekeeper.engines.phrases import Seat, Text
from scorekeeper.engines.phrases import gettext as _


@dataclass(frozen=True, slots=True)
class Turn:
    """`number` counts the cards played in the deal, from 1."""

    number: int
    action: Action
    before: TablePieces
    after: TablePieces
    empties_hand: bool


@dataclass(frozen=True, slots=True)
class Breach:
    seat: int
    text: Text


@dataclass(frozen=True, slots=True)
class Promise:
    """The player left a build of their own at this turn, so a card of its value is still to come."""

    turn: Turn
    value: int

    def seeing(self, card: Card) -> "Promise | None":
        return None if value_of(card) == self.value else self

    def breach(self, latest: Turn) -> Text | None:
        if not latest.empties_hand:
            return None
        return _(
            "At turn %(turn)s, %(player)s played %(card)s and left a build of %(value)s "
            "with no card in hand to take it.",
            turn=self.turn.number,
            player=Seat(self.turn.action.seat),
            card=CardName(self.turn.action.card),
            value=self.value,
        )


@dataclass(frozen=True, slots=True)
class LastResort:
    """The player trailed at this turn, so the cards then `held` must have allowed nothing else."""

    turn: Turn
    held: tuple[Card, ...]

    def seeing(self, card: Card) -> "LastResort":
        return replace(self, held=(*self.held, card))

    def breach(self, latest: Turn) -> Text | None:
        chance = find_chance(self.turn.before, self.held)
        if chance is None:
            return None
        return _(
            "At turn %(turn)s, %(player)s trailed %(card)s, although %(chance)s.",
            turn=self.turn.number,
            player=Seat(self.turn.action.seat),
            card=CardName(self.turn.action.card),
            chance=chance.describe(),
        )


Doubt = Promise | LastResort


def look_back(
    doubts: tuple[Doubt, ...], turn: Turn, rules: CasinoRules
) -> tuple[tuple[Doubt, ...], tuple[Breach, ...]]:
    """The doubts that are still open after this turn, and the breaches that it brings to light."""
    seat, card = turn.action.seat, turn.action.card
    still_open = [doubt for doubt in doubts if doubt.turn.action.seat != seat]
    own = [seen for doubt in doubts if doubt.turn.action.seat == seat and (seen := doubt.seeing(card))]
    standing = {piece.value for piece in turn.after if piece.owner == seat}
    promised = {doubt.value for doubt in own if isinstance(doubt, Promise)}
    own += [Promise(turn, value) for value in sorted(standing - promised)]
    found: list[Text] = []
    for doubt in own:
        if text := doubt.breach(turn):
            found.append(text)
        elif not turn.empties_hand:
            still_open.append(doubt)
    if turn.action.verb is Verb.TRAILS and not turn.empties_hand:
        if standing:
            found.append(_trailed_beside_build(turn, min(standing)))
        elif rules.trailing == "last-resort":
            still_open.append(LastResort(turn, (card,)))
    return tuple(still_open), tuple(Breach(seat, text) for text in found)


def _trailed_beside_build(turn: Turn, value: int) -> Text:
    return _(
        "At turn %(turn)s, %(player)s trailed %(card)s while their own build of %(value)s stood.",
        turn=turn.number,
        player=Seat(turn.action.seat),
        card=CardName(turn.action.card),
        value=value,
    )
