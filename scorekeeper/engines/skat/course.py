"""The cards played so far, and what they show."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from scorekeeper.engines.cards import Card
from scorekeeper.engines.phrases import Seat, Text, ngettext
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.play import Zone
from scorekeeper.engines.skat.contracts import Contract
from scorekeeper.engines.skat.outcomes import ALL_TRICKS
from scorekeeper.engines.skat.pack import HAND_SIZE, RANKINGS, SKAT_PACK, SKAT_SIZE, Ranking, count_points
from scorekeeper.engines.skat.table import Cards, SkatSetup, hand_zone, skat_zone

RAMSCH = Contract("ramsch")


@dataclass(frozen=True, slots=True)
class Terms:
    """What is played for. The contract has no matadors yet, and a ramsch has no declarer."""

    table: SkatSetup
    contract: Contract
    declarer: int | None = None
    pushes: int = 0
    kontra: bool = False
    re: bool = False


class Trick(NamedTuple):
    seats: tuple[int, ...]
    cards: Cards
    winner: int


class Course(NamedTuple):
    """`current` is the unfinished trick, played in `order`. `played` is every card that has fallen."""

    terms: Terms
    order: tuple[int, ...]
    tricks: tuple[Trick, ...] = ()
    current: Cards = ()
    played: Cards = ()

    @property
    def ranking(self) -> Ranking:
        return RANKINGS[self.terms.contract.kind]

    @property
    def turn(self) -> int:
        return self.order[len(self.current)]

    @property
    def complete(self) -> bool:
        return len(self.tricks) == ALL_TRICKS

    def after(self, card: Card) -> "Course":
        cards, played = (*self.current, card), (*self.played, card)
        if len(cards) < len(self.order):
            return Course(self.terms, self.order, self.tricks, cards, played)
        winner = self.order[cards.index(self.ranking.best(cards))]
        tricks = (*self.tricks, Trick(self.order, cards, winner))
        return Course(self.terms, self.terms.table.clockwise(winner), tricks, (), played)

    def held(self, seat: int) -> Cards:
        """What is left of a hand, if the hands are known."""
        return tuple(card for card in self.terms.table.hand(seat) if card not in self.played)

    def unplayed(self) -> Cards:
        return self.ranking.sorted(set(SKAT_PACK).difference(self.played))

    def played_by(self, seat: int) -> Cards:
        return tuple(card for _number, _led, card in self._plays(seat))

    def failures_to_follow(self, seat: int) -> dict[int, Card]:
        """The card led, by the number of each trick in which this player did not follow suit."""
        suit = self.ranking.suit
        return {number: led for number, led, card in self._plays(seat) if suit[card] != suit[led]}

    def _plays(self, seat: int) -> Iterator[tuple[int, Card, Card]]:
        rounds = [*((trick.seats, trick.cards) for trick in self.tricks), (self.order, self.current)]
        for number, (seats, cards) in enumerate(rounds, 1):
            if seats.index(seat) < len(cards):
                yield number, cards[0], cards[seats.index(seat)]

    def tricks_in_view(self) -> tuple[Zone, ...]:
        zones = []
        if not self.complete:
            title = _(
                "Trick %(number)s, led by %(player)s", number=len(self.tricks) + 1, player=Seat(self.order[0])
            )
            zones.append(Zone(title, self.current))
        if self.tricks:
            last = self.tricks[-1]
            zones.append(Zone(_("Last trick, taken by %(player)s", player=Seat(last.winner)), last.cards))
        return tuple(zones)

    def zones(self, dealt: tuple[Zone, ...] = ()) -> tuple[Zone, ...]:
        """`dealt` are the hands and the skat, where they were worked out afterwards."""
        table, zones = self.terms.table, list(self.tricks_in_view())
        if table.hands:
            zones += [hand_zone(seat, self.ranking.sorted(self.held(seat))) for seat in table.playing]
            zones.append(skat_zone(table.skat))
        elif dealt:
            for zone in dealt:
                zones.append(
                    replace(zone, cards=tuple(card for card in zone.cards if card not in self.played))
                )
        else:
            zones.append(Zone(_("Not yet seen"), face_down=len(SKAT_PACK) - len(self.played)))
        for seat in table.playing:
            if taken := [trick for trick in self.tricks if trick.winner == seat]:
                turned_over = sum(len(trick.cards) for trick in taken if trick is not self.tricks[-1])
                zones.append(Zone(_pile_title(seat, taken), face_down=turned_over, seat=seat))
        return tuple(zones)

    def hands_as_played(self, skat: Cards) -> tuple[Zone, ...]:
        """The cards that each player had at the first trick, as far as they are known."""
        table = self.terms.table
        hands = {
            seat: self.ranking.sorted(table.hand(seat) or self.played_by(seat)) for seat in table.playing
        }
        zones = (hand_zone(seat, cards, HAND_SIZE - len(cards)) for seat, cards in hands.items())
        return (*zones, skat_zone(skat, SKAT_SIZE - len(skat)))


def points_in(tricks: list[Trick]) -> int:
    return count_points(card for trick in tricks for card in trick.cards)


def _pile_title(seat: int, taken: list[Trick]) -> Text:
    return ngettext(
        "%(player)s: %(count)s trick, %(points)s card points",
        "%(player)s: %(count)s tricks, %(points)s card points",
        len(taken),
        player=Seat(seat),
        points=points_in(taken),
    )
