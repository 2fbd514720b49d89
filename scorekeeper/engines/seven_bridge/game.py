"""Seven Bridge as the shared code sees it."""

from collections.abc import Sequence

from scorekeeper.engines.cards import Card
from scorekeeper.engines.deals import Position, ScoredDeal
from scorekeeper.engines.fields import Fields
from scorekeeper.engines.game import Game
from scorekeeper.engines.paper import PaperList, Tally
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.seven_bridge.play import SevenBridgePlay
from scorekeeper.engines.seven_bridge.rules import HAND_SIZE, PRESETS, SevenBridgeRules
from scorekeeper.engines.seven_bridge.scoring import DEAL_LABELS, score_deal
from scorekeeper.engines.seven_bridge.table import SevenBridgeState
from scorekeeper.engines.spread import Spread
from scorekeeper.engines.stock import read_start
from scorekeeper.engines.totals import (
    check_one_at_target,
    check_target,
    check_zero_sum,
    read_checked_totals,
)


class SevenBridge(Game[SevenBridgeRules]):
    key = "seven-bridge"
    name = _("Seven Bridge")
    players = range(2, 7)
    rules_type = SevenBridgeRules
    presets = PRESETS
    deal_fields = DEAL_LABELS
    tournament_rounds = 2

    def hand_size(self, rules: SevenBridgeRules) -> int:
        return HAND_SIZE

    def pack(self, rules: SevenBridgeRules) -> tuple[Card, ...]:
        return rules.pack

    def score_deal(self, fields: Fields, position: Position, rules: SevenBridgeRules) -> ScoredDeal:
        return score_deal(fields, position, rules)

    def spread(self, players: int, rules: SevenBridgeRules) -> Spread:
        return Spread(-1, 0, players - 1)

    def start_play(self, start: object, position: Position, rules: SevenBridgeRules) -> SevenBridgePlay:
        hands, stock = read_start(start, position, rules.pack, HAND_SIZE)
        seats = position.playing
        return SevenBridgePlay(
            SevenBridgeState(rules=rules, seats=seats, hands=hands, stock=stock, seat=seats[0])
        )

    def read_paper(self, fields: Fields, paper: PaperList, rules: SevenBridgeRules) -> Sequence[Tally]:
        def check(totals: Sequence[int]) -> bool:
            check_zero_sum(totals)
            check_one_at_target(totals, rules)
            check_target(self, totals, paper, rules)
            return True

        return read_checked_totals(fields, paper, check)
