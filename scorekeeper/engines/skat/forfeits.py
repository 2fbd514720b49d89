"""A resignation or a revoke, as a deal notes it."""

from dataclasses import dataclass

from scorekeeper.engines.deals import Position
from scorekeeper.engines.fields import Fields
from scorekeeper.engines.phrases import Seat, Text
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.skat.outcomes import ALL_TRICKS, SIDES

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
