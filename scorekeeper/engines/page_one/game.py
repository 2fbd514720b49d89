"""The three games as the shared code sees them. Each variant states only its differences."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import TypeVar

from scorekeeper.engines.cards import Card
from scorekeeper.engines.columns import Count
from scorekeeper.engines.deals import Position, ScoredDeal
from scorekeeper.engines.fields import Fields
from scorekeeper.engines.game import Game
from scorekeeper.engines.page_one.play import PageOnePlay
from scorekeeper.engines.page_one.rules import FULL_PACK, FamilyRules, PageOneRules
from scorekeeper.engines.page_one.scoring import HAND_LABELS, ORDER_LABELS, score_hands, score_order
from scorekeeper.engines.page_one.table import PageOneState, Variant
from scorekeeper.engines.paper import PaperList, Tally
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.spread import Spread
from scorekeeper.engines.stock import read_start
from scorekeeper.engines.totals import (
    check_no_minus,
    check_no_plus,
    check_one_at_target,
    check_places,
    check_target,
    check_zero_sum,
    read_checked_totals,
)

FamilyRulesT = TypeVar("FamilyRulesT", bound=FamilyRules)

_TARGET_BY_COUNT = 20
_TARGET_BY_RANK = 100


class _Family(Game[FamilyRulesT]):
    players = range(2, 9)
    tournament_rounds = 2

    def hand_size(self, rules: FamilyRulesT) -> int:
        return rules.hand_size

    def pack(self, rules: FamilyRulesT) -> tuple[Card, ...]:
        return FULL_PACK

    def player_counts(self, rules: FamilyRulesT) -> range:
        most = min(self.players[-1], len(FULL_PACK) // rules.hand_size)
        return range(self.players[0], most + 1)

    @abstractmethod
    def variant(self, rules: FamilyRulesT) -> Variant: ...

    def start_play(self, start: object, position: Position, rules: FamilyRulesT) -> PageOnePlay:
        hands, stock = read_start(start, position, FULL_PACK, rules.hand_size)
        return PageOnePlay(
            PageOneState(variant=self.variant(rules), seats=position.playing, hands=hands, stock=stock)
        )


class PageOne(_Family[PageOneRules]):
    key = "page-one"
    name = _("Page One")
    rules_type = PageOneRules
    deal_fields = HAND_LABELS
    count = Count(_("Cards left"), "left", lambda left, seat: left[seat - 1])

    def make_rules(self, preset: str, values: dict[str, object]) -> PageOneRules:
        target = _TARGET_BY_COUNT if values.get("values", "cards") == "cards" else _TARGET_BY_RANK
        return super().make_rules(preset, {"target": target, **values})

    def score_deal(self, fields: Fields, position: Position, rules: PageOneRules) -> ScoredDeal:
        return score_hands(fields, position, rules)

    def spread(self, players: int, rules: PageOneRules) -> Spread:
        losers = players - 1
        return {
            "winner": Spread(0, Fraction(losers, players), losers),
            "zero-sum": Spread(-1, 0, losers),
            "penalty": Spread(-1, -Fraction(losers, players), 0),
        }[rules.payment]

    def variant(self, rules: PageOneRules) -> Variant:
        return Variant(calls={2: "page-one", 1: "stop"}, picks_up_all=rules.pick_up == "all")

    def counts_down(self, rules: PageOneRules) -> bool:
        return rules.payment == "penalty"

    def read_paper(self, fields: Fields, paper: PaperList, rules: PageOneRules) -> Sequence[Tally]:
        check_payment = {"winner": check_no_minus, "zero-sum": check_zero_sum, "penalty": check_no_plus}

        def check(totals: Sequence[int]) -> bool:
            check_payment[rules.payment](totals)
            check_one_at_target(totals, rules)
            return check_target(self, totals, paper, rules) or rules.payment == "zero-sum"

        return read_checked_totals(fields, paper, check)


class Imohori(_Family[FamilyRules]):
    key = "imohori"
    name = _("Imohori")
    rules_type = FamilyRules
    deal_fields = ORDER_LABELS
    count = Count(_("Place"), "order", lambda order, seat: order.index(seat) + 1 if seat in order else None)

    def score_deal(self, fields: Fields, position: Position, rules: FamilyRules) -> ScoredDeal:
        return score_order(fields, position)

    def spread(self, players: int, rules: FamilyRules) -> Spread:
        return Spread(0, Fraction(players - 1, 2), players - 1)

    def variant(self, rules: FamilyRules) -> Variant:
        return Variant(calls={}, reshuffles=True, plays_to_last=True)

    def read_paper(self, fields: Fields, paper: PaperList, rules: FamilyRules) -> Sequence[Tally]:
        def check(totals: Sequence[int]) -> bool:
            check_no_minus(totals)
            by_places = check_places(totals, paper, at_target=self.reached_target(totals, rules))
            return check_target(self, totals, paper, rules) or by_places

        return read_checked_totals(fields, paper, check)


class OnlyOne(Imohori):
    key = "only-one"
    name = _("Only One")

    def variant(self, rules: FamilyRules) -> Variant:
        return replace(super().variant(rules), calls={2: "only-one"})
