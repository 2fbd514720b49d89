"""The 32 cards: what they count, and how they rank in each game."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from scorekeeper.engines.cards import SUITS, Card, SuitName
from scorekeeper.engines.phrases import Text
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.skat.contracts import CONTRACTS, TRUMP_SUITS

HAND_SIZE = 10
SKAT_SIZE = 2

_TRUMPS = "trumps"
_SIDE_RANKS = "ATKQ987"
_NULL_RANKS = "AKQJT987"
_RANK_POINTS = {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2}

SKAT_PACK = tuple(suit + rank for suit in SUITS for rank in _NULL_RANKS)
CARD_POINTS = {card: _RANK_POINTS.get(card[1], 0) for card in SKAT_PACK}


def count_points(cards: Iterable[Card]) -> int:
    """
    >>> count_points(SKAT_PACK)
    120
    """
    return sum(map(CARD_POINTS.__getitem__, cards))


@dataclass(frozen=True, slots=True, eq=False)
class Ranking:
    """`trumps` run from the top down. `suit` is the suit that a card follows; a lower `place` is stronger."""

    trumps: tuple[Card, ...]
    suit: Mapping[Card, str]
    place: Mapping[Card, int]

    def sorted(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        return tuple(sorted(cards, key=self.place.__getitem__))

    def best(self, trick: Sequence[Card]) -> Card:
        """
        >>> RANKINGS["grand"].best(["HT", "HA", "DJ"]), RANKINGS["null"].best(["HT", "HJ", "DA"])
        ('DJ', 'HJ')
        """
        best = trick[0]
        for card in trick[1:]:
            if self.place[card] < self.place[best] and self.suit[card] in (self.suit[best], _TRUMPS):
                best = card
        return best

    def suit_name(self, card: Card) -> Text:
        return _("Trumps") if self.suit[card] == _TRUMPS else SuitName(card[0])

    def matadors(self, cards: Collection[Card]) -> int:
        """The unbroken run of top trumps that the cards hold (+) or lack (−).

        >>> RANKINGS["hearts"].matadors({"CJ", "SJ", "DJ"}), RANKINGS["hearts"].matadors({"HT"})
        (2, -5)
        """
        holds_top = self.trumps[0] in cards
        breaks = (run for run, trump in enumerate(self.trumps) if (trump in cards) != holds_top)
        run = next(breaks, len(self.trumps))
        return run if holds_top else -run


def _ranking(kind: str) -> Ranking:
    trumps = [] if kind == "null" else [suit + "J" for suit in SUITS]
    if kind in TRUMP_SUITS:
        trumps += [TRUMP_SUITS[kind] + rank for rank in _SIDE_RANKS]
    ranks = _NULL_RANKS if kind == "null" else _SIDE_RANKS
    cards = dict.fromkeys(trumps + [suit + rank for suit in SUITS for rank in ranks])
    return Ranking(
        trumps=tuple(trumps),
        suit={card: _TRUMPS if card in trumps else card[0] for card in cards},
        place={card: place for place, card in enumerate(cards)},
    )


RANKINGS = {kind: _ranking(kind) for kind in (*CONTRACTS, "ramsch")}
