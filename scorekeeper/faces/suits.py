"""The suit signs, each drawn in a square of 24, and the colours that go with them."""

from collections.abc import Mapping
from dataclasses import dataclass

BLACK = "#16161a"
RED = "#cf1a26"
GREEN = "#16803a"
YELLOW = "#f7c11e"
# Yellow is too pale for print on white, so its letters and outlines are ochre.
OCHRE = "#8f6200"
BROWN = "#63380f"


@dataclass(frozen=True, slots=True)
class Suit:
    """`ink` prints the index, and is the fill that `sign` inherits. `cloth` dresses the court figures."""

    sign: str
    ink: str
    cloth: str


_CLUB = (
    '<circle cx="12" cy="6.2" r="5.2"/><circle cx="5.7" cy="14" r="5.2"/>'
    '<circle cx="18.3" cy="14" r="5.2"/><path d="M12 8l4 5-3 2q0 5 3.5 8h-9q3.5-3 3.5-8l-3-2z"/>'
)
_SPADE = (
    '<path d="M12 .5C9 5.5 1.5 9 1.5 14.3c0 5.2 6.5 6.4 9.4 2.3Q10.7 21 7.8 23.3h8.4'
    'Q13.3 21 13.1 16.6c2.9 4.1 9.4 2.9 9.4-2.3C22.5 9 15 5.5 12 .5z"/>'
)
_HEART = '<path d="M12 23C9 17.5 1 13.5 1 7.5 1 .5 10-.8 12 6 14-.8 23 .5 23 7.5c0 6-8 10-11 15.5z"/>'
_DIAMOND_OUTLINE = "M12 .8Q16 7 21.5 12 16 17 12 23.2 8 17 2.5 12 8 7 12 .8z"
_DIAMOND = f'<path d="{_DIAMOND_OUTLINE}"/>'
_YELLOW_DIAMOND = (
    f'<path d="{_DIAMOND_OUTLINE}" fill="{YELLOW}" stroke="{OCHRE}" stroke-width="1.4" '
    'stroke-linejoin="round"/>'
)
_ACORN = (
    f'<g stroke="{BROWN}" stroke-linejoin="round" stroke-linecap="round">'
    '<path d="M12 19v4" stroke-width="2"/>'
    '<path d="M6.2 13C5.5 6 8.5 2.5 12 .8c3.5 1.7 6.5 5.2 5.8 12.2z" fill="#d08434"/>'
    '<path d="M4 12.5q8-2.5 16 0C20 18 16 20.3 12 20.3S4 18 4 12.5z" fill="#7fa332"/>'
    '<path d="M7 14l3 4m1-4.5l3.5 4.5m2.5-4l-3 4m-1-4.5L9.5 18" stroke-width=".6"/></g>'
    '<path d="M9 9.5q0-3.5 2.2-5.5" fill="none" stroke="#f6d9a8" stroke-width="1.2" '
    'stroke-linecap="round"/>'
)
_LEAF = (
    '<path d="M12 .5C10 5 2 7.5 2 14.2c0 5.3 5.5 6.8 9.1 4.3L10.5 23.5h3l-.6-5'
    'c3.6 2.5 9.1 1 9.1-4.3C22 7.5 14 5 12 .5z"/>'
    '<path d="M12 5.5V18m0-7L9 8.5m3 2.5l3-2.5M12 14.5l-5.5-3.5m5.5 3.5l5.5-3.5'
    'M12 17.3l-6.5-2m6.5 2l6.5-2" fill="none" stroke="#d5efb5" stroke-width=".9" '
    'stroke-linecap="round"/>'
)
_BELL = (
    f'<g stroke="{BROWN}" stroke-linejoin="round">'
    f'<circle cx="12" cy="3" r="2.2" fill="{YELLOW}"/><circle cx="12" cy="13.7" r="9.6" fill="{YELLOW}"/>'
    f'<path d="M2.9 10.6q9.1 2 18.2 0q.6 2 .5 3.8q-9.6 2.2-19.2 0q-.1-1.8.5-3.8z" fill="{RED}"/>'
    f'<path d="M12 19v4" stroke-width="1.4"/><circle cx="12" cy="18.7" r="1.2" fill="{BROWN}"/></g>'
)

_NAVY = "#27477f"
_HEARTS = Suit(_HEART, RED, RED)

SUITS_BY_FACES: Mapping[str, Mapping[str, Suit]] = {
    "french": {
        "C": Suit(_CLUB, BLACK, _NAVY),
        "S": Suit(_SPADE, BLACK, _NAVY),
        "H": _HEARTS,
        "D": Suit(_DIAMOND, RED, RED),
    },
    "german": {
        "C": Suit(_ACORN, BROWN, BROWN),
        "S": Suit(_LEAF, GREEN, GREEN),
        "H": _HEARTS,
        "D": Suit(_BELL, OCHRE, "#e0a010"),
    },
    "tournament": {
        "C": Suit(_CLUB, BLACK, "#3a3a44"),
        "S": Suit(_SPADE, GREEN, GREEN),
        "H": _HEARTS,
        "D": Suit(_YELLOW_DIAMOND, OCHRE, "#e0a010"),
    },
}
