"""What every play engine offers: a deal in progress, as an immutable value."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable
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
    """A place where cards lie: a hand, the trick, a meld, a pile. `face_down` counts cards not shown.

    The cards of a zone that is `up_for_taking` can be tapped where they lie.
    """

    title: Text
    cards: tuple[Card, ...] = ()
    face_down: int = 0
    seat: int | None = None
    up_for_taking: bool = False


@dataclass(frozen=True, slots=True)
class Offer:
    """A move as a page shows it. `label` reads on from the name at `seat`: "takes ♥4, ♣3 with ♠7".

    `seat` need not be the one in turn: anyone may resign, say kontra or claim a discard.
    An offer with a `card` is reached by tapping that card; if the card can be used in several ways, they
    are listed under their `group`. One without a card is a button: a main one if it has no `group`.
    A group of `rare` offers is folded away.
    """

    move: Move
    seat: int
    label: Text
    card: Card | None = None
    group: Text | None = None
    rare: bool = False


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

    @abstractmethod
    def plainest_move(self, card: Card) -> Move:
        """What the player in turn most likely means by this card, whether it is allowed or not."""

    def moves_by_card(self) -> dict[Card | None, list[Move]]:
        """`legal_moves` under the `card` of their offers."""
        moves: dict[Card | None, list[Move]] = {}
        for move in self.legal_moves():
            moves.setdefault(self.card_of(move), []).append(move)
        return moves

    def card_of(self, move: Move) -> Card | None:
        """Override where there are too many moves to put each into words."""
        return self.offer(move).card

    def ways(self, card: Card, using: Collection[Card] = ()) -> list[Move]:
        """What a tap on a card can mean, narrowed to the moves that use these of `usable_cards`.

        A RuleError says why it can mean nothing.
        """
        return self.moves_by_card().get(card) or self._checked(self.plainest_move(card))

    def allows(self, move: Move) -> bool:
        try:
            self.apply(move)
        except RuleError:
            return False
        return True

    def _checked(self, move: Move) -> list[Move]:
        self.apply(move)
        return [move]

    def usable_cards(self) -> tuple[Card, ...]:
        """The cards on the table by which a card's ways can be narrowed down."""
        return ()

    @property
    def lists_every_move(self) -> bool:
        """If not, `ways` still finds any move once the cards that it uses are named."""
        return True

    def zones_in_hindsight(self, end: Self) -> tuple[Zone, ...]:
        """As `zones`, with the hands that the `end` of the same deal has brought to light."""
        return self.zones()

    def breaches(self) -> tuple[Text, ...]:
        """The broken rules that the table let stand."""
        return ()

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
