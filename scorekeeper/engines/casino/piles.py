"""The captured piles at the end of a deal, held against the pack."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from scorekeeper.engines.cards import PACK, RANKS, Card, CardName
from scorekeeper.engines.casino.rules import Side, side_name
from scorekeeper.engines.deals import Position
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import Fields, read_cards
from scorekeeper.engines.phrases import Text
from scorekeeper.engines.phrases import gettext as _

BIG_CASINO = "DT"
LITTLE_CASINO = "S2"
ACES = ("CA", "SA", "HA", "DA")
SCORING_CARDS = (BIG_CASINO, LITTLE_CASINO, *ACES)
ALL_CARDS = len(PACK)
ALL_SPADES = len(RANKS)

PILE_LABELS: Mapping[str, Text] = {
    "cards": _("Cards"),
    "spades": _("Spades"),
    "scoring": _("Scoring cards"),
    "sweeps": _("Sweeps"),
}


@dataclass(frozen=True, slots=True)
class Pile:
    cards: int
    spades: int
    scoring: tuple[Card, ...]
    sweeps: int

    @classmethod
    def counted(cls, cards: Sequence[Card], sweeps: int) -> "Pile":
        scoring = tuple(card for card in SCORING_CARDS if card in cards)
        return cls(len(cards), _spades_in(cards), scoring, sweeps)

    def as_json(self) -> dict[str, object]:
        return {
            "cards": self.cards,
            "spades": self.spades,
            "scoring": list(self.scoring),
            "sweeps": self.sweeps,
        }


def read_piles(fields: Fields, position: Position, sides: Sequence[Side]) -> dict[Side, Pile]:
    written = _written_piles(fields, position, sides)
    piles = {side: _read_pile(Fields(written[side[0]], PILE_LABELS, f"piles.{side[0]}")) for side in sides}
    _check_pack(piles)
    for side, pile in piles.items():
        _check_pile(side, pile)
    return piles


def _spades_in(cards: Sequence[Card]) -> int:
    return sum(card[0] == "S" for card in cards)


def _written_piles(fields: Fields, position: Position, sides: Sequence[Side]) -> dict[int, object]:
    if len(sides) == len(position.playing):
        return position.by_seat(fields, "piles")
    written = fields.items("piles")
    for side in sides:
        if side[1] <= len(written) and written[side[1] - 1] is not None:
            text = _("%(side)s share one pile. Write it once, under the first of them.", side=side_name(side))
            raise RuleError("one-pile-a-side", text, f"piles.{side[1]}")
    return fields.by_seat("piles", position.seats, [side[0] for side in sides])


def _read_pile(pile: Fields) -> Pile:
    cards, spades = pile.number("cards", 0, ALL_CARDS), pile.number("spades", 0, ALL_SPADES)
    scoring = read_cards(pile.items("scoring"), PACK, PILE_LABELS["scoring"], pile.path("scoring"))
    for card in scoring:
        if card not in SCORING_CARDS:
            text = _(
                "%(card)s scores nothing. Only the aces, %(big)s and %(little)s do.",
                card=CardName(card),
                big=CardName(BIG_CASINO),
                little=CardName(LITTLE_CASINO),
            )
            raise RuleError("not-a-scoring-card", text, pile.path("scoring"))
    return Pile(cards, spades, scoring, pile.optional_number("sweeps", 0, ALL_CARDS // 2) or 0)


def _check_pack(piles: Mapping[Side, Pile]) -> None:
    if (cards := sum(pile.cards for pile in piles.values())) != ALL_CARDS:
        text = _("The cards in the piles add up to %(sum)s; the pack has 52.", sum=cards)
        raise RuleError("card-count", text, "piles")
    if (spades := sum(pile.spades for pile in piles.values())) != ALL_SPADES:
        text = _("The spades in the piles add up to %(sum)s; the pack has 13.", sum=spades)
        raise RuleError("spade-count", text, "piles")
    for card in SCORING_CARDS:
        takers = [side for side, pile in piles.items() if card in pile.scoring]
        if not takers:
            text = _("Who took %(card)s? It is in no pile.", card=CardName(card))
            raise RuleError("scoring-card-missing", text, "piles")
        if len(takers) > 1:
            text = _("%(card)s is in two piles; the pack holds it once.", card=CardName(card))
            raise RuleError("card-twice", text, f"piles.{takers[1][0]}.scoring")


def _check_pile(side: Side, pile: Pile) -> None:
    name, path = side_name(side), f"piles.{side[0]}"
    scoring_spades = _spades_in(pile.scoring)
    scoring_others = len(pile.scoring) - scoring_spades
    if pile.cards == 1:
        text = _("%(side)s: a pile cannot be one card, since a capture brings in two at least.", side=name)
        raise RuleError("one-card-pile", text, f"{path}.cards")
    if pile.spades > pile.cards:
        text = _(
            "%(side)s: the pile has more spades (%(spades)s) than cards (%(cards)s).",
            side=name,
            spades=pile.spades,
            cards=pile.cards,
        )
        raise RuleError("too-many-spades", text, f"{path}.spades")
    if pile.spades < scoring_spades:
        text = _(
            "%(side)s: the scoring cards include more spades (%(needed)s) than the pile has (%(spades)s).",
            side=name,
            needed=scoring_spades,
            spades=pile.spades,
        )
        raise RuleError("too-few-spades", text, f"{path}.spades")
    if pile.cards - pile.spades < scoring_others:
        text = _(
            "%(side)s: besides its spades the pile has %(others)s, but its scoring cards need %(needed)s.",
            side=name,
            needed=scoring_others,
            others=pile.cards - pile.spades,
        )
        raise RuleError("too-few-cards", text, f"{path}.cards")
    if pile.cards < 2 * pile.sweeps:
        text = _(
            "%(side)s: each sweep brings in two cards at least, so the pile needs %(needed)s, not %(cards)s.",
            side=name,
            needed=2 * pile.sweeps,
            cards=pile.cards,
        )
        raise RuleError("too-many-sweeps", text, f"{path}.sweeps")
