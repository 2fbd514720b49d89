"""What the parts of Skat's tables share: the engine as their judge, and the deals that it is shown."""

from scorekeeper.engines.deals import Position, ScoredDeal
from scorekeeper.engines.options import Rules
from scorekeeper.engines.phrases import Joined, Text, joined
from scorekeeper.engines.skat.game import Skat
from scorekeeper.engines.skat.outcomes import ALL_POINTS, ALL_TRICKS
from scorekeeper.engines.skat.pub import MAX_BOCK
from scorekeeper.engines.skat.scoring import SkatDeal
from scorekeeper.sheets.actions.entry.skat import SkatDealForm
from scorekeeper.sheets.actions.entry.tables.steps import (
    Axis,
    Judge,
    Taps,
    noted,
    quoted_as,
    tapped,
)

SKAT = Skat()
AT_THREE = Position(number=1, round=1, seats=3, present=(1, 2, 3), dealer=3, playing=(1, 2, 3))
POINTS = range(ALL_POINTS + 1)
IN_A_GAME, IN_A_RAMSCH = {"kind": "game"}, {"kind": "ramsch"}
LOST = {"declarer": "1", "contract": "grand", "matadors": "1", "won": "no"}
RAMSCH = {"declarer": "ramsch"}
BOCKS = Axis("bocks", {str(count): {"bock": str(count)} for count in range(MAX_BOCK + 1)})

# Of a ramsch: which of the three who play, in the order of their seats.
LOSERS = noted("losers", ["1", "2", "3", "12", "13", "23", "123"])


class SkatJudge(Judge):
    def __init__(self, rules: Rules, position: Position) -> None:
        super().__init__(SKAT, SkatDealForm, rules, position)

    def score(self, taps: Taps) -> SkatDeal:
        scored = super().score(taps)
        assert isinstance(scored, SkatDeal)
        return scored


def judge_at_three() -> SkatJudge:
    return SkatJudge(SKAT.read_rules({"preset": "pub", "bock_after": ["split"]}), AT_THREE)


def bocks_after(scored: ScoredDeal) -> list[int]:
    """How many bocks lie on each of the deals that follow."""
    rounds = scored.bock_rounds if isinstance(scored, SkatDeal) else ()
    return [sum(left > ahead for left in rounds) for ahead in range(max(rounds, default=0))]


def clauses(scored: SkatDeal, which: slice, **values: str) -> Text:
    assert isinstance(scored.explanation, Joined)
    return quoted_as(joined(scored.explanation.parts[which], scored.explanation.separator), values)


def revoke_trick() -> Axis:
    return tapped("revoke_trick", range(1, ALL_TRICKS), ALL_TRICKS)
