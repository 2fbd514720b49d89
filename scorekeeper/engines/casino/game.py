"""Casino as the shared code sees it."""

from collections.abc import Sequence
from fractions import Fraction

from scorekeeper.engines.cards import PACK, Card
from scorekeeper.engines.casino.paper import read_paper
from scorekeeper.engines.casino.play import CasinoPlay
from scorekeeper.engines.casino.rules import PRESETS, CasinoRules
from scorekeeper.engines.casino.scoring import DEAL_LABELS, is_decided, score_deal
from scorekeeper.engines.casino.state import State
from scorekeeper.engines.casino.table import HAND_SIZE, TURNED_UP
from scorekeeper.engines.columns import Count
from scorekeeper.engines.deals import Packet, Position, ScoredDeal
from scorekeeper.engines.fields import Fields
from scorekeeper.engines.game import Game
from scorekeeper.engines.paper import PaperList, Tally
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.spread import Spread


class Casino(Game[CasinoRules]):
    key = "casino"
    name = _("Casino")
    players = range(2, 5)
    rules_type = CasinoRules
    presets = PRESETS
    deal_fields = DEAL_LABELS
    count = Count(_("Sweeps"), "piles", lambda piles, seat: (piles[seat - 1] or {}).get("sweeps"))
    records_as_cards_fall = True

    def player_counts(self, rules: CasinoRules) -> range:
        return range(4, 5) if rules.pairs else self.players

    def table_size(self, rules: CasinoRules) -> int:
        return 4 if rules.pairs else 2

    def score_deal(self, fields: Fields, position: Position, rules: CasinoRules) -> ScoredDeal:
        return score_deal(fields, position, rules)

    def spread(self, players: int, rules: CasinoRules) -> Spread:
        """However many play, they share the same points."""
        return Spread(0, Fraction(1, players), 1)

    def pack(self, rules: CasinoRules) -> tuple[Card, ...]:
        return PACK

    def hand_size(self, rules: CasinoRules) -> int:
        return HAND_SIZE

    def packets(self, position: Position, rules: CasinoRules) -> list[Packet]:
        packets = [*super().packets(position, rules), Packet("table", _("Table cards"), TURNED_UP)]
        rest = len(PACK) - sum(packet.size for packet in packets)
        return [*packets, Packet("stock", _("Stock, top card first"), rest)]

    def start_play(self, start: object, position: Position, rules: CasinoRules) -> CasinoPlay:
        return CasinoPlay(State.begin(start, position, rules))

    def reached_target(self, totals: Sequence[int], rules: CasinoRules) -> bool:
        return is_decided(totals, rules)

    def read_paper(self, fields: Fields, paper: PaperList, rules: CasinoRules) -> Sequence[Tally]:
        return read_paper(fields, paper, rules)
