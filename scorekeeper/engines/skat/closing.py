"""After the last card: confirming a revoke, and asking for what the cards played do not show."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from scorekeeper.engines.cards import Card, CardName
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.hands import already_fallen
from scorekeeper.engines.phrases import Seat, Text
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.play import Offer, Zone
from scorekeeper.engines.skat import reckoning
from scorekeeper.engines.skat.course import Course
from scorekeeper.engines.skat.pack import SKAT_SIZE, count_points
from scorekeeper.engines.skat.reckoning import Deal, Stop
from scorekeeper.engines.skat.stages import Over, Question, Stage, button, card_offer
from scorekeeper.engines.skat.table import Cards


def close(course: Course, stop: Stop, skat: Cards = ()) -> Stage:
    """The end of the deal, or the next question that stands before it."""
    skat = skat or course.terms.table.skat or (course.unplayed() if course.complete else ())
    declarer = course.terms.declarer
    if declarer is None:
        return _over(course, stop, skat, reckoning.ramsch_deal(course, stop))
    if not skat:
        poor, rich = (
            reckoning.verdict(course, stop, count_points(each)) for each in reckoning.least_and_most(course)
        )
        if poor != rich:
            return ShowingSkat(course, stop, declarer)
    counts = reckoning.possible_matadors(course, skat)
    if len(counts) > 1:
        return CountingMatadors(course, stop, declarer, skat)
    return _over(course, stop, skat, reckoning.game_deal(course, stop, skat, counts[0]))


def _over(course: Course, stop: Stop, skat: Cards, deal: Deal) -> Over:
    summary = reckoning.summary(course, stop, deal)
    return Over(tuple(deal.items()), summary, course.hands_as_played(skat), course.tricks_in_view())


@dataclass(frozen=True, slots=True)
class Revoke(Question):
    """`tricks` are those in which the player may have revoked. `proof` is the card that gave it away."""

    course: Course
    seat: int
    tricks: tuple[int, ...]
    proof: Card | None = None

    @property
    def turn(self) -> int:
        return self.seat

    def answers(self) -> Collection[str]:
        return [f"revoke {number}" for number in self.tricks]

    def answered(self, what: str) -> Stage:
        return close(self.course, Stop(revoked=self.seat, revoke_trick=int(what.split()[1])))

    def offer(self, seat: int, what: str) -> Offer:
        number = int(what.split()[1])
        led = CardName(self.course.failures_to_follow(seat)[number])
        label = _("revoked in trick %(number)s, when %(card)s was led", number=number, card=led)
        return button(seat, what, label, _("Confirm the revoke"))

    def prompt(self) -> Text:
        if self.proof is None:
            return _(
                "In which trick could %(player)s have followed suit? Undo if there was no revoke.",
                player=Seat(self.seat),
            )
        return _(
            "%(player)s plays %(card)s, but did not follow %(suit)s in trick %(number)s. "
            "Confirm the revoke, or undo if a card was entered wrongly.",
            player=Seat(self.seat),
            card=CardName(self.proof),
            suit=self.course.ranking.suit_name(self.proof),
            number=self.tricks[0],
        )

    def zones(self) -> tuple[Zone, ...]:
        return self.course.zones()

    def zones_knowing(self, dealt: tuple[Zone, ...]) -> tuple[Zone, ...]:
        return self.course.zones(dealt)


@dataclass(frozen=True, slots=True)
class _Inquiry(Question):
    course: Course
    stop: Stop
    declarer: int
    skat: Cards = ()

    @property
    def turn(self) -> int:
        return self.declarer

    def zones(self) -> tuple[Zone, ...]:
        return self.course.hands_as_played(self.skat)

    def final_tricks(self) -> tuple[Zone, ...]:
        return self.course.tricks_in_view()


@dataclass(frozen=True, slots=True)
class ShowingSkat(_Inquiry):
    def with_card(self, card: Card) -> str:
        return f"skat {card}"

    def answers(self) -> Collection[str]:
        return [self.with_card(card) for card in self.course.unplayed() if card not in self.skat]

    def refusal(self, what: str) -> RuleError | None:
        for card in (*self.course.played, *self.skat):
            if what == self.with_card(card):
                return already_fallen(card)
        return None

    def answered(self, what: str) -> Stage:
        skat = (*self.skat, what.split()[1])
        return close(self.course, self.stop, skat) if len(skat) == SKAT_SIZE else replace(self, skat=skat)

    def offer(self, seat: int, what: str) -> Offer:
        card = what.split()[1]
        return card_offer(seat, what, _("has %(card)s in the skat", card=CardName(card)), card)

    def prompt(self) -> Text:
        if self.skat:
            return _("Which is the other card in the skat?")
        return _("The result depends on the skat. Turn it up: which is its first card?")


@dataclass(frozen=True, slots=True)
class CountingMatadors(_Inquiry):
    def _counts(self) -> dict[str, int]:
        counts = reckoning.possible_matadors(self.course, self.skat)
        return {f"with {count}" if count > 0 else f"without {-count}": count for count in counts}

    def answers(self) -> Collection[str]:
        return self._counts()

    def answered(self, what: str) -> Stage:
        deal = reckoning.game_deal(self.course, self.stop, self.skat, self._counts()[what])
        return _over(self.course, self.stop, self.skat, deal)

    def offer(self, seat: int, what: str) -> Offer:
        count = self._counts()[what]
        if count > 0:
            return button(seat, what, _("played with %(matadors)s", matadors=count), _("With"))
        return button(seat, what, _("played without %(matadors)s", matadors=-count), _("Without"))

    def prompt(self) -> Text:
        return _(
            "Some top trumps were not seen. With or without how many did %(player)s play, skat included?",
            player=Seat(self.declarer),
        )
