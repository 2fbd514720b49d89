"""Skat as the shared code sees it."""

from collections.abc import Mapping, Sequence

from scorekeeper.engines.cards import Card
from scorekeeper.engines.deals import Packet, Position
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import Fields
from scorekeeper.engines.game import Game
from scorekeeper.engines.paper import PaperList, Tally
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.skat.bonus import defence_bonus, own_bonus
from scorekeeper.engines.skat.columns import SkatColumns
from scorekeeper.engines.skat.contracts import CONTRACTS, contract_name
from scorekeeper.engines.skat.inventing import likely_deal
from scorekeeper.engines.skat.outcomes import PLAIN_FORFEIT
from scorekeeper.engines.skat.pack import HAND_SIZE, SKAT_PACK, SKAT_SIZE
from scorekeeper.engines.skat.paper import read_paper
from scorekeeper.engines.skat.play import SkatPlay, start_play
from scorekeeper.engines.skat.rules import PRESETS, PUB_OPTIONS, SkatRules
from scorekeeper.engines.skat.scoring import DEAL_LABELS, SkatDeal, score_deal


class Skat(Game[SkatRules]):
    key = "skat"
    name = _("Skat")
    players = range(3, 6)
    rules_type = SkatRules
    presets = PRESETS
    deal_fields = DEAL_LABELS
    tournament_rounds = 12
    counts_games = True
    contracts = {contract: contract_name(contract) for contract in CONTRACTS}
    has_german_faces = True
    bonuses = {"own": own_bonus, "defence": defence_bonus}
    invent_deal = staticmethod(likely_deal)
    records_as_cards_fall = True
    ending_fields = frozenset({PLAIN_FORFEIT})

    def make_rules(self, preset: str, values: dict[str, object]) -> SkatRules:
        rules = super().make_rules(preset, values)
        for name in PUB_OPTIONS:
            if values.get(name) and not rules.pub:
                text = _("%(label)s belongs to pub Skat; choose that preset.", label=self.options[name].label)
                raise RuleError("pub-only", text, f"rules.{name}")
        if rules.bierlachs and rules.bonus:
            text = _("Bierlachs writes only minus points, so it has no tournament bonus.")
            raise RuleError("bierlachs-bonus", text, "rules.bonus")
        return rules

    def playing(self, clockwise: tuple[int, ...]) -> tuple[int, ...]:
        """Forehand, middlehand and rearhand. At five, the third seat after the dealer sits out too."""
        return (*clockwise[:2], clockwise[3]) if len(clockwise) == 5 else clockwise[:3]

    def score_deal(self, fields: Fields, position: Position, rules: SkatRules) -> SkatDeal:
        return score_deal(fields, position, rules)

    def pack(self, rules: SkatRules) -> tuple[Card, ...]:
        return SKAT_PACK

    def hand_size(self, rules: SkatRules) -> int:
        return HAND_SIZE

    def packets(self, position: Position, rules: SkatRules) -> list[Packet]:
        return [*super().packets(position, rules), Packet("skat", _("Skat"), SKAT_SIZE)]

    def start_play(self, start: object, position: Position, rules: SkatRules) -> SkatPlay:
        return start_play(start, position, rules)

    def start_deal(self, deal: Mapping[str, object], position: Position, rules: SkatRules) -> SkatPlay:
        return start_play(deal.get("start"), position, rules, plain_forfeit=deal.get(PLAIN_FORFEIT) is True)

    def counts_down(self, rules: SkatRules) -> bool:
        return rules.bierlachs

    def read_paper(self, fields: Fields, paper: PaperList, rules: SkatRules) -> Sequence[Tally]:
        return read_paper(fields, paper, rules)

    def columns(self, rules: SkatRules, seats: int) -> SkatColumns:
        return SkatColumns(rules, seats)

    def list_details(self, tallies: Sequence[Tally]) -> dict[str, object]:
        return {
            "game_points": [tally.game_points for tally in tallies],
            "won": [tally.won for tally in tallies],
            "lost": [tally.lost for tally in tallies],
        }
