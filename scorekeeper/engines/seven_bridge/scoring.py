"""Each loser pays their hand to the winner."""

from collections.abc import Mapping, Sequence
from math import prod

from scorekeeper.engines.cards import JOKER, PACK, Card
from scorekeeper.engines.deals import Position, ScoredDeal
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import Fields
from scorekeeper.engines.hands import Hands, read_hands, seat_that_is_out
from scorekeeper.engines.phrases import Seat, Text, joined, ngettext
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.seven_bridge.rules import HAND_SIZE, SevenBridgeRules

DEAL_LABELS: Mapping[str, Text] = {
    "hands": _("Hands"),
    "in_one": _("Out in one"),
    "discarder": _("Discarder"),
    "drawn": _("Drawn deal"),
}

_JOKER_FACTOR = 5


def score_deal(fields: Fields, position: Position, rules: SevenBridgeRules) -> ScoredDeal:
    if fields.flag("drawn"):
        text = _("In a drawn deal nobody went out, so there is nothing more to enter.")
        fields.refuse({"hands", "in_one", "discarder"}, "drawn-and-won", text)
        return ScoredDeal(points=position.spread({}), explanation=_("The stock ran out, so nobody scores"))
    hands = _read_hands(fields, position, rules)
    winner = seat_that_is_out({seat: len(hand) for seat, hand in hands.items()}, "hands")
    discarder = position.player(fields, "discarder") if "discarder" in fields else None
    if discarder == winner:
        text = _("%(player)s went out, and cannot have done so on their own discard.", player=Seat(winner))
        raise RuleError("own-discard", text, "discarder")
    bonus = rules.in_one if fields.flag("in_one") else 1
    owed, sums = {}, []
    for seat, hand in hands.items():
        if seat != winner:
            owed[seat], working = _count_hand(hand, bonus, rules)
            sums.append(joined([Seat(seat), working], ": "))
    total = sum(owed.values())
    values = {"player": Seat(winner), "points": total, "hands": joined(sums)}
    if rules.liability and discarder:
        owed = {discarder: total}
        explanation = _(
            "%(player)s is out on the discard of %(discarder)s, who pays all %(points)s. %(hands)s",
            discarder=Seat(discarder),
            **values,
        )
    else:
        explanation = _("%(player)s is out and is paid %(points)s by the others. %(hands)s", **values)
    points = {winner: total} | {seat: -amount for seat, amount in owed.items()}
    return ScoredDeal(points=position.spread(points), explanation=explanation)


def _read_hands(fields: Fields, position: Position, rules: SevenBridgeRules) -> Hands:
    hands = read_hands(fields, position, (*PACK, JOKER))
    for seat, hand in hands.items():
        if JOKER in hand and not rules.joker:
            text = _("%(player)s cannot hold the joker: these rules play without it.", player=Seat(seat))
            raise RuleError("no-joker", text, f"hands.{seat}")
        if len(hand) > HAND_SIZE:
            text = _(
                "%(player)s has %(count)s cards, but a hand holds %(most)s at most.",
                player=Seat(seat),
                count=len(hand),
                most=HAND_SIZE,
            )
            raise RuleError("too-many-cards", text, f"hands.{seat}")
    return hands


def _count_hand(hand: Sequence[Card], bonus: int, rules: SevenBridgeRules) -> tuple[int, Text]:
    """What a loser's hand costs, and the working."""
    factors: list[tuple[int, Text]] = []
    if rules.special_sevens and (sevens := sum(card[1] == "7" for card in hand)):
        factor = 2 * sevens if rules.sevens == "linear" else 2**sevens
        factors.append((factor, ngettext("%(count)s seven", "%(count)s sevens", sevens)))
    if JOKER in hand:
        factors.append((_JOKER_FACTOR, _("joker")))
    if bonus > 1:
        factors.append((bonus, _("out in one")))
    pips = sum(map(rules.value_of, hand))
    if not factors:
        return pips, joined([pips])
    cost = pips * prod(factor for factor, _reason in factors)
    steps = (_("%(factor)s (%(reason)s)", factor=factor, reason=reason) for factor, reason in factors)
    return cost, joined([joined([pips, *steps], " × "), cost], " = ")
