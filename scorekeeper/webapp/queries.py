"""Blank lists, which a phone fills with names by itself."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass
from typing import Any, Self

from django.conf import settings
from django.core import signing
from django.urls import reverse
from django.utils.translation import get_language

from scorekeeper.engines.games import GAMES
from scorekeeper.engines.records import score_record
from scorekeeper.sheets.models import Seat, Sheet
from scorekeeper.sheets.services.ledger import take_result
from scorekeeper.web.static_files import edition
from scorekeeper.web.wording import say

# no-line.js puts the list's key and its names in place of these.
KEY_MARK = "key-of-the-list"
NAME_MARK = "@@{seat}@@"
# A blank holds a list for each size of table, and the larger ones weigh the most.
MOST_SEATS = 6

# Signed, so that nobody can have lists worked out for rules that no table plays.
_SALT, _SEPARATOR = "blank list", "~"


@dataclass(frozen=True)
class Blank:
    """It holds all that its lists depend on, so a phone that has its address need never ask again."""

    game: str
    rules: Mapping[str, Any]
    faces: str
    language: str
    edition: str

    @classmethod
    def of(cls, game: str, rules: Mapping[str, Any], faces: str) -> Self:
        return cls(
            game, dict(sorted(rules.items())), faces, get_language(), f"{settings.VERSION} {edition()}"
        )

    @classmethod
    def from_token(cls, token: str) -> Self:
        return cls(**signing.Signer(salt=_SALT, sep=_SEPARATOR).unsign_object(token))

    @property
    def token(self) -> str:
        return signing.Signer(salt=_SALT, sep=_SEPARATOR).sign_object(asdict(self))

    @property
    def url(self) -> str:
        return reverse("app-blank", args=[self.token])

    @property
    def label(self) -> str:
        game = GAMES[self.game]
        preset = game.presets[game.read_rules(self.rules).preset]
        return f"{say(game.name)}: {say(preset.label)}" if len(game.presets) > 1 else say(game.name)

    def sheets(self) -> Iterator[Sheet]:
        """Not stored. One for each number of players."""
        game = GAMES[self.game]
        for size in game.player_counts(game.read_rules(self.rules)):
            if size <= MOST_SEATS:
                sheet = Sheet(key=KEY_MARK, link_key="", game=self.game, rules=self.rules)
                seats = range(1, size + 1)
                sheet.seat_list = [Seat(number=seat, guest=NAME_MARK.format(seat=seat)) for seat in seats]
                take_result(sheet, sheet.seat_list, score_record(sheet.record))
                yield sheet


def usual_blanks(faces: str) -> list[Blank]:
    """Each game's presets."""
    return [
        Blank.of(key, {"preset": preset}, faces) for key, game in GAMES.items() for preset in game.presets
    ]
