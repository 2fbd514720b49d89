"""What lies on the table, what a player may hold, and the sums that cards make."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from scorekeeper.engines.cards import Card

HAND_SIZE = 4
TURNED_UP = 4
HIGHEST_VALUE = 10

_VALUES = {rank: value for value, rank in enumerate("A23456789T", 1)}


def value_of(card: Card) -> int:
    """An ace is 1. A court card has no value, since it matches by rank only."""
    return _VALUES.get(card[1], 0)


@dataclass(frozen=True, slots=True)
class Piece:
    """A loose card, or a build. A build's `owner` is the seat that last built on it."""

    cards: tuple[Card, ...]
    value: int
    owner: int | None = None

    @classmethod
    def loose(cls, card: Card) -> "Piece":
        return cls((card,), value_of(card))

    @property
    def is_build(self) -> bool:
        return len(self.cards) > 1

    @property
    def is_multiple(self) -> bool:
        return sum(map(value_of, self.cards)) > self.value


TablePieces = tuple[Piece, ...]


def cards_of(pieces: Iterable[Piece]) -> tuple[Card, ...]:
    return tuple(card for piece in pieces for card in piece.cards)


@dataclass(frozen=True, slots=True)
class Hand:
    """`size` cards. If the hand is not `known`, `cards` are all that it could hold."""

    seat: int
    cards: tuple[Card, ...]
    size: int
    known: bool

    def values_after(self, card: Card) -> set[int]:
        """The values that it holds, or could hold, once this card is played."""
        if self.size == 1:
            return set()
        return {value_of(other) for other in self.cards if other != card} - {0}


def loose_sum(table: TablePieces, total: int) -> TablePieces | None:
    """Some loose cards that add up to `total`, if there are any."""
    found: dict[int, TablePieces] = {0: ()}
    for piece in table:
        if piece.value and not piece.is_build:
            found = {
                made + piece.value: (*used, piece) for made, used in found.items() if made < total
            } | found
    return found.get(total)


def splits_into(values: Iterable[int], total: int) -> bool:
    """Whether the values fall into separate sets that each add up to `total`.

    >>> splits_into([7, 4, 3, 5, 1, 1], 7), splits_into([6, 4, 4], 7)
    (True, False)
    """
    ordered = tuple(sorted(values, reverse=True))
    return sum(ordered) % total == 0 and _splits(ordered, total)


@lru_cache(maxsize=4096)
def _splits(ordered: tuple[int, ...], total: int) -> bool:
    return not ordered or any(_splits(rest, total) for rest in _without_sum(ordered[1:], total - ordered[0]))


def _without_sum(ordered: Sequence[int], wanted: int) -> Iterator[tuple[int, ...]]:
    """What can be left after taking out values that add up to `wanted`."""
    if wanted == 0:
        yield tuple(ordered)
    for index, value in enumerate(ordered):
        if value <= wanted and (index == 0 or value != ordered[index - 1]):
            for rest in _without_sum(ordered[index + 1 :], wanted - value):
                yield (*ordered[:index], *rest)
