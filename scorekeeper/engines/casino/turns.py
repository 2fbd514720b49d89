"""The rules of one turn: a capture, a build or a trail, and the table that it leaves."""

from collections.abc import Sequence
from dataclasses import dataclass

from scorekeeper.engines.cards import Card, CardName, card_names
from scorekeeper.engines.casino.notation import Action, Verb
from scorekeeper.engines.casino.rules import CasinoRules
from scorekeeper.engines.casino.table import (
    HIGHEST_VALUE,
    Hand,
    Piece,
    TablePieces,
    cards_of,
    loose_sum,
    splits_into,
    value_of,
)
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import Seat, Text
from scorekeeper.engines.phrases import gettext as _


@dataclass(frozen=True, slots=True)
class Chance:
    """Something better than a trail: `card` takes the pieces, or builds on them toward `held`."""

    card: Card
    pieces: TablePieces
    held: Card | None = None

    def describe(self) -> Text:
        card, cards = CardName(self.card), card_names(cards_of(self.pieces))
        if self.held is None:
            return _("%(card)s could take %(cards)s", card=card, cards=cards)
        return _(
            "%(card)s could build on %(cards)s toward %(held)s",
            card=card,
            cards=cards,
            held=CardName(self.held),
        )


def find_chance(table: TablePieces, cards: Sequence[Card]) -> Chance | None:
    """A capture or a build that these cards allow, if there is any."""
    for card in cards:
        if pieces := _matching(table, card)[:1] or loose_sum(table, value_of(card)):
            return Chance(card, pieces)
    for card in filter(value_of, cards):
        for held in cards:
            if (short := value_of(held) - value_of(card)) > 0:
                single = tuple(piece for piece in table if piece.value == short and not piece.is_multiple)
                if pieces := single[:1] or loose_sum(table, short):
                    return Chance(card, pieces, held)
    return None


def _matching(table: TablePieces, card: Card) -> TablePieces:
    if value := value_of(card):
        return tuple(piece for piece in table if piece.value == value)
    return tuple(piece for piece in table if piece.cards[0][1] == card[1])


def table_after(action: Action, table: TablePieces, hand: Hand, rules: CasinoRules) -> TablePieces:
    """The table after a card of this hand is played, or a RuleError."""
    if action.verb is Verb.TRAILS:
        if refusal := trail_refusal(action.card, table, hand, rules):
            raise refusal
        return (*table, Piece.loose(action.card))
    used = _named_pieces(action.using, table)
    left = tuple(piece for piece in table if piece not in used)
    if action.verb is Verb.TAKES:
        _check_capture(action.card, used)
    else:
        _check_build(action, used, hand)
        left = (*left, Piece((*cards_of(used), action.card), action.value, hand.seat))
    if stranded := stranded_builds(action.card, left, hand):
        text = _(
            "%(player)s must keep %(card)s for their own build of %(value)s, or take that build with it.",
            player=Seat(hand.seat),
            card=CardName(action.card),
            value=stranded[0].value,
        )
        raise RuleError("build-abandoned", text)
    return left


def stranded_builds(card: Card, table: TablePieces, hand: Hand) -> TablePieces:
    """The player's own builds that they are known to have no card for, once this one is played."""
    if not hand.known:
        return ()
    kept = hand.values_after(card)
    return tuple(piece for piece in table if piece.owner == hand.seat and piece.value not in kept)


def trail_refusal(card: Card, table: TablePieces, hand: Hand, rules: CasinoRules) -> RuleError | None:
    """An unknown hand is judged by this card alone; it may turn out to hold nothing else to play."""
    for piece in table:
        if piece.owner == hand.seat and (hand.known or piece.value == value_of(card)):
            text = _(
                "%(player)s cannot trail %(card)s while their own build of %(value)s stands.",
                player=Seat(hand.seat),
                card=CardName(card),
                value=piece.value,
            )
            return RuleError("own-build-stands", text)
    if rules.trailing == "last-resort" and (
        chance := find_chance(table, hand.cards if hand.known else [card])
    ):
        text = _(
            "%(card)s may be trailed only when nothing else is possible, and %(chance)s.",
            card=CardName(card),
            chance=chance.describe(),
        )
        return RuleError("must-not-trail", text)
    return None


