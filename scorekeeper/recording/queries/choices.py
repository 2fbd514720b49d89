"""What a player can tap next, arranged for the page."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from scorekeeper.engines.cards import Card
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import Text
from scorekeeper.engines.play import Move, Offer, Play

MOST_WAYS_SHOWN = 8


@dataclass(frozen=True)
class Group:
    title: Text | None
    offers: list[Offer]

    @property
    def rare(self) -> bool:
        return all(offer.rare for offer in self.offers)


def _grouped(play: Play, moves: Iterable[Move]) -> list[Group]:
    groups: dict[Text | None, Group] = {}
    for offer in map(play.offer, moves):
        groups.setdefault(offer.group, Group(offer.group, [])).offers.append(offer)
    return sorted(groups.values(), key=lambda group: group.title is not None)


def _has_ways(play: Play, card: Card) -> bool:
    try:
        return bool(play.ways(card))
    except RuleError:
        return False


class Choices:
    """`rows` are the cards to tap: the hand in turn if it is known, or else the whole pack, suit by suit.

    Cards that are not `allowed` keep their places, and can be tapped to learn why.
    """

    def __init__(self, play: Play, pack: Sequence[Card]) -> None:
        moves = play.moves_by_card()
        self.groups = _grouped(play, moves.pop(None, []))
        self.allowed = set(moves)
        self.zones = list(play.zones())
        own = (zone for zone in self.zones if zone.seat == play.turn)
        self.hand = next((zone for zone in own if moves and self.allowed.issubset(zone.cards)), None)
        if self.hand:
            self.zones.remove(self.hand)
            self.rows = [list(self.hand.cards)]
        else:
            suits = dict.fromkeys(card[0] for card in pack) if moves else {}
            self.rows = [[card for card in pack if card[0] == suit] for suit in suits]
        for zone in self.zones:
            if zone.up_for_taking:
                self.allowed.update(card for card in zone.cards if _has_ways(play, card))


class Ways:
    """The ways to play one card. Only those that are shown are put into words."""

    def __init__(self, play: Play, card: Card, using: Collection[Card]) -> None:
        self.card = card
        self.using = using
        self.why_none: Text | None = None
        try:
            self.moves = play.ways(card, using)
        except RuleError as error:
            if not using:
                raise
            # Further table cards may yet complete the move.
            self.moves, self.why_none = [], error.text
        narrows = using or len(self.moves) > MOST_WAYS_SHOWN or not play.lists_every_move
        self.usable = play.usable_cards() if narrows else ()
        shown = self.moves[:MOST_WAYS_SHOWN] if self.usable else self.moves
        # No table card leads to a way that uses none, so that one is always shown.
        if self.usable and not using and play.allows(plainest := play.plainest_move(card)):
            shown = list(dict.fromkeys([*shown, plainest]))
        self.groups = _grouped(play, shown)
        self.hidden = len(self.moves) - len(shown)
        # A move out of turn is never made unasked: the tap may have been meant for the player in turn.
        certain = len(self.moves) == 1 and not self.usable and play.offer(self.moves[0]).seat == play.turn
        self.only_move = self.moves[0] if certain else None
