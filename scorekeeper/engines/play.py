"""What every play engine offers: a deal in progress, as an immutable value."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from scorekeeper.engines.cards import Card
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import quoted
from scorekeeper.engines.phrases import Text
from scorekeeper.engines.phrases import gettext as _

# A seat, a space, and what that seat does, in the game's own notation: "2 SA".
Move = str

MAX_MOVES = 3000


@dataclass(frozen=True, slots=True)
class Zone:
    """A place where cards lie: a hand, the trick, a meld, a pile. `face_down` counts cards not shown."""

    title: Text
    cards: tuple[Card, ...] = ()
    face_down: int = 0
    seat: int | None = None


@dataclass(frozen=True, slots=True)
class Offer:
    """A move as a page shows it. `label` reads well without the player's name: "takes ♥4, ♣3 with ♠7".

    The page groups offers under their `card`, so that a player taps the card and then, if it can be
    used in several ways, one of those. An offer without a card, such as a bid, is a button under `group`.
    """

    move: Move
    seat: int
    label: Text
    card: Card | None = None
    group: Text | None = None


class Play(ABC):
    __slots__ = ()

    @property
    @abstractmethod
    def turn(self) -> int | None:
        """The seat that the table waits for; None once the deal is over."""

    @abstractmethod
    def legal_moves(self) -> tuple[Move, ...]:
        """Every move that `apply` takes now, of any seat, each once and in a stable order."""

    @abstractmethod
    def apply(self, move: Move) -> Self:
        """The deal after the move, or a RuleError that names the card and the rule."""

    @abstractmethod
    def outcome(self) -> dict[str, object]:
        """The finished deal as the game's scorer takes it."""

    @abstractmethod
    def prompt(self) -> Text:
        """What the table should do or enter next, or how the deal ended."""

    @abstractmethod
    def zones(self) -> tuple[Zone, ...]:
        """The table as it lies now, as far as it is known."""

    @abstractmethod
    def offer(self, move: Move) -> Offer:
        """One of `legal_moves`, in words."""

    def after(self, moves: Iterable[object]) -> Self:
        """Apply a record's moves. An error's field is `moves.N`, counting from 1."""
        play = self
        for number, move in enumerate(moves, 1):
            try:
                if number > MAX_MOVES:
                    raise RuleError(
                        "too-long", _("A deal can have %(limit)s moves at most.", limit=MAX_MOVES)
                    )
                if not isinstance(move, str):
                    raise RuleError("bad-move", _("%(value)s is not a move.", value=quoted(move)))
                play = play.apply(move)
            except RuleError as error:
                error.field = f"moves.{number}"
                raise
        return play
