"""A deal before it is played, and after it is scored."""

from collections.abc import Mapping
from dataclasses import dataclass

from scorekeeper.engines.fields import Fields, not_playing
from scorekeeper.engines.phrases import Text


@dataclass(frozen=True, kw_only=True)
class ScoredDeal:
    """`points` has a figure for each seat. `won` and `lost` name the seats that count a game.

    `value` is what the deal was worth, in a game whose list has a column for that.
    """

    points: tuple[int, ...]
    explanation: Text
    won: tuple[int, ...] = ()
    lost: tuple[int, ...] = ()
    value: int = 0

    @property
    def game_points(self) -> tuple[int, ...]:
        """The points without any tournament bonus."""
        return self.points

    @property
    def declared(self) -> str | None:
        """Which of its game's `contracts` was won or lost, if any."""
        return None

    @property
    def trumps(self) -> str | None:
        """The suit that was named, if one was."""
        return None

    def details(self) -> dict[str, object]:
        """What this game adds to a deal's JSON."""
        return {}


@dataclass(frozen=True, slots=True)
class Packet:
    """Cards that are dealt together. `field` names them in a `start`; a hand also has its `seat`."""

    field: str
    title: Text
    size: int
    seat: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Position:
    """Where a list stands when a deal begins.

    The sheet has `seats` seats. `present` are those at the table now, since a player can join or leave.
    `playing` are those who get cards, in playing order from the dealer's left.
    """

    number: int
    round: int
    seats: int
    present: tuple[int, ...]
    dealer: int
    playing: tuple[int, ...]
    previous: ScoredDeal | None = None

    def spread(self, points: Mapping[int, int]) -> tuple[int, ...]:
        """Points by seat, with 0 for the seats that are not named."""
        return tuple([points.get(seat, 0) for seat in range(1, self.seats + 1)])

    def player(self, fields: Fields, name: str) -> int:
        """The seat that a field names, which must have cards in this deal."""
        seat = fields.number(name, 1, self.seats)
        if seat not in self.playing:
            raise not_playing(seat, fields.path(name))
        return seat

    def by_seat(self, fields: Fields, name: str) -> dict[int, object]:
        return fields.by_seat(name, self.seats, sorted(self.playing))
