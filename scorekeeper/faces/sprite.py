"""One SVG document with a symbol for each card and suit, for `<use href="…#card-SA"/>`.

The top of a card is its index and suit sign, as large as the width allows, so that it reads on a phone.
Pips or a figure fill the rest. There are no gradients or clip paths: an external `<use>` loses them.
"""

from collections.abc import Mapping
from html import escape

from scorekeeper.engines.cards import JOKER, RANKS
from scorekeeper.faces import figures
from scorekeeper.faces.suits import BLACK, SUITS_BY_FACES, YELLOW, Suit

_GERMAN_RANKS = "789TJQKA"
_GERMAN_LETTERS = {"J": "U", "Q": "O"}
_FRENCH_COURTS = {"J": figures.JACK, "Q": figures.QUEEN, "K": figures.KING}
_GERMAN_COURTS = {**_FRENCH_COURTS, "Q": figures.OBER}

# For each rank: the size of a pip, and how many stand in each row.
_PIPS = {
    "A": (40, (1,)),
    "2": (21, (2,)),
    "3": (19, (1, 2)),
    "4": (18, (2, 2)),
    "5": (15, (2, 1, 2)),
    "6": (15, (3, 3)),
    "7": (13.5, (2, 3, 2)),
    "8": (13.5, (3, 2, 3)),
    "9": (13.5, (3, 3, 3)),
    "T": (12, (3, 4, 3)),
}

_BLANK = '<rect x=".5" y=".5" width="59" height="83" rx="5" fill="#fff" stroke="#6b6b73"/>'
_PANEL = (
    '<rect x="4.5" y="34.5" width="51" height="45" rx="2" fill="#fdf5df" stroke="#cdbb8a" stroke-width=".6"/>'
)
_TYPE = 'font-family="Arial,Helvetica,sans-serif" font-weight="700"'
_PURPLE = "#63308f"
_BLUE = "#24478a"


def sprite(faces: str, letters: Mapping[str, str] | None = None) -> str:
    """`faces` is a key of `cards.FACES`. `letters` replaces the corner letters of J, Q, K and A.

    The German pack has only Skat's 32 cards; the others have 52. Each has the joker and a back.
    """
    german = faces == "german"
    indices = {"T": "10", **(_GERMAN_LETTERS if german else {}), **(letters or {})}
    courts = _GERMAN_COURTS if german else _FRENCH_COURTS
    shared = [f'<g id="figure-{rank}">{figure}</g>' for rank, figure in courts.items()]
    symbols = [_card(JOKER, _joker()), _card("back", _back())]
    for key, suit in SUITS_BY_FACES[faces].items():
        shared.append(f'<g id="sign-{key}">{suit.sign}</g>')
        symbols.append(_suit_symbol(key, suit))
        for rank in _GERMAN_RANKS if german else RANKS:
            picture = _court(key, suit, rank, german=german) if rank in courts else _pips(key, rank)
            head = _index(indices.get(rank, rank)) + _sign(key, 45, 17, 24)
            symbols.append(_card(key + rank, f'<g fill="{suit.ink}">{head}{picture}</g>'))
    return f'<svg xmlns="http://www.w3.org/2000/svg"><defs>{"".join(shared)}</defs>{"".join(symbols)}</svg>'


def suit_symbols(faces: str) -> str:
    return "".join(_suit_symbol(key, suit) for key, suit in SUITS_BY_FACES[faces].items())


def _suit_symbol(key: str, suit: Suit) -> str:
    """Alone on a page, a black suit takes the colour of the text, which is light on a dark page."""
    fill = "currentColor" if suit.ink == BLACK else suit.ink
    return f'<symbol id="suit-{key}" viewBox="0 0 24 24"><g fill="{fill}">{suit.sign}</g></symbol>'


def _card(name: str, drawing: str) -> str:
    return f'<symbol id="card-{name}" viewBox="0 0 60 84">{_BLANK}{drawing}</symbol>'


def _index(letters: str) -> str:
    """Two characters, or one full-width character, are narrowed to leave room for the suit sign."""
    narrow = len(letters) == 1 and letters.isascii()
    fit = 'x="5"' if narrow else 'x="2.5" textLength="29" lengthAdjust="spacingAndGlyphs"'
    return f'<text {fit} y="27.5" font-size="31" {_TYPE}>{escape(letters)}</text>'


def _sign(key: str, x: float, y: float, size: float) -> str:
    """A suit sign with its centre at x, y."""
    place = f"translate({x - size / 2:g} {y - size / 2:g})scale({size / 24:.3g})"
    return f'<use href="#sign-{key}" transform="{place}"/>'


def _pips(key: str, rank: str) -> str:
    size, rows = _PIPS[rank]
    across = 30 if rank == "5" else min(size + 4, 52 / max(rows))
    down = min(size + 4, 44 / len(rows))
    return "".join(
        _sign(key, 30 + (column - (count - 1) / 2) * across, 57 + (row - (len(rows) - 1) / 2) * down, size)
        for row, count in enumerate(rows)
        for column in range(count)
    )


def _court(key: str, suit: Suit, rank: str, *, german: bool) -> str:
    """As in a German pack, the Ober has his suit sign above and the Unter below."""
    marked = german and rank != "K"
    figure = f'<use href="#figure-{rank}" x="{35.5 if marked else 30}" fill="{suit.cloth}"/>'
    return _PANEL + figure + (_sign(key, 12, 43 if rank == "Q" else 64, 13) if marked else "")


def _joker() -> str:
    star = "M0-12L3-4 11.5-3.7 4.8 1.6 7 9.7 0 5-7 9.7-4.8 1.6-11.5-3.7-3-4z"
    return (
        f'<g fill="{_PURPLE}"><path d="{star}" transform="translate(15 16)"/>'
        f'<g transform="translate(30 -19)scale(1.24)">{figures.JESTER}</g></g>'
    )


def _back() -> str:
    lozenges = "".join(f"M{x} {y}l4 5.5-4 5.5-4-5.5z" for x in range(12, 49, 9) for y in range(9, 65, 11))
    return (
        f'<rect x="4" y="4" width="52" height="76" rx="2.5" fill="{_BLUE}"/>'
        f'<path d="{lozenges}" fill="#5f83c7"/>'
        f'<circle cx="30" cy="42" r="10" fill="{_BLUE}" stroke="#fff"/>'
        f'<path d="M30 35l2 5 5 2-5 2-2 5-2-5-5-2 5-2z" fill="{YELLOW}"/>'
    )
