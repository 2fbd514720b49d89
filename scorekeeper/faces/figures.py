"""The court figures and the jester: busts about x = 0, from y = 36 down to the frame at y = 79.

Their clothes take the fill that they inherit.
"""

from scorekeeper.faces.suits import BLACK, GREEN, RED, YELLOW

_SKIN = "#fbdcbc"
_HAIR = "#7a4a21"

_SHOULDERS = '<path d="M-19 79q0-12 13-14H6q13 2 13 14z"/>'
_HEAD = (
    f'<ellipse cy="56" rx="7.5" ry="9" fill="{_SKIN}"/>'
    f'<g fill="{BLACK}" stroke="none"><circle cx="-3" cy="54.5" r=".9"/><circle cx="3" cy="54.5" r=".9"/></g>'
    '<path d="M0 55.5l-.8 2.5H.4" fill="none" stroke-width=".4"/>'
)
_SMILE = f'<path d="M-2.2 60.5q2.2 1.6 4.4 0" fill="none" stroke="{RED}" stroke-width=".9"/>'
_SHORT_HAIR = f'<path d="M-7 48q-5 8-2.5 13.5h19Q12 56 7 48z" fill="{_HAIR}"/>'
_BUTTONS = f'<g fill="{YELLOW}"><circle cy="72.5" r="1.2"/><circle cy="76.3" r="1.2"/></g>'
_COLLAR = '<path d="M0 66l-6-3-3 3.5 5 4.5zl6-3 3 3.5-5 4.5z" fill="#fff"/>'
_MOUSTACHE = "M0 58.8q-3-1-5.5 2q3.5.8 5.5-.8q2 1.6 5.5.8q-2.5-3-5.5-2z"


def _outlined(*parts: str) -> str:
    return f'<g stroke="{BLACK}" stroke-width=".6" stroke-linejoin="round">{"".join(parts)}</g>'


KING = _outlined(
    _SHOULDERS,
    '<path d="M-7 64l-5 3 7 12H5l7-12-5-3z" fill="#fff"/><path d="M-7 69v2m14-2v2M-3 75v2m6-2v2"/>',
    '<path d="M-7 48q-6 9-3 15h20q3-6-3-15z" fill="#dcdcdc"/>',
    _HEAD,
    '<path d="M-7.4 57Q-8 68 0 73q8-5 7.4-16Q5 61 0 59q-5 2-7.4-2z" fill="#f1f1f1"/>',
    f'<path d="{_MOUSTACHE}" fill="#dcdcdc" stroke-width=".4"/>',
    f'<path d="M-8.5 50l-3-11 6.5 5L0 37l5 7 6.5-5-3 11z" fill="{YELLOW}"/>',
    f'<circle cy="46.3" r="1.5" fill="{RED}"/>',
)
QUEEN = _outlined(
    '<path d="M0 44C-14 44-9 58-14 68h28C9 58 14 44 0 44z" fill="#e3a23b"/>',
    _SHOULDERS,
    f'<path d="M-3 62v3l-5 1q1 8 8 8t8-8l-5-1v-3z" fill="{_SKIN}"/>',
    f'<circle cy="69.5" r="1.3" fill="{YELLOW}"/>',
    _HEAD,
    _SMILE,
    '<path d="M-8 55q-1-9 8-9t8 9Q3 53 0 49q-3 4-8 6z" fill="#e3a23b"/>',
    f'<path d="M-6 46.5l-2-6 4.5 2.5L0 38.5 3.5 43 8 40.5l-2 6q-6-1.5-12 0z" fill="{YELLOW}"/>',
)
JACK = _outlined(
    _SHOULDERS,
    _SHORT_HAIR,
    _COLLAR,
    _BUTTONS,
    _HEAD,
    _SMILE,
    f'<path d="M2 45q1-8 13-7.5Q12 45 2 45z" fill="{YELLOW}"/>',
    '<path d="M-8 51q-7-4 0-7.5 9-3 17 1 3 3-1 5.5-8-2-16 1z"/>',
)
OBER = _outlined(
    _SHOULDERS,
    f'<path d="M-12 67l4-2L11 79H4z" fill="{YELLOW}"/>',
    _SHORT_HAIR,
    _COLLAR,
    _HEAD,
    f'<path d="{_MOUSTACHE}" fill="{_HAIR}" stroke-width=".4"/>',
    '<path d="M-7 48l1.5-9.5h11L7 48z"/>',
    f'<path d="M-6.6 45h13.2l.4 3H-7z" fill="{YELLOW}"/><ellipse cy="49" rx="12.5" ry="1.9"/>',
)
JESTER = _outlined(
    _SHOULDERS,
    f'<path d="M-6 63l-8 9 8-1.5L0 77l6-6.5 8 1.5-8-9z" fill="{YELLOW}"/>',
    _HEAD,
    '<path d="M-4 59.5q4 5.5 8 0z" fill="#fff"/>',
    f'<path d="M-5 49Q-5 39 0 35q5 4 5 14z" fill="{GREEN}"/>',
    f'<path d="M-7.5 52Q-11 45-18 48q5-13 18 1.5Q13 35 18 48q-7-3-10.5 4Q0 48-7.5 52z" fill="{RED}"/>',
    f'<g fill="{YELLOW}"><circle cx="-18" cy="49" r="2"/><circle cx="18" cy="49" r="2"/>',
    '<circle cy="34.5" r="2"/></g>',
)
