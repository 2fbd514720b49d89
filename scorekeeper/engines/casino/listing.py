"""Every way to play each card of a hand.

Twelve low cards allow tens of thousands of moves, too many to try one by one. So a *choice* of
pieces is a bit mask, and a *family* of choices is one integer with bit m set for each choice m in it.
Adding a set of pieces to every choice of a family is then a single shift.
"""

from collections.abc import Iterator
from itertools import combinations, compress

from scorekeeper.engines.cards import Card
from scorekeeper.engines.casino.notation import Verb
from scorekeeper.engines.casino.piles import SCORING_CARDS
from scorekeeper.engines.casino.rules import CasinoRules
from scorekeeper.engines.casino.table import HIGHEST_VALUE, Hand, TablePieces, value_of
from scorekeeper.engines.casino.turns import find_chance, stranded_builds, trail_refusal
from scorekeeper.engines.play import Move

# Each further number card or build would double the list.
MOST_PIECES_LISTED = 12

_DIGITS_TO_BYTES = bytes.maketrans(b"01", b"\0\1")
_ONLY_THE_EMPTY_CHOICE = 1


def list_turns(table: TablePieces, hand: Hand, rules: CasinoRules) -> tuple[Move, ...]:
    """Card by card: its captures, its builds by value, then its trail; the fullest first in each."""
    choices = _Choices(_listed_pieces(table, hand))
    by_rank: dict[str, list[str]] = {}
    moves: list[Move] = []
    for card in hand.cards:
        if card[1] not in by_rank:
            ways = _number_ways(card, choices, hand) if value_of(card) else _court_ways(card, table)
            by_rank[card[1]] = ways if trail_refusal(card, table, hand, rules) else [*ways, Verb.TRAILS]
        opening = f"{hand.seat} {card} "
        moves += [opening + way for way in by_rank[card[1]]]
    return tuple(moves)


def _listed_pieces(table: TablePieces, hand: Hand) -> TablePieces:
    """On an overfull table: the newest pieces, and always enough of the others to leave a move."""
    pieces = tuple(piece for piece in table if piece.value)
    if len(pieces) <= MOST_PIECES_LISTED:
        return pieces
    chance = find_chance(table, hand.cards)
    needed = chance.pieces if chance else ()
    ranked = sorted(pieces, key=lambda piece: (piece.owner == hand.seat, piece in needed))
    return tuple(piece for piece in pieces if piece in ranked[-MOST_PIECES_LISTED:])


def _court_ways(card: Card, table: TablePieces) -> list[str]:
    matching = [piece.cards[0] for piece in table if piece.cards[0][1] == card[1]]
    return [
        " ".join((Verb.TAKES, *taken))
        for count in range(len(matching), 0, -1)
        for taken in combinations(matching, count)
    ]


def _number_ways(card: Card, choices: "_Choices", hand: Hand) -> list[str]:
    played = value_of(card)
    must_use = stranded_builds(card, choices.pieces, hand)
    ways = choices.written(Verb.TAKES, choices.making[played], must_use)
    for value in sorted(hand.values_after(card)):
        if value >= played:
            ways += choices.written(f"{Verb.BUILDS} {value}", choices.building(played, value), must_use)
    return ways


def _merit(card: Card) -> int:
    """More cards come first, then scoring cards, then spades."""
    return 1000 + 20 * (card in SCORING_CARDS) + (card[0] == "S")


class _Choices:
    def __init__(self, pieces: TablePieces) -> None:
        self.pieces = pieces
        self._names, self._merits = [""], [0]
        for piece in pieces:
            name, merit = " " + " ".join(piece.cards), sum(map(_merit, piece.cards))
            self._names += [names + name for names in self._names]
            self._merits += [merits + merit for merits in self._merits]
        self._everything = (1 << len(self._names)) - 1
        # For each piece, the family of the choices that leave it out.
        self._without = [self._everything // ((1 << (1 << index)) + 1) for index in range(len(pieces))]
        self._sums = self._loose_sums()
        # For each value, the family of the choices that fall into sets of that value.
        self.making = {value: self._making(value) for value in range(1, HIGHEST_VALUE + 1)}

    def _loose_sums(self) -> list[list[tuple[int, int]]]:
        """For each total, the choices of loose cards that make it, each with the family clear of it."""
        sums: list[list[tuple[int, int]]] = [[(0, self._everything)]] + [[] for _ in range(HIGHEST_VALUE)]
        for index, piece in enumerate(self.pieces):
            if not piece.is_build:
                for total in range(HIGHEST_VALUE, piece.value - 1, -1):
                    sums[total] += [
                        (choice | 1 << index, clear & self._without[index])
                        for choice, clear in sums[total - piece.value]
                    ]
        return sums

    def _sets(self, total: int, *, with_multiple: bool) -> Iterator[tuple[int, int]]:
        yield from self._sums[total]
        for index, piece in enumerate(self.pieces):
            if piece.is_build and piece.value == total and (with_multiple or not piece.is_multiple):
                yield 1 << index, self._without[index]

    def _making(self, value: int) -> int:
        family = _ONLY_THE_EMPTY_CHOICE
        for choice, clear in self._sets(value, with_multiple=True):
            family |= (family & clear) << choice
        return family

    def building(self, played: int, value: int) -> int:
        """The choices with one set that the played card brings up to `value`, and any more sets of it."""
        family = 0
        for choice, clear in self._sets(value - played, with_multiple=False):
            family |= (self.making[value] & clear) << choice
        return family

    def written(self, verb: str, family: int, must_use: TablePieces) -> list[str]:
        family &= ~_ONLY_THE_EMPTY_CHOICE
        for piece in must_use:
            family &= ~self._without[self.pieces.index(piece)]
        members = f"{family:b}"[::-1].encode().translate(_DIGITS_TO_BYTES)
        chosen = sorted(compress(range(len(members)), members), key=self._merits.__getitem__, reverse=True)
        return [verb + self._names[choice] for choice in chosen]
