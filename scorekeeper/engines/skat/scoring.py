"""One deal of Skat becomes one row of the list."""

from collections.abc import Mapping
from dataclasses import dataclass

from scorekeeper.engines.deals import Position, ScoredDeal
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import Fields
from scorekeeper.engines.phrases import Text, joined
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.skat import pub
from scorekeeper.engines.skat.bonus import bonus_points
from scorekeeper.engines.skat.contracts import TRUMP_SUITS, Contract, Level, read_contract
from scorekeeper.engines.skat.explanations import explain_loss, explain_value
from scorekeeper.engines.skat.forfeits import REVOKE_FIELDS, read_forfeit, with_level_for_bid
from scorekeeper.engines.skat.outcomes import ALL_POINTS, PLAIN_FORFEIT, Outcome, read_outcome
from scorekeeper.engines.skat.rules import SkatRules

DEAL_LABELS: Mapping[str, Text] = {
    "passed": _("Passed"),
    "declarer": _("Declarer"),
    "contract": _("Game"),
    "matadors": _("Matadors"),
    "hand": _("Hand"),
    "announced": _("Announced"),
    "ouvert": _("Ouvert"),
    "bid": _("Bid"),
    "card_points": _("Declarer's card points"),
    "defender_points": _("Defenders' card points"),
    "tricks": _("Declarer's tricks"),
    "won": _("Won"),
    "level": _("Level"),
    "resigned": _("Resigned"),
    "revoked": _("Revoked"),
    "revoke_trick": _("Trick of the revoke"),
    PLAIN_FORFEIT: _("Plain forfeit"),
    "kontra": _("Kontra"),
    "re": _("Re"),
    "bock": _("Bock"),
    "taken": _("Card points"),
    "loser": _("Loser"),
    "jungfrau": _("Jungfrau"),
    "pushes": _("Pushes"),
    "durchmarsch": _("Durchmarsch"),
}


@dataclass(frozen=True, kw_only=True)
class SkatDeal(ScoredDeal):
    """`value` is the list entry, without the bonus. `bock_rounds`: the deals left in each round of bock."""

    entries: tuple[int, ...]
    contract: Contract | None = None
    outcome: Outcome | None = None
    bock: int = 0
    bock_rounds: tuple[int, ...] = ()

    @property
    def game_points(self) -> tuple[int, ...]:
        return self.entries

    @property
    def declared(self) -> str | None:
        return self.contract.kind if self.contract else None

    @property
    def trumps(self) -> str | None:
        return TRUMP_SUITS.get(self.declared or "")

    def details(self) -> dict[str, object]:
        return {"value": self.value}


def running_bock_rounds(position: Position) -> tuple[int, ...]:
    return position.previous.bock_rounds if isinstance(position.previous, SkatDeal) else ()


def score_deal(fields: Fields, position: Position, rules: SkatRules) -> SkatDeal:
    is_ramsch = fields.values.get("contract") == "ramsch"
    if not rules.pub:
        text = _("Kontra, re, bock and ramsch belong to pub Skat; this list does not allow them.")
        if is_ramsch:
            raise RuleError("pub-only", text, "contract")
        fields.refuse(pub.PUB_FIELDS, "pub-only", text)
    running = running_bock_rounds(position)
    noted_bock = fields.optional_number("bock", 0, pub.MAX_BOCK)
    bock = min(len(running), pub.MAX_BOCK) if noted_bock is None else noted_bock
    counted_down = tuple(left - 1 for left in running if left > 1)
    if fields.flag("passed"):
        text = _("A passed deal has no declarer, game or outcome.")
        fields.refuse(DEAL_LABELS.keys() - {"passed", "bock"}, "passed-and-played", text)
        nothing = position.spread({})
        return SkatDeal(
            points=nothing, entries=nothing, explanation=_("Passed"), bock=bock, bock_rounds=counted_down
        )
    if is_ramsch:
        return _score_ramsch(fields, position, rules, bock, counted_down)
    return _score_game(fields, position, rules, bock, counted_down)


