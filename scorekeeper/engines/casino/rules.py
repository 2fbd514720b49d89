"""Casino's presets and options, and who plays with whom."""

from dataclasses import dataclass

from scorekeeper.engines.deals import Position
from scorekeeper.engines.options import TARGET, Choice, Flag, Preset, Rules
from scorekeeper.engines.phrases import Seat, Text
from scorekeeper.engines.phrases import gettext as _

# The seats that share a pile. The pile is written under the first of them.
Side = tuple[int, ...]

PRESETS = {
    "japanese": Preset(_("Japanese")),
    "standard": Preset(_("Standard"), {"sweep": "all", "trailing": "at-will"}),
}


@dataclass(frozen=True, kw_only=True)
class CasinoRules(Rules):
    target: int | None = TARGET.default(21)
    sweep: str = Choice(
        _("A sweep"),
        _("What a capture must take to score a point as a sweep."),
        {"all-but-one": _("takes all table cards, or all but one"), "all": _("takes all table cards")},
    ).default("all-but-one")
    trailing: str = Choice(
        _("Trailing"),
        _("When a player may lay a card on the table without capturing or building."),
        {
            "last-resort": _("only when nothing else is possible"),
            "at-will": _("at will, unless one's own build stands"),
        },
    ).default("last-resort")
    pairs: bool = Flag(
        _("Pairs"), _("Four play: seats 1 and 3 against seats 2 and 4, with one pile a side.")
    ).default(False)

    def sides(self, position: Position) -> tuple[Side, ...]:
        seats = tuple(sorted(position.playing))
        return (seats[::2], seats[1::2]) if self.pairs else tuple((seat,) for seat in seats)

    def is_sweep(self, cards_left: int) -> bool:
        return cards_left <= (1 if self.sweep == "all-but-one" else 0)


def side_name(side: Side) -> Text:
    if len(side) == 1:
        return Seat(side[0])
    return _("%(player)s and %(partner)s", player=Seat(side[0]), partner=Seat(side[1]))
