"""Page One scores the hands that are left; Imohori and Only One score the finishing order."""

from collections.abc import Mapping
from dataclasses import dataclass

from scorekeeper.engines.deals import Position, ScoredDeal
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import Fields, not_playing, read_number
from scorekeeper.engines.hands import read_hands, seat_that_is_out
from scorekeeper.engines.page_one.rules import FULL_PACK, PageOneRules
from scorekeeper.engines.phrases import Seat, Text, joined
from scorekeeper.engines.phrases import gettext as _

HAND_LABELS: Mapping[str, Text] = {"left": _("Cards left"), "hands": _("Hands")}
ORDER_LABELS: Mapping[str, Text] = {"order": _("Finishing order")}

# The winner's last card lies on the table.
MOST_LEFT = len(FULL_PACK) - 1


@dataclass(frozen=True, kw_only=True)
class PageOneDeal(ScoredDeal):
    """`penalties` is what each seat's hand was worth, whoever is written it."""

    penalties: tuple[int, ...]

    def details(self) -> dict[str, object]:
        return {"penalties": list(self.penalties)}


def score_hands(fields: Fields, position: Position, rules: PageOneRules) -> PageOneDeal:
    counts, worth = _read_remainder(fields, position, rules)
    field = "hands" if "hands" in fields else "left"
    winner = seat_that_is_out(counts, field)
    if sum(counts.values()) > MOST_LEFT:
        text = _(
            "The hands hold %(count)s cards, but at most %(most)s can be left.",
            count=sum(counts.values()),
            most=MOST_LEFT,
        )
        raise RuleError("too-many-cards", text, field)
    points = {} if rules.payment == "winner" else {seat: -value for seat, value in worth.items()}
    if rules.payment != "penalty":
        points[winner] = sum(worth.values())
    return PageOneDeal(
        points=position.spread(points),
        penalties=position.spread(worth),
        explanation=_explain_hands(winner, worth, rules),
    )


def _read_remainder(
    fields: Fields, position: Position, rules: PageOneRules
) -> tuple[dict[int, int], dict[int, int]]:
    """How many cards each seat has left, and what they are worth."""
    counts = _read_counts(fields, position) if "left" in fields else {}
    if "hands" not in fields:
        if rules.values != "cards":
            text = _("These rules value each card by its rank, so give the cards left in each hand.")
            raise RuleError("needs-cards", text, "hands")
        if not counts:
            raise fields.missing("left")
        return counts, counts
    hands = read_hands(fields, position, FULL_PACK)
    for seat, count in counts.items():
        if count != len(hands[seat]):
            text = _(
                "%(player)s: the count says %(count)s, but the hand holds %(held)s.",
                player=Seat(seat),
                count=count,
                held=len(hands[seat]),
            )
            raise RuleError("count-differs", text, f"left.{seat}")
    return (
        {seat: len(hand) for seat, hand in hands.items()},
        {seat: sum(map(rules.value_of, hand)) for seat, hand in hands.items()},
    )


def _read_counts(fields: Fields, position: Position) -> dict[int, int]:
    return {
        seat: read_number(raw, 0, MOST_LEFT, _("Cards left to %(player)s", player=Seat(seat)), f"left.{seat}")
        for seat, raw in position.by_seat(fields, "left").items()
    }


def _explain_hands(winner: int, worth: Mapping[int, int], rules: PageOneRules) -> Text:
    hands = joined(joined([Seat(seat), value], ": ") for seat, value in worth.items() if seat != winner)
    values = {"player": Seat(winner), "hands": hands, "points": sum(worth.values())}
    if rules.payment == "penalty":
        return _("%(player)s is out; the others pay for their hands. %(hands)s", **values)
    if rules.payment == "zero-sum":
        return _("%(player)s is out and is paid %(points)s by the others. %(hands)s", **values)
    return _("%(player)s is out and gets %(points)s for the hands left. %(hands)s", **values)


def score_order(fields: Fields, position: Position) -> ScoredDeal:
    """Place p of n scores n − p."""
    order = _read_order(fields, position)
    points = {seat: len(order) - place for place, seat in enumerate(order, 1)}
    places = joined(joined([Seat(seat), value], ": ") for seat, value in points.items())
    return ScoredDeal(
        points=position.spread(points),
        explanation=_("A point for each player who went out later. %(places)s", places=places),
    )


def _read_order(fields: Fields, position: Position) -> list[int]:
    fields.required("order")
    order: list[int] = []
    for raw in fields.items("order"):
        seat = read_number(raw, 1, position.seats, ORDER_LABELS["order"], "order")
        if seat not in position.playing:
            raise not_playing(seat, "order")
        if seat in order:
            text = _("%(player)s is in the finishing order twice.", player=Seat(seat))
            raise RuleError("seat-twice", text, "order")
        order.append(seat)
    if unplaced := sorted(set(position.playing) - set(order)):
        text = _("The finishing order leaves out %(players)s.", players=joined(map(Seat, unplaced)))
        raise RuleError("seat-missing", text, "order")
    return order
