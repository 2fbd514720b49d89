"""Cards as records write them: a suit and a rank, such as `SA` or `DT`, and `JK` for the joker."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from random import Random
from typing import TypeVar

from scorekeeper.engines.phrases import ENGLISH, Text, Wording, joined, pgettext
from scorekeeper.engines.phrases import gettext as _

Card = str

SUITS = "CSHD"
RANKS = "23456789TJQKA"
JOKER = "JK"
PACK = tuple(suit + rank for suit in SUITS for rank in RANKS)

FACES = {"french": _("French"), "german": _("German"), "tournament": _("Tournament")}

SUIT_SIGNS = {"C": "♣", "S": "♠", "H": "♥", "D": "♦"}
RANK_LABELS: Mapping[str, Text] = {
    **{rank: joined([rank]) for rank in "23456789"},
    "T": joined(["10"]),
    "J": _("Jack"),
    "Q": _("Queen"),
    "K": _("King"),
    "A": _("Ace"),
    JOKER: _("Joker"),
}
_SUIT_NAMES = {"C": _("Clubs"), "S": _("Spades"), "H": _("Hearts"), "D": _("Diamonds")}
_GERMAN_SUIT_NAMES = {
    "C": pgettext("German faces", "Acorns"),
    "S": pgettext("German faces", "Leaves"),
    "H": pgettext("German faces", "Hearts"),
    "D": pgettext("German faces", "Bells"),
}
_RANK_LETTERS: dict[str, object] = {
    "T": "10",
    "J": pgettext("jack", "J"),
    "Q": pgettext("queen", "Q"),
    "K": pgettext("king", "K"),
    "A": pgettext("ace", "A"),
}
_GERMAN_RANK_NAMES: dict[str, object] = {
    "T": "10",
    "J": _("Unter"),
    "Q": _("Ober"),
    "K": _("King"),
    "A": _("Daus"),
}


@dataclass(frozen=True, slots=True)
class SuitName(Text):
    suit: str

    def render(self, wording: Wording = ENGLISH) -> str:
        names = _GERMAN_SUIT_NAMES if wording.faces == "german" else _SUIT_NAMES
        return names[self.suit].render(wording)


@dataclass(frozen=True, slots=True)
class CardName(Text):
    """
    >>> CardName("DT").render(), CardName("CJ").render(Wording(faces="german"))
    ('♦10', 'Unter of Acorns')
    """

    card: Card

    def render(self, wording: Wording = ENGLISH) -> str:
        if self.card == JOKER:
            return _("Joker").render(wording)
        suit, rank = self.card[0], self.card[1]
        if wording.faces == "german":
            name = _("%(rank)s of %(suit)s", rank=_GERMAN_RANK_NAMES.get(rank, rank), suit=SuitName(suit))
        else:
            name = _("%(sign)s%(rank)s", sign=SUIT_SIGNS[suit], rank=_RANK_LETTERS.get(rank, rank))
        return name.render(wording)


def card_names(cards: Iterable[Card]) -> Text:
    return joined(map(CardName, cards))


Item = TypeVar("Item")


def shuffled(items: Iterable[Item], random: Random) -> list[Item]:
    """Shuffle with `random()` alone, the one method whose sequence Python keeps across versions."""
    return sorted(items, key=lambda _item: random.random())
