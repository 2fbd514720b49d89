"""A game's value in one line, counted up as players say it at the table."""

from functools import lru_cache

from scorekeeper.engines.phrases import Text, joined
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.skat.contracts import Contract, Level, contract_name
from scorekeeper.engines.skat.outcomes import Outcome

_NULL_NAMES = {
    (False, False): _("Null"),
    (True, False): _("Null hand"),
    (False, True): _("Null ouvert"),
    (True, True): _("Null hand ouvert"),
}


# A whole championship plays only a few hundred different games.
@lru_cache(maxsize=2048)
def explain_value(contract: Contract, level: Level) -> Text:
    """
    >>> str(explain_value(Contract("hearts", matadors=-2, hand=True), Level.SCHNEIDER))
    'Hearts without 2, game 3, hand 4, schneider 5 × 10 = 50'
    """
    if contract.is_null:
        return joined([_NULL_NAMES[contract.hand, contract.ouvert], contract.base], " = ")
    name, matadors = contract_name(contract.kind), abs(contract.matadors)
    if contract.matadors > 0:
        opening = _("%(contract)s with %(matadors)s", contract=name, matadors=matadors)
    else:
        opening = _("%(contract)s without %(matadors)s", contract=name, matadors=matadors)
    steps = (joined([step, count], " ") for count, step in enumerate(contract.steps(level), matadors + 1))
    return _(
        "%(count)s × %(base)s = %(value)s",
        count=joined([opening, *steps]),
        base=contract.base,
        value=contract.value(level),
    )


def explain_loss(contract: Contract, outcome: Outcome, value: int, *, forfeited: bool = False) -> Text:
    """`value` includes any raise to the bid. `forfeited` says that the declarer resigned or revoked."""
    if outcome.overbid(contract):
        reason = _(
            "overbid at %(bid)s, so it is lost as %(times)s × %(base)s = %(value)s",
            bid=contract.bid,
            times=value // contract.base,
            base=contract.base,
            value=value,
        )
    elif forfeited:
        reason = _("so it is lost")
    elif contract.is_null:
        reason = _("lost by taking a trick")
    elif contract.announced is Level.SCHWARZ:
        reason = _("lost, as schwarz announced needs every trick")
    elif contract.announced:
        reason = _("lost, as schneider announced needs 90")
    elif outcome.card_points is None:
        reason = _("lost, short of 61")
    else:
        reason = _("lost with %(points)s, short of 61", points=outcome.card_points)
    return _("%(reason)s, and counts double: %(entry)s", reason=reason, entry=-2 * value)
