"""One deal of Casino becomes one row of the list."""

from collections.abc import Mapping, Sequence

from scorekeeper.engines.casino.piles import ACES, BIG_CASINO, LITTLE_CASINO, Pile, read_piles
from scorekeeper.engines.casino.rules import CasinoRules, Side, side_name
from scorekeeper.engines.deals import Position, ScoredDeal
from scorekeeper.engines.fields import Fields
from scorekeeper.engines.phrases import Text, joined
from scorekeeper.engines.phrases import gettext as _

DEAL_LABELS: Mapping[str, Text] = {"piles": _("Piles")}


def score_deal(fields: Fields, position: Position, rules: CasinoRules) -> ScoredDeal:
    piles = read_piles(fields, position, rules.sides(position))
    most_cards = _majority({side: pile.cards for side, pile in piles.items()})
    most_spades = _majority({side: pile.spades for side, pile in piles.items()})
    points: dict[int, int] = {}
    clauses: list[Text] = []
    for side, pile in piles.items():
        earned = _categories(pile, most_cards=side == most_cards, most_spades=side == most_spades)
        points |= dict.fromkeys(side, sum(worth for _name, worth in earned))
        clauses.append(_explain(side, earned))
    if most_cards is None:
        clauses.append(_("cards tied"))
    if most_spades is None:
        clauses.append(_("spades tied"))
    return ScoredDeal(points=position.spread(points), explanation=joined(clauses, "; "))


def _majority(counts: Mapping[Side, int]) -> Side | None:
    leaders = [side for side, count in counts.items() if count == max(counts.values())]
    return leaders[0] if len(leaders) == 1 else None


def _categories(pile: Pile, *, most_cards: bool, most_spades: bool) -> list[tuple[Text, int]]:
    categories: list[tuple[Text, int]] = [
        (_("most cards"), 3 * most_cards),
        (_("most spades"), 1 * most_spades),
        (_("big casino"), 2 * (BIG_CASINO in pile.scoring)),
        (_("little casino"), 1 * (LITTLE_CASINO in pile.scoring)),
        (_("aces"), sum(ace in pile.scoring for ace in ACES)),
        (_("sweeps"), pile.sweeps),
    ]
    return [(name, worth) for name, worth in categories if worth]


def _explain(side: Side, earned: list[tuple[Text, int]]) -> Text:
    if not earned:
        return _("%(side)s: nothing", side=side_name(side))
    return _(
        "%(side)s: %(categories)s = %(points)s",
        side=side_name(side),
        categories=joined((joined(category, " ") for category in earned), " + "),
        points=sum(worth for _name, worth in earned),
    )


def is_decided(totals: Sequence[int], rules: CasinoRules) -> bool:
    """The target ends the game only when one side leads alone; level leaders play on."""
    top = max(totals)
    return rules.target is not None and top >= rules.target and totals.count(top) <= (2 if rules.pairs else 1)
