"""Format 1 scored every forfeit plainly. Its deals are marked so, and thereby keep their scores."""

from collections.abc import Mapping
from typing import Any

from scorekeeper.engines.skat.contracts import CONTRACTS
from scorekeeper.engines.skat.outcomes import PLAIN_FORFEIT


def with_forfeits_marked(stored: Any) -> Any:
    """Any JSON of format 1, however deep its deals lie in it: a list, an entry, a recording, an export.

    >>> with_forfeits_marked({"deals": [{"passed": True}, {"resigned": "declarer"}]})
    {'deals': [{'passed': True}, {'resigned': 'declarer', 'plain_forfeit': True}]}
    """
    if isinstance(stored, list):
        return [with_forfeits_marked(each) for each in stored]
    if not isinstance(stored, dict):
        return stored
    marked = {name: with_forfeits_marked(value) for name, value in stored.items()}
    if _needs_mark(stored):
        # A recording keeps its deal's other fields apart from the moves.
        deal = marked["given"] if isinstance(marked.get("given"), dict) else marked
        deal[PLAIN_FORFEIT] = True
    return marked


def _needs_mark(deal: Mapping[str, object]) -> bool:
    moves = deal.get("moves")
    if not isinstance(moves, list):
        forfeited = deal.get("resigned") or deal.get("revoked")
        return deal.get("resigned") == "declarer" or bool(forfeited and deal.get("bid"))
    made = [move.partition(" ") for move in moves if isinstance(move, str)]
    declarers = {seat for seat, _space, what in made if what in CONTRACTS}
    return bool(declarers) and any(
        what == "resign" if seat in declarers else what.startswith("revoke ") for seat, _space, what in made
    )
