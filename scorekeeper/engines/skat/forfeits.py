"""A resignation or a revoke, as a deal notes it, and the level that it can bring the declarer."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from scorekeeper.engines.cards import Card
from scorekeeper.engines.deals import Position
from scorekeeper.engines.fields import Fields
from scorekeeper.engines.phrases import Seat, Text
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.skat.contracts import Contract, Level
from scorekeeper.engines.skat.outcomes import ALL_TRICKS, PLAIN_FORFEIT, SCHNEIDER_POINTS, SIDES, Outcome
from scorekeeper.engines.skat.pack import RANKINGS, count_points

REVOKE_FIELDS = frozenset({"revoked", "revoke_trick"})


@dataclass(frozen=True, slots=True)
class Forfeit:
    cause: Text
    by_declarer: bool

    def explain(self, *, fulfilled: bool) -> Text:
        """The side at fault can only have come out ahead if the game was decided before."""
        if fulfilled == self.by_declarer:
            return _("%(cause)s, when the game was already decided", cause=self.cause)
        return self.cause


def read_forfeit(fields: Fields, position: Position, declarer: int | None) -> Forfeit | None:
    if resigned := fields.optional_choice("resigned", SIDES):
        fields.refuse(
            REVOKE_FIELDS, "resigned-and-revoked", _("A deal ends by resigning or by a revoke, not both.")
        )
        if resigned == "declarer":
            return Forfeit(_("the declarer resigned"), by_declarer=True)
        return Forfeit(_("the defenders resigned"), by_declarer=False)
    if not fields.stated(REVOKE_FIELDS):
        return None
    seat = position.player(fields, "revoked")
    # With one card left, nobody can revoke.
    if trick := fields.optional_number("revoke_trick", 1, ALL_TRICKS - 1):
        cause = _("%(player)s revoked in trick %(number)s", player=Seat(seat), number=trick)
    else:
        cause = _("%(player)s revoked", player=Seat(seat))
    return Forfeit(cause, by_declarer=seat == declarer)


def within_reach(
    level: Level, contract: Contract, own: Collection[Card] = (), theirs: Collection[Card] = ()
) -> bool:
    """Whether the declarer can still get to this level, with `own` and `theirs` in each side's tricks.

    The matadors show trumps that the defenders hold. One that nothing can beat is as good as taken.

    >>> within_reach(Level.SCHWARZ, Contract("clubs", matadors=-1))
    False
    """
    if level is Level.SIMPLE:
        return True
    trumps, run = RANKINGS[contract.kind].trumps, abs(contract.matadors)
    taken = set(theirs)
    if contract.matadors < 0:
        taken.update(trumps[:run])
    elif set(trumps[:run]).issubset(own):
        taken.update(trump for trump in trumps[run : run + 1] if trump not in own)
    return count_points(taken) <= SCHNEIDER_POINTS if level is Level.SCHNEIDER else not taken


def with_level_for_bid(fields: Fields, contract: Contract, outcome: Outcome) -> Outcome:
    """A game that is won by the defenders' fault gets the level that its bid needs (ISkO 4.1.5).

    Where the cards were counted, the count stands.
    """
    needed = contract.level_needed()
    counted = outcome.card_points is not None or (needed is Level.SCHWARZ and "tricks" in fields)
    if fields.flag(PLAIN_FORFEIT) or counted or needed is None or not outcome.fulfils(contract):
        return outcome
    return replace(outcome, level=max(outcome.level, needed)) if within_reach(needed, contract) else outcome
