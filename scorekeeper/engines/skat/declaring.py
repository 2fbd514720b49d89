"""Between the bidding and the first card: the skat, the discards, the game and its announcement."""

from abc import abstractmethod
from collections.abc import Collection
from dataclasses import dataclass, replace

from scorekeeper.engines.cards import Card, CardName
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.hands import not_held
from scorekeeper.engines.phrases import Seat, Text
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.play import Offer, Zone
from scorekeeper.engines.skat.contracts import CONTRACTS, LEVELS, Contract, Level, contract_name, null_overbid
from scorekeeper.engines.skat.course import Terms
from scorekeeper.engines.skat.pack import CARD_POINTS, RANKINGS, SKAT_SIZE
from scorekeeper.engines.skat.stages import Question, Stage, button, card_offer
from scorekeeper.engines.skat.table import SkatSetup
from scorekeeper.engines.skat.tricks import start_tricks

_SKAT_CHOICES = {"take": _("takes the skat"), "hand": _("plays hand")}
_ANNOUNCEMENTS = {
    "plain": _("announces nothing more"),
    "schneider": _("announces schneider"),
    "schwarz": _("announces schwarz"),
    "ouvert": _("plays ouvert"),
}


@dataclass(frozen=True, slots=True)
class AtTable(Question):
    """A question to one player before the first card."""

    table: SkatSetup
    seat: int

    @property
    def turn(self) -> int:
        return self.seat

    def zones(self) -> tuple[Zone, ...]:
        return self.table.zones()


@dataclass(frozen=True, slots=True)
class SkatOrHand(AtTable):
    bid: int | None

    def answers(self) -> Collection[str]:
        return _SKAT_CHOICES

    def answered(self, what: str) -> Stage:
        if what == "take" and self.table.hands:
            return _DeclarerDiscarding(self.table.after_taking_skat(self.seat), self.seat, self.bid)
        return Declaring(self.table, self.seat, self.bid, hand=what == "hand")

    def offer(self, seat: int, what: str) -> Offer:
        return button(seat, what, _SKAT_CHOICES[what])

    def prompt(self) -> Text:
        return _("Does %(player)s take the skat, or play hand?", player=Seat(self.seat))


@dataclass(frozen=True, slots=True)
class Discarding(AtTable):
    @abstractmethod
    def then(self, table: SkatSetup) -> Stage:
        """What follows once both cards are laid away."""

    def with_card(self, card: Card) -> str:
        return f"discard {card}"

    def answers(self) -> Collection[str]:
        return [self.with_card(card) for card in RANKINGS["grand"].sorted(self.table.hand(self.seat))]

    def answered(self, what: str) -> Stage:
        table = self.table.after_discard(self.seat, what.split()[1])
        return replace(self, table=table) if len(table.skat) < SKAT_SIZE else self.then(table)

    def refusal(self, what: str) -> RuleError | None:
        verb, _space, card = what.partition(" ")
        return not_held(self.seat, card) if verb == "discard" and card in CARD_POINTS else None

    def offer(self, seat: int, what: str) -> Offer:
        card = what.split()[1]
        return card_offer(seat, what, _("discards %(card)s", card=CardName(card)), card)

    def prompt(self) -> Text:
        if self.table.skat:
            return _("Which is the second card that %(player)s discards?", player=Seat(self.seat))
        return _("Which is the first card that %(player)s discards?", player=Seat(self.seat))


@dataclass(frozen=True, slots=True)
class _DeclarerDiscarding(Discarding):
    bid: int | None

    def then(self, table: SkatSetup) -> Stage:
        return Declaring(table, self.seat, self.bid, hand=False)


@dataclass(frozen=True, slots=True)
class Declaring(AtTable):
    bid: int | None
    hand: bool

    def _best_null(self) -> Contract:
        return Contract("null", hand=self.hand, ouvert=True, bid=self.bid)

    def answers(self) -> Collection[str]:
        null_reaches_bid = not null_overbid(self._best_null())
        return [kind for kind in CONTRACTS if kind != "null" or null_reaches_bid]

    def answered(self, what: str) -> Stage:
        contract = Contract(what, hand=self.hand, bid=self.bid)
        if self.hand or contract.is_null:
            return Announcing(self.table, self.seat, contract)
        return start_tricks(Terms(self.table, contract, self.seat))

    def refusal(self, what: str) -> RuleError | None:
        return null_overbid(self._best_null()) if what == "null" else None

    def offer(self, seat: int, what: str) -> Offer:
        return button(seat, what, _("plays %(game)s", game=contract_name(what)))

    def prompt(self) -> Text:
        return _("Which game does %(player)s play?", player=Seat(self.seat))


@dataclass(frozen=True, slots=True)
class Announcing(AtTable):
    contract: Contract

    def answers(self) -> Collection[str]:
        if self.contract.is_null:
            return ("ouvert",) if null_overbid(self.contract) else ("plain", "ouvert")
        return _ANNOUNCEMENTS

    def answered(self, what: str) -> Stage:
        ouvert = what == "ouvert"
        level = Level.SCHWARZ if ouvert and not self.contract.is_null else LEVELS.get(what, Level.SIMPLE)
        contract = replace(self.contract, announced=level, ouvert=ouvert)
        return start_tricks(Terms(self.table, contract, self.seat))

    def refusal(self, what: str) -> RuleError | None:
        return null_overbid(self.contract) if what == "plain" else None

    def offer(self, seat: int, what: str) -> Offer:
        return button(seat, what, _ANNOUNCEMENTS[what])

    def prompt(self) -> Text:
        if self.contract.is_null:
            return _("Does %(player)s play the null ouvert?", player=Seat(self.seat))
        return _("Does %(player)s announce anything more?", player=Seat(self.seat))