def _score_game(
    fields: Fields, position: Position, rules: SkatRules, bock: int, bock_rounds: tuple[int, ...]
) -> SkatDeal:
    fields.refuse(pub.RAMSCH_FIELDS, "ramsch-only", _("This belongs to a ramsch."))
    if "declarer" not in fields:
        raise RuleError("missing", _("Who played? Choose the declarer, or pass the deal."), "declarer")
    declarer = position.player(fields, "declarer")
    contract = read_contract(fields)
    outcome = as_noted = read_outcome(fields, contract)
    forfeit = read_forfeit(fields, position, declarer)
    if forfeit and not forfeit.by_declarer:
        outcome = with_level_for_bid(fields, contract, outcome)
    level = outcome.counted_level(contract)
    value = contract.value(level)
    won = outcome.fulfils(contract) and not outcome.overbid(contract)
    clauses = [explain_value(contract, level)]
    if forfeit:
        clauses.append(forfeit.explain(fulfilled=outcome.fulfils(contract)))
    if outcome != as_noted:
        clauses.append(_("the declarer gets the level that the bid of %(bid)s needs", bid=contract.bid))
    if not won:
        lowest_multiple_for_bid = -(-(contract.bid or 0) // contract.base) * contract.base
        value = max(value, lowest_multiple_for_bid)
        clauses.append(
            explain_loss(contract, outcome, value, forfeited=bool(forfeit and forfeit.by_declarer))
        )
    doublings = pub.kontra_doublings(fields) + pub.bock_doublings(bock)
    entry, doubling_clauses = pub.doubled(value if won else -2 * value, doublings)
    entries = _entries((declarer,), entry, position, rules)
    points = dict(entries)
    if rules.bonus:
        size = len(position.present)
        points = {seat: bonus_points(0, 0, int(not won), size) for seat in position.present}
        points[declarer] = entry + bonus_points(int(won), int(not won), 0, size)
    # A null or an announced schwarz stops when it is lost, so its 60 are not half of the cards.
    played_out = not (contract.is_null or contract.announced is Level.SCHWARZ or forfeit)
    triggers = {
        "split": played_out and outcome.card_points == ALL_POINTS // 2,
        "lost-kontra": fields.flag("kontra") and won,
        "grand-hand": contract.kind == "grand" and contract.hand and won,
        "re": fields.flag("re"),
    }
    new_rounds = tuple(len(position.present) for trigger in rules.bock_after if triggers[trigger])
    return SkatDeal(
        points=position.spread(points),
        entries=position.spread(entries),
        explanation=joined(clauses + doubling_clauses, "; "),
        won=(declarer,) if won else (),
        lost=() if won else (declarer,),
        value=entry,
        contract=contract,
        outcome=outcome,
        bock=bock,
        bock_rounds=bock_rounds + new_rounds,
    )


def _score_ramsch(
    fields: Fields, position: Position, rules: SkatRules, bock: int, bock_rounds: tuple[int, ...]
) -> SkatDeal:
    game_fields = DEAL_LABELS.keys() - pub.RAMSCH_FIELDS - REVOKE_FIELDS - {"contract", "card_points", "bock"}
    fields.refuse(game_fields, "not-in-ramsch", _("A ramsch has no declarer, announcement or kontra."))
    ramsch = pub.score_ramsch(fields, position, bock, rules.ramsch_cap)
    forfeit = read_forfeit(fields, position, None)
    clauses = [*ramsch.clauses, forfeit.cause] if forfeit else ramsch.clauses
    entries = position.spread(_entries(ramsch.seats, ramsch.entry, position, rules))
    return SkatDeal(
        points=entries,
        entries=entries,
        explanation=joined(clauses, "; "),
        value=ramsch.entry,
        bock=bock,
        bock_rounds=bock_rounds,
    )


def _entries(seats: tuple[int, ...], entry: int, position: Position, rules: SkatRules) -> dict[int, int]:
    """Whose column the entry goes into. Bierlachs writes a win against each of the other two."""
    if rules.bierlachs and entry > 0:
        return {seat: -entry for seat in position.playing if seat not in seats}
    return dict.fromkeys(seats, entry)
