"""Sets and runs.

A meld is a tuple of pieces. A piece is a card, or the joker with what it stands for:
`JK=S8` in a run, `JK=8` in a set.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import combinations

from scorekeeper.engines.cards import JOKER, PACK, RANK_LABELS, RANKS, SUITS, Card, CardName
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.hands import in_order
from scorekeeper.engines.phrases import Text, joined
from scorekeeper.engines.phrases import gettext as _

Piece = str
Meld = tuple[Piece, ...]

_AS = f"{JOKER}="
_ACE_LOW = "A" + RANKS[:-1]
_SHORTEST = 3

PIECES: frozenset[Piece] = frozenset((*PACK, *(_AS + meaning for meaning in (*PACK, *RANKS))))


def card_of(piece: Piece) -> Card:
    return piece[:2]


def cards_of(pieces: Iterable[Piece]) -> tuple[Card, ...]:
    return tuple(map(card_of, pieces))


def _suit(piece: Piece) -> str:
    """Empty for the joker in a set."""
    return piece.removeprefix(_AS)[:-1]


def _rank(piece: Piece) -> str:
    return piece[-1]


def is_set(pieces: Collection[Piece]) -> bool:
    """Several cards of one rank. A seven alone is neither a set nor a run yet."""
    joker_in_run = any(card_of(piece) == JOKER and _suit(piece) for piece in pieces)
    return len(pieces) > 1 and len(set(map(_rank, pieces))) == 1 and not joker_in_run


def arranged(pieces: Collection[Piece]) -> Meld | None:
    """The pieces in the order that they lie in, if they make a set or a run of any length.

    >>> arranged(["SA", "JK=SK", "SQ"]), arranged(["SK", "SA", "S2"])
    (('SQ', 'JK=SK', 'SA'), None)
    """
    if is_set(pieces):
        by_card = {card_of(piece): piece for piece in pieces}
        return tuple(by_card[card] for card in in_order(by_card))
    if len(set(map(_suit, pieces))) != 1:
        return None
    for line in (_ACE_LOW, RANKS):
        run = tuple(piece for rank in line for piece in pieces if _rank(piece) == rank)
        if "".join(map(_rank, run)) in line:
            return run
    return None


def _long_enough(pieces: Collection[Piece], special_sevens: bool) -> bool:
    return len(pieces) >= _SHORTEST or (special_sevens and any(card[1] == "7" for card in cards_of(pieces)))


def check_meld(pieces: Meld, special_sevens: bool) -> None:
    """Refuse what is no meld, or is not written in the order that it lies in."""
    cards = cards_of(pieces)
    for card in cards:
        if cards.count(card) > 1:
            text = _("%(card)s is there twice; the pack holds it once.", card=CardName(card))
            raise RuleError("card-twice", text)
    meld = arranged(pieces)
    if meld is None:
        text = _(
            "%(cards)s: a meld is one rank, or a run in one suit that does not go round the corner.",
            cards=meld_name(pieces),
        )
        raise RuleError("not-a-meld", text)
    if not _long_enough(meld, special_sevens):
        if special_sevens:
            text = _("%(cards)s: a meld needs three cards, unless it has a seven.", cards=meld_name(meld))
        else:
            text = _("%(cards)s: a meld needs three cards.", cards=meld_name(meld))
        raise RuleError("meld-too-short", text)
    if meld != pieces:
        raise RuleError("meld-order", _("Write this meld in order: %(meld)s.", meld=" ".join(meld)))


def melds_in(cards: Sequence[Card], special_sevens: bool) -> list[Meld]:
    """Every meld that these cards can make, the longest first."""
    melds = dict.fromkeys([*_sets_in(cards), *_runs_in(cards)])
    return sorted((meld for meld in melds if _long_enough(meld, special_sevens)), key=len, reverse=True)


def _sets_in(cards: Sequence[Card]) -> Iterator[Meld]:
    for rank in RANKS:
        pieces = [suit + rank for suit in SUITS if suit + rank in cards]
        if JOKER in cards:
            pieces.append(_AS + rank)
        for size in range(2, len(pieces) + 1):
            yield from combinations(pieces, size)


def _runs_in(cards: Sequence[Card]) -> Iterator[Meld]:
    ranks = "A" + RANKS
    for suit in SUITS:
        growing: list[Meld] = []
        for card in (suit + rank for rank in ranks):
            runs = [*growing, ()]
            growing = [(*run, card) for run in runs] if card in cards else []
            if JOKER in cards:
                growing += [(*run, _AS + card) for run in runs if JOKER not in cards_of(run)]
            yield from growing


def lay_offs(card: Card, meld: Meld) -> list[Piece]:
    """The ways in which a card can be added to a meld."""
    pieces = [card]
    if card == JOKER:
        pieces = [_AS + _rank(meld[0]), *(_AS + _suit(meld[0]) + rank for rank in RANKS)]
    return [piece for piece in pieces if arranged((*meld, piece))]


def piece_name(piece: Piece) -> Text:
    if card_of(piece) != JOKER:
        return CardName(piece)
    meaning = CardName(piece.removeprefix(_AS)) if _suit(piece) else RANK_LABELS[_rank(piece)]
    return _("Joker as %(meaning)s", meaning=meaning)


def meld_name(pieces: Iterable[Piece]) -> Text:
    return joined(map(piece_name, pieces))
