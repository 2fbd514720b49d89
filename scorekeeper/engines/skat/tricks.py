"""The ten tricks, and what can be said between the cards: kontra, re, resigning, a revoke."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from scorekeeper.engines.cards import Card, CardName
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.hands import not_held
from scorekeeper.engines.notation import wrong_seat
from scorekeeper.engines.phrases import Seat, Text, joined
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.play import Offer, Zone
from scorekeeper.engines.skat.closing import Revoke, close
from scorekeeper.engines.skat.contracts import Level, contract_name
from scorekeeper.engines.skat.course import Course, Terms
from scorekeeper.engines.skat.pack import CARD_POINTS, HAND_SIZE
from scorekeeper.engines.skat.reckoning import Stop
from scorekeeper.engines.skat.stages import Stage, button, card_offer
from scorekeeper.engines.skat.table import Cards

_DOUBLING, _STOPPING = _("Kontra and re"), _("If the play stops early")
# Each call's label, its group, and the rule that it is held to.
_CALLS = {
    "kontra": (
        _("says kontra"),
        _DOUBLING,
        _("In pub Skat a defender can say kontra, once, in the first trick."),
    ),
    "re": (
        _("says re"),
        _DOUBLING,
        _("The declarer can answer a kontra with re, once, up to the second trick."),
    ),
    "give-up": (
        _("gives up: lost, but not schneider"),
        _STOPPING,
        _("A declarer can give up an unannounced suit or grand game while holding nine cards or more."),
    ),
    "resign": (
        _("throws the cards in"),
        _STOPPING,
        _("A player can resign once, and not in a ramsch."),
    ),
    "revoke": (
        _("is found to have revoked"),
        _STOPPING,
        _("This player cannot have held a card of a suit that they did not follow."),
    ),
}

_DEFENDERS_LABELS = {
    "give-up": _("gives up for both defenders"),
    "resign": _("throws the cards in, if the partner does too"),
}


def start_tricks(terms: Terms) -> "Tricks":
    return Tricks(Course(terms, terms.table.playing))


@dataclass(frozen=True, slots=True)
class Tricks(Stage):
    """`resigned` is a defender who has resigned alone, which changes nothing yet."""

    course: Course
    resigned: int | None = None

    @property
    def turn(self) -> int:
        return self.course.turn

    def moves(self) -> Iterable[tuple[int, str]]:
        course = self.course
        if course.terms.table.hands:
            cards = course.ranking.sorted(self._following() or course.held(self.turn))
        else:
            cards = course.unplayed()
        calls = [(seat, call) for seat in course.terms.table.playing for call in self._calls(seat)]
        return [*((self.turn, card) for card in cards), *calls]

    def apply(self, seat: int, what: str) -> Stage:
        if what in CARD_POINTS:
            return self._play(seat, what)
        if what not in _CALLS:
            raise self.not_now(what)
        if what not in self._calls(seat):
            raise RuleError(f"no-{what}", _CALLS[what][2])
        return self._call(seat, what)

    def _play(self, seat: int, card: Card) -> Stage:
        before = self.course
        terms = before.terms
        if seat != before.turn:
            raise wrong_seat(seat, before.turn)
        if card in before.played:
            raise RuleError("already-played", _("%(card)s has been played already.", card=CardName(card)))
        course = before.after(card)
        if terms.table.hands:
            self._check_against_hand(seat, card)
        elif revokes := self._revokes(seat, (card,)):
            return Revoke(course, seat, revokes[:1], card)
        if not course.current and (course.complete or _lost_at_once(terms, course.tricks[-1].winner)):
            return close(course, Stop())
        return Tricks(course, self.resigned)

    def _check_against_hand(self, seat: int, card: Card) -> None:
        course = self.course
        if card not in course.terms.table.hand(seat):
            raise not_held(seat, card)
        suit = course.ranking.suit
        if course.current and suit[card] != suit[course.current[0]] and (following := self._following()):
            text = _(
                "%(player)s cannot play %(card)s: %(led)s was led, "
                "so %(suit)s must be followed, with %(cards)s.",
                player=Seat(seat),
                card=CardName(card),
                led=CardName(course.current[0]),
                suit=course.ranking.suit_name(course.current[0]),
                cards=joined(map(CardName, course.ranking.sorted(following)), " / "),
            )
            raise RuleError("must-follow", text)

    def _following(self) -> list[Card]:
        """The cards with which the player in turn can follow suit."""
        course = self.course
        if not course.current:
            return []
        suit = course.ranking.suit
        led = suit[course.current[0]]
        hand = course.terms.table.hand(course.turn)
        return [card for card in hand if suit[card] == led and card not in course.played]

    def _revokes(self, seat: int, cards: Cards) -> tuple[int, ...]:
        """The tricks in which this player revoked, if they hold these cards."""
        suit = self.course.ranking.suit
        held = {suit[card] for card in cards}
        return tuple(
            number for number, led in self.course.failures_to_follow(seat).items() if suit[led] in held
        )

    def _has_cards(self, seat: int) -> bool:
        return len(self.course.played_by(seat)) < HAND_SIZE

    def _calls(self, seat: int) -> Iterator[str]:
        course, terms = self.course, self.course.terms
        if terms.declarer is not None:
            declares = seat == terms.declarer
            if terms.table.pub and not (declares or terms.kontra or course.tricks):
                yield "kontra"
            if declares and terms.kontra and not terms.re and len(course.tricks) < 2:
                yield "re"
            can_be_schneider = not (terms.contract.is_null or terms.contract.announced)
            if not declares or (can_be_schneider and len(course.played_by(seat)) < 2):
                yield "give-up"
            if seat != self.resigned:
                yield "resign"
        if not terms.table.hands and self._has_cards(seat) and self._revokes(seat, course.unplayed()):
            yield "revoke"

    def _call(self, seat: int, what: str) -> Stage:
        course, terms = self.course, self.course.terms
        if what in ("kontra", "re"):
            return replace(self, course=course._replace(terms=replace(terms, kontra=True, re=what == "re")))
        if what == "revoke":
            return Revoke(course, seat, self._revokes(seat, course.unplayed()))
        side = "declarer" if seat == terms.declarer else "defenders"
        if what == "resign" and side == "defenders" and not self.resigned:
            return Tricks(course, seat)
        return close(course, Stop(side, gave_up=what == "give-up"))

    def offer(self, seat: int, what: str) -> Offer:
        if what in _CALLS:
            label, group, _rule = _CALLS[what]
            if seat != self.course.terms.declarer:
                label = _DEFENDERS_LABELS.get(what, label)
            return button(seat, what, label, group, rare=group is _STOPPING)
        return card_offer(seat, what, _("plays %(card)s", card=CardName(what)), what)

    def prompt(self) -> Text:
        course, terms = self.course, self.course.terms
        game = contract_name(terms.contract.kind)
        if terms.declarer is not None:
            game = _("%(player)s plays %(game)s", player=Seat(terms.declarer), game=game)
        values = {"game": game, "number": len(course.tricks) + 1, "player": Seat(self.turn)}
        if course.current:
            sentences = [_("%(game)s. Trick %(number)s: which card does %(player)s play?", **values)]
        else:
            sentences = [_("%(game)s. Trick %(number)s: which card does %(player)s lead?", **values)]
        if terms.kontra:
            sentences.append(_("Kontra and re are said.") if terms.re else _("Kontra is said."))
        if self.resigned:
            text = _(
                "%(player)s has resigned; play goes on unless both defenders do.", player=Seat(self.resigned)
            )
            sentences.append(text)
        return joined(sentences, " ")

    def zones(self) -> tuple[Zone, ...]:
        return self.course.zones()

    def zones_knowing(self, dealt: tuple[Zone, ...]) -> tuple[Zone, ...]:
        return self.course.zones(dealt)


def _lost_at_once(terms: Terms, winner: int) -> bool:
    if terms.contract.is_null:
        return winner == terms.declarer
    return terms.contract.announced is Level.SCHWARZ and winner != terms.declarer