def _named_pieces(cards: Sequence[Card], table: TablePieces) -> TablePieces:
    lying = cards_of(table)
    for card in cards:
        if card not in lying:
            raise RuleError("not-on-table", _("%(card)s is not on the table.", card=CardName(card)))
        if cards.count(card) > 1:
            text = _("%(card)s is there twice; the pack holds it once.", card=CardName(card))
            raise RuleError("card-twice", text)
    named = tuple(piece for piece in table if any(card in cards for card in piece.cards))
    for piece in named:
        if not all(card in cards for card in piece.cards):
            text = _("%(cards)s are one build, which cannot be split.", cards=card_names(piece.cards))
            raise RuleError("build-split", text)
    return named


def _check_capture(card: Card, used: TablePieces) -> None:
    value, matching = value_of(card), _matching(used, card)
    others = [piece for piece in used if piece not in matching]
    for piece in others:
        if piece.is_build:
            text = _(
                "%(card)s cannot take the build of %(value)s: only a card of that value takes a build.",
                card=CardName(card),
                value=piece.value,
            )
            raise RuleError("build-value", text)
        if not value or not piece.value:
            text = _(
                "%(card)s cannot take %(other)s: court cards match by rank only.",
                card=CardName(card),
                other=card_names(piece.cards),
            )
            raise RuleError("court-by-rank", text)
    if others and not splits_into((piece.value for piece in others), value):
        text = _(
            "%(card)s cannot take %(cards)s: each card or set taken must make %(value)s.",
            card=CardName(card),
            cards=card_names(cards_of(others)),
            value=value,
        )
        raise RuleError("wrong-sum", text)


def _check_build(action: Action, used: TablePieces, hand: Hand) -> None:
    card, value = action.card, action.value
    for each in (card, *cards_of(used)):
        if not value_of(each):
            text = _("%(card)s is a court card, which cannot be part of a build.", card=CardName(each))
            raise RuleError("court-in-build", text)
    if value > HIGHEST_VALUE:
        text = _(
            "%(card)s cannot build %(value)s: no card takes more than 10.", card=CardName(card), value=value
        )
        raise RuleError("build-too-high", text)
    raised = [piece for piece in used if piece.is_build and piece.value != value]
    for piece in raised:
        _check_raise(action, piece, is_first=piece is raised[0])
    loose = [piece.value for piece in used if not piece.is_build]
    if not splits_into(loose if raised else [*loose, value_of(card)], value):
        text = _(
            "%(card)s with %(cards)s is no build of %(value)s: each card or set in it must make %(value)s.",
            card=CardName(card),
            cards=card_names(cards_of(used)),
            value=value,
        )
        raise RuleError("wrong-sum", text)
    if value not in hand.values_after(card):
        text = _(
            "%(player)s cannot build %(value)s with %(card)s, having no card left in hand to take it.",
            player=Seat(hand.seat),
            card=CardName(card),
            value=value,
        )
        raise RuleError("no-card-for-build", text)


def _check_raise(action: Action, build: Piece, *, is_first: bool) -> None:
    card = CardName(action.card)
    if build.is_multiple:
        text = _("%(card)s cannot raise the build of %(old)s, as it is multiple.", card=card, old=build.value)
        raise RuleError("multiple-build", text)
    if not is_first or build.value + value_of(action.card) != action.value:
        text = _(
            "%(card)s cannot raise the build of %(old)s to %(new)s: "
            "one build is raised, and by the card from the hand alone.",
            card=card,
            old=build.value,
            new=action.value,
        )
        raise RuleError("wrong-raise", text)
