"""What a list gives a player, and the sum of several."""

from collections.abc import Iterable
from operator import sub
from typing import NamedTuple


class Score(NamedTuple):
    """`won` and `lost` count games."""

    points: int = 0
    won: int = 0
    lost: int = 0
    sheets_won: int = 0

    @classmethod
    def sum(cls, scores: Iterable["Score"]) -> "Score":
        return cls(*map(sum, zip(*scores, strict=True)))

    def less(self, part: "Score") -> "Score":
        return Score(*map(sub, self, part))
