"""The engines' phrases in the language of the current request."""

from collections.abc import Sequence

from django.http import HttpRequest
from django.utils import translation

from scorekeeper.engines.cards import FACES
from scorekeeper.engines.phrases import Text, Wording

FACES_COOKIE = "faces"


def wording(players: Sequence[str] = (), faces: str = "french") -> Wording:
    return Wording(translation.gettext, translation.ngettext, translation.pgettext, players, faces)


def say(text: Text) -> str:
    return text.render(wording())


def faces_of(request: HttpRequest) -> str:
    """The card faces that this device has chosen."""
    chosen = request.COOKIES.get(FACES_COOKIE, "")
    return chosen if chosen in FACES else "french"
