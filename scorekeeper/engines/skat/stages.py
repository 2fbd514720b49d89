"""A deal passes through stages, such as the bidding and the tricks. Each knows its moves and what follows."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from scorekeeper.engines.cards import Card
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import quoted
from scorekeeper.engines.notation import wrong_seat
from scorekeeper.engines.phrases import Text
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.play import Offer, Zone


class Stage(ABC):
    __slots__ = ()

    @property
    @abstractmethod
    def turn(self) -> int | None: ...

    @abstractmethod
    def moves(self) -> Iterable[tuple[int, str]]: ...

    @abstractmethod
    def apply(self, seat: int, what: str) -> "Stage": ...

    @abstractmethod
    def offer(self, seat: int, what: str) -> Offer: ...

    @abstractmethod
    def prompt(self) -> Text: ...

    @abstractmethod
    def zones(self) -> tuple[Zone, ...]: ...

    def with_card(self, card: Card) -> str:
        """What a player does with a card at this stage."""
        return card

    def zones_knowing(self, dealt: tuple[Zone, ...]) -> tuple[Zone, ...]:
        """In a deal recorded as the cards fell, given the hands and the skat that were worked out."""
        return dealt

    def final_tricks(self) -> tuple[Zone, ...]:
        """Once play has ended: the cards that fell last, which `zones` has put back into the hands."""
        return ()

    def not_now(self, what: str) -> RuleError:
        text = _("%(move)s is not possible now. %(prompt)s", move=quoted(what), prompt=self.prompt())
        return RuleError("not-now", text)


class Question(Stage):
    """A stage in which one player picks one answer."""

    __slots__ = ()

    @property
    @abstractmethod
    def turn(self) -> int: ...

    @abstractmethod
    def answers(self) -> Collection[str]: ...

    @abstractmethod
    def answered(self, what: str) -> Stage: ...

    def refusal(self, what: str) -> RuleError | None:
        """The rule against an answer, where there is more to say than that it is not possible."""
        return None

    def moves(self) -> Iterable[tuple[int, str]]:
        return ((self.turn, what) for what in self.answers())

    def apply(self, seat: int, what: str) -> Stage:
        if seat != self.turn:
            raise wrong_seat(seat, self.turn)
        if what not in self.answers():
            raise self.refusal(what) or self.not_now(what)
        return self.answered(what)


@dataclass(frozen=True, slots=True)
class Over(Stage):
    """The last stage. `deal` is what the scorer takes."""

    deal: tuple[tuple[str, object], ...]
    summary: Text
    shown: tuple[Zone, ...]
    tricks_in_view: tuple[Zone, ...] = ()

    @property
    def turn(self) -> None:
        return None

    def moves(self) -> Iterable[tuple[int, str]]:
        return ()

    def apply(self, seat: int, what: str) -> Stage:
        raise self.not_now(what)

    def offer(self, seat: int, what: str) -> Offer:
        raise self.not_now(what)

    def prompt(self) -> Text:
        return self.summary

    def zones(self) -> tuple[Zone, ...]:
        return self.shown

    def final_tricks(self) -> tuple[Zone, ...]:
        return self.tricks_in_view

    def not_now(self, what: str) -> RuleError:
        return RuleError("deal-over", _("The deal is over, so %(move)s cannot follow.", move=quoted(what)))


def button(seat: int, what: str, label: Text, group: Text | None = None, *, rare: bool = False) -> Offer:
    return Offer(f"{seat} {what}", seat, label, group=group, rare=rare)


def card_offer(seat: int, what: str, label: Text, card: Card) -> Offer:
    return Offer(f"{seat} {what}", seat, label, card)
